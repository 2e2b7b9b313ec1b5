import type { ComponentChildren } from "preact";
import { animalName } from "../messages";
import { classes } from "./classes";
import { Animal } from "./Picture";
import styles from "./Speech.module.css";

interface Props {
  animal: string;
  /** Which side the speaker is on. */
  side?: "left" | "right";
  children: ComponentChildren;
  class?: string;
}

export function Speech({ animal, side = "left", children, class: kind }: Props) {
  return (
    <div class={classes(styles.speech, side === "right" && styles.right, kind)}>
      <Animal animal={animal} alt={animalName(animal)} />
      <div class={styles.bubble}>{children}</div>
    </div>
  );
}

export function Dots({ label, class: kind }: { label: string; class?: string }) {
  return (
    <span class={classes(styles.dots, kind)} role="img" aria-label={label}>
      <i />
      <i />
      <i />
    </span>
  );
}
