/** A log that only screen readers notice. It is there from the start, since they ignore one that arrives with its text. */

import { classes } from "./classes";
import styles from "./text.module.css";

const KEPT_FOR = 6000;

const log = document.body.appendChild(document.createElement("div"));
log.className = classes(styles.screenReaderOnly);
log.setAttribute("role", "log");
log.setAttribute("aria-live", "polite");

export function announce(text: string): void {
  if (!text) return;
  const line = log.appendChild(document.createElement("p"));
  line.textContent = text;
  setTimeout(() => line.remove(), KEPT_FOR);
}

/** Before a device changes hands. */
export function forgetAnnounced(): void {
  log.textContent = "";
}
