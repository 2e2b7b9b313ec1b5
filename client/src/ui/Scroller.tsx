import type { ComponentChildren } from "preact";

/** A part of the screen that can scroll, and so must be within a keyboard's reach. */
export function Scroller({
  label,
  class: kind,
  spot,
  children,
}: {
  label: string;
  class?: string;
  /** Its `data-spot`. */
  spot?: string;
  children: ComponentChildren;
}) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari does not focus scrolling regions by itself
    <section data-spot={spot} class={kind} aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
