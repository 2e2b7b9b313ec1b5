import { type ComponentChild, render } from "preact";
import { classes } from "./classes";
import styles from "./card.module.css";

/** The middle of the first of these `data-spot`s that is on the screen. */
function middleOf(spots: string[]): string | undefined {
  const marked = Array.from(document.querySelectorAll<HTMLElement>("[data-spot]"));
  const [found] = spots.flatMap((spot) => marked.filter((element) => element.dataset.spot === spot));
  const box = found?.getBoundingClientRect();
  return box && `translate(${box.left + box.width / 2}px, ${box.top + box.height / 2}px) translate(-50%, -50%)`;
}

interface Flight {
  from: string[];
  to: string[];
  duration: number;
  /** The card's size when it sets off, midway and when it lands. */
  scales?: [number, number, number];
}

/** Shows a card crossing the screen. Nothing waits for it, so a browser that skips the animation plays on. */
export function fly(card: ComponentChild, { from, to, duration, scales = [0.6, 1.15, 0.6] }: Flight): void {
  const [start, end] = [middleOf(from), middleOf(to)];
  if (!start || !end || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const carrier = document.createElement("div");
  const turner = carrier.appendChild(document.createElement("div"));
  carrier.className = classes(styles.flying);
  carrier.setAttribute("aria-hidden", "true");
  render(card, turner);
  document.body.appendChild(carrier);
  const timing = { duration, easing: "ease-in-out", fill: "both" } as const;
  carrier.animate({ transform: [start, end] }, timing);
  turner.animate({ transform: scales.map((scale, at) => `scale(${scale}) rotate(${at === 1 ? 9 : 0}deg)`) }, timing);
  setTimeout(() => carrier.remove(), duration);
}
