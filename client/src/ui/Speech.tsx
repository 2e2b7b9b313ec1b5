import type { ComponentChildren } from "preact";
import { animalName } from "../messages";
import { Animal } from "./Picture";

interface Props {
  animal: string;
  /** Which side the speaker is on. */
  side?: "left" | "right";
  children: ComponentChildren;
}

export function Speech({ animal, side = "left", children }: Props) {
  return (
    <div class={`speech ${side}`}>
      <Animal animal={animal} alt={animalName(animal)} />
      <div class="bubble">{children}</div>
    </div>
  );
}

export function Dots({ label }: { label: string }) {
  return (
    <span class="dots" role="img" aria-label={label}>
      <i />
      <i />
      <i />
    </span>
  );
}
