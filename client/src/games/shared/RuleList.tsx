import { useEffect } from "preact/hooks";
import type { OrnamentName } from "../../ui/ornaments";
import { Icon, Ornament } from "../../ui/Picture";
import { say, stopSpeaking } from "../../ui/voice";
import styles from "./RuleList.module.css";

/** The rules are read aloud while they are up, and a tap on one says it again. */
export function RuleList({ steps, pictures }: { steps: string[]; pictures: OrnamentName[] }) {
  useEffect(() => {
    for (const [at, step] of steps.entries()) say(step, { queue: at > 0 });
    return stopSpeaking;
  }, [steps.join()]);
  return (
    <ol class={styles.steps}>
      {pictures.map((name, at) => (
        <li key={name}>
          <button type="button" onClick={() => say(steps[at] ?? "")}>
            <Ornament name={name} class={styles.picture} />
            {steps[at]}
            <Icon name="ear" />
          </button>
        </li>
      ))}
    </ol>
  );
}
