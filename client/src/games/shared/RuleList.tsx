import type { OrnamentName } from "../../ui/ornaments";
import { Ornament } from "../../ui/Picture";
import styles from "./RuleList.module.css";

export function RuleList({ steps, pictures }: { steps: string[]; pictures: OrnamentName[] }) {
  return (
    <ol class={styles.steps}>
      {pictures.map((name, at) => (
        <li key={name}>
          <Ornament name={name} class={styles.picture} />
          {steps[at]}
        </li>
      ))}
    </ol>
  );
}
