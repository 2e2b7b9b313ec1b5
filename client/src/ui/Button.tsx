import type { HTMLAttributes } from "preact";
import { classes } from "./classes";
import styles from "./Button.module.css";

interface Props extends Omit<HTMLAttributes<HTMLElement>, "ref"> {
  class?: string;
  primary?: boolean;
  type?: "submit";
  disabled?: boolean;
  /** Makes it a link that looks like a button. */
  href?: string;
  target?: string;
  rel?: string;
  download?: string | boolean;
}

function Pressable({ primary, class: kind, href, ...props }: Props) {
  const look = classes(primary && styles.primary, kind);
  return href ? <a href={href} class={look} {...props} /> : <button type="button" class={look} {...props} />;
}

export function Button({ big, wide, quiet, ...props }: Props & { big?: boolean; wide?: boolean; quiet?: boolean }) {
  const look = classes(styles.button, big && styles.big, wide && styles.wide, quiet && styles.quiet, props.class);
  return <Pressable {...props} class={look} />;
}

/** A button with only an icon, so give it an `aria-label`. */
export function RoundButton(props: Props) {
  return <Pressable {...props} class={classes(styles.round, props.class)} />;
}
