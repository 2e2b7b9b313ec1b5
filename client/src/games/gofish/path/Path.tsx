/** Every ready level as a stepping stone, on an island for each stage. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { LEVELS, type Walker } from "../../../backend/protocol";
import { animalName, t } from "../../../messages";
import { classes } from "../../../ui/classes";
import { Option } from "../../../ui/controls";
import { Animal, Icon, Ornament } from "../../../ui/Picture";
import { Example } from "../cards";
import { TenFrames } from "../gaps";
import { EXAMPLES, goalOf, type Level, rulesOf } from "../levels";
import textStyles from "../../../ui/text.module.css";
import styles from "./Path.module.css";

type Mark = Walker["marks"][string];

const STAGES = [...new Set(LEVELS.map(({ stage }) => stage))];
// Children who play together share the first of these that any of them has.
const MARKS: Mark[] = ["shaky", "new", "begun", "known"];

interface Props {
  value: string | undefined;
  onChange: (level: Level["name"]) => void;
  /** The children whose progress is shown. */
  walkers?: Walker[];
  /** Adds what a teacher looks for: each stage's skill and standards. */
  detailed?: boolean;
}

export function Path({ value, onChange, walkers = [], detailed }: Props) {
  const path = useRef<HTMLOListElement>(null);
  // Not `scrollIntoView`, which would move a teacher's whole page too.
  useLayoutEffect(() => {
    const [frame, chosen] = [path.current, path.current?.querySelector("[aria-pressed=true]")];
    if (!frame || !chosen) return;
    const [outer, inner] = [frame.getBoundingClientRect(), chosen.getBoundingClientRect()];
    if (inner.top < outer.top || inner.bottom > outer.bottom) {
      frame.scrollTop += inner.top - outer.top - (outer.height - inner.height) / 2;
    }
  }, [value]);

  return (
    <ol class={classes(styles.path, detailed && styles.detailed)} aria-label={t("path.title")} ref={path}>
      {STAGES.map((stage) => {
        const levels = LEVELS.filter((level) => level.stage === stage);
        const standards = [...new Set(levels.flatMap((level) => [...level.standards]))].sort();
        return (
          <li key={stage} class={styles.island} data-stage={stage}>
            <p class={styles.stage}>
              {t(`path.stages.${stage}.name`)}
              {detailed && <small>{t(`path.stages.${stage}.about`)}</small>}
              {detailed && <small>{t("gofish.levels.standards", { codes: standards })}</small>}
            </p>
            <ol class={styles.stones}>
              {levels.map((level) => (
                <Stone key={level.name} {...{ level, walkers, onChange }} chosen={level.name === value} />
              ))}
            </ol>
          </li>
        );
      })}
    </ol>
  );
}

interface StoneProps extends Pick<Props, "onChange"> {
  level: Level;
  chosen: boolean;
  walkers: Walker[];
}

function Stone({ level, chosen, walkers, onChange }: StoneProps) {
  const { name, target, sums } = level;
  const mark = MARKS.find((each) => walkers.some(({ marks }) => marks[name] === each)) ?? "new";
  const pairs = level.max_set === 2;
  return (
    <li class={classes(styles.place, !pairs && styles.wide)} data-mark={mark}>
      <Option class={styles.stone} chosen={chosen} onClick={() => onChange(name)}>
        {pairs ? (
          <span class={styles.face} aria-hidden="true">
            <b>{target}</b>
            <TenFrames value={target} class={styles.dots} />
          </span>
        ) : (
          <Example terms={EXAMPLES[name]} sums={sums} class={styles.example} />
        )}
        <span class={pairs ? textStyles.screenReaderOnly : styles.caption}>{goalOf(rulesOf(name))}</span>
        {mark !== "new" && <span class={textStyles.screenReaderOnly}>{t(`path.marks.${mark}`)}</span>}
        <MarkPicture mark={mark} class={styles.pinned} />
      </Option>
      <span class={styles.walkers}>
        {walkers
          .filter(({ at }) => at === name)
          .map(({ animal }) => (
            <Animal key={animal} animal={animal} alt={t("path.here", { name: animalName(animal) })} />
          ))}
      </span>
    </li>
  );
}

function MarkPicture({ mark, class: kind }: { mark: Mark; class?: string }) {
  if (mark === "new") return null;
  return (
    <span class={classes(styles.mark, mark === "shaky" && styles.again, kind)}>
      {mark === "shaky" ? <Icon name="again" /> : <Ornament name={mark === "known" ? "glowing-star" : "fish"} />}
    </span>
  );
}

export function Legend() {
  return (
    <ul class={styles.legend}>
      {(["known", "begun", "shaky"] as const).map((mark) => (
        <li key={mark}>
          <MarkPicture mark={mark} />
          {t(`path.marks.${mark}`)}
        </li>
      ))}
    </ul>
  );
}
