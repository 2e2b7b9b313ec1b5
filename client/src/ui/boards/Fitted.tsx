import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../classes";
import styles from "./Fitted.module.css";

const SMALLEST = 7;
const HALVINGS = 9;
/** In em. */
const MARGIN = 0.3;

function fit(frame: HTMLElement, content: HTMLElement) {
  let [fits, tooLarge] = [SMALLEST, Math.max(SMALLEST, frame.clientHeight / 2)];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const size = Math.sqrt(fits * tooLarge);
    content.style.fontSize = `${size}px`;
    const tall = content.offsetHeight + 2 * MARGIN * size;
    if (content.scrollWidth <= content.clientWidth && tall <= frame.clientHeight) fits = size;
    else tooLarge = size;
  }
  content.style.fontSize = `${fits}px`;
}

/** Sets the largest font size at which its contents, which are sized in em, need no scrolling. */
export function Fitted({ class: kind, children }: { class?: string; children: ComponentChildren }) {
  const frame = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const fittedTo = useRef<string>();
  const refit = () => frame.current && content.current && fit(frame.current, content.current);

  useLayoutEffect(() => {
    // Digits are all as wide, so a running clock is not measured again.
    const text = content.current?.textContent?.replace(/\d/g, "0");
    const contents = `${text} ${content.current?.querySelectorAll("img").length}`;
    if (contents !== fittedTo.current) refit();
    fittedTo.current = contents;
  });

  useLayoutEffect(() => {
    const watcher = new ResizeObserver(refit);
    if (frame.current) watcher.observe(frame.current);
    document.fonts.ready.then(refit);
    return () => watcher.disconnect();
  }, []);

  return (
    <div class={classes(styles.fitted, kind)} ref={frame}>
      <div ref={content}>{children}</div>
    </div>
  );
}
