import type { ComponentChildren } from "preact";

/** A part of the screen that can scroll, and so must be within a keyboard's reach. */
export function Scroller({
  label,
  class: kind,
  children,
}: {
  label: string;
  class: string;
  children: ComponentChildren;
}) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari does not focus scrolling regions by itself
    <section class={kind} aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
