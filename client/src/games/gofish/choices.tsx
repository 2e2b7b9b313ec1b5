/** Choosing the way that a table plays, and the help that one child has. */

import type { Help } from "../../backend/protocol";
import { t } from "../../messages";
import { classes } from "../../ui/classes";
import { Option } from "../../ui/controls";
import type { OrnamentName } from "../../ui/ornaments";
import { Ornament } from "../../ui/Picture";
import type { Way } from "./levels";
import formStyles from "../../ui/forms.module.css";
import styles from "./choices.module.css";

interface Props<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

export function WayChoice(props: Props<Way>) {
  const pictures = { together: "handshake", open_hands: "eyes", auto_lay: "magic-wand" } as const;
  return (
    <Toggles
      {...props}
      class={styles.wayToggles}
      title={t("gofish.ways.title")}
      text={(name, part) => t(`gofish.ways.${name}.${part}`)}
      pictures={pictures}
    />
  );
}

const HELPS = { ten_frames: "abacus", aim_first: "bullseye", hints: "light-bulb", auto_lay: "magic-wand" } as const;

export function HelpChoice({ title = t("gofish.help.title"), ...props }: Props<Help> & { title?: string }) {
  return <Toggles {...props} title={title} text={(name, part) => t(`gofish.help.${name}.${part}`)} pictures={HELPS} />;
}

/** The help that a child has, at a glance. */
export function HelpMarks({ help }: { help: Help }) {
  const given = (Object.keys(HELPS) as (keyof Help)[]).filter((name) => help[name]);
  return (
    <span class={styles.helpMarks}>
      {given.map((name) => (
        <Ornament key={name} name={HELPS[name]} />
      ))}
    </span>
  );
}

interface TogglesProps<Name extends string> extends Props<Record<Name, boolean>> {
  class?: string;
  pictures: Record<Name, OrnamentName>;
  title: string;
  text: (name: NoInfer<Name>, part: "name" | "about") => string;
}

function Toggles<Name extends string>({ value, onChange, class: kind, pictures, title, text }: TogglesProps<Name>) {
  return (
    <fieldset class={formStyles.field}>
      <legend>{title}</legend>
      <div class={classes(styles.toggles, kind)}>
        {(Object.keys(pictures) as Name[]).map((name) => (
          <Option key={name} chosen={value[name]} onClick={() => onChange({ ...value, [name]: !value[name] })}>
            <Ornament name={pictures[name]} class={styles.picture} />
            <span>
              {text(name, "name")}
              <small>{text(name, "about")}</small>
            </span>
          </Option>
        ))}
      </div>
    </fieldset>
  );
}
