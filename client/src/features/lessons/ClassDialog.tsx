import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { backend } from "../../backend";
import { LONGEST_LESSON_NAME, PAPER_LIMITS, type RunSummary } from "../../backend/protocol";
import { t } from "../../messages";
import { Button } from "../../ui/Button";
import { Choice, Stepper } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { GroupChoice, useGroupChoice } from "../../ui/GroupChoice";
import { useJob } from "../../ui/useJob";
import { Warning } from "../../ui/Warning";
import { tidyName } from "./LessonActions";
import type { Way } from "./way";
import planningStyles from "../../games/shared/planning.module.css";
import formStyles from "../../ui/forms.module.css";
import pageStyles from "../../ui/Page.module.css";

export type ClassFields = Pick<RunSummary, "name" | "pupils" | "played_on" | "group">;

interface Props {
  title: string;
  first: ClassFields;
  ways: Way[];
  onKeep: (fields: ClassFields) => void;
  onClose: () => void;
  /** Further buttons. */
  children?: ComponentChildren;
}

export function ClassDialog({ title, first, ways, onKeep, onClose, children }: Props) {
  const [name, setName] = useState(first.name);
  const [pupils, setPupils] = useState(first.pupils);
  const [way, setWay] = useState(first.played_on);
  const group = useGroupChoice(first.group);
  const job = useJob();
  const offered = ways.filter((each) => each !== "devices" || backend.abilities.classes);

  const keep = () =>
    job.run(async () => {
      const id = group.name.trim() ? (await group.chosen()).group : group.id;
      onKeep({ name: tidyName(name), pupils, played_on: way, group: id });
    });

  return (
    <Dialog title={title} onClose={onClose}>
      <label class={formStyles.entry}>
        {t("planning.classes.name")}
        <input
          dir="auto"
          maxLength={LONGEST_LESSON_NAME}
          placeholder="4-1"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && !event.isComposing && keep()}
        />
      </label>
      <Stepper label={t("planning.pupils")} value={pupils} limits={PAPER_LIMITS.pupils} onChange={setPupils} />
      {offered.length > 1 && (
        <Choice
          label={t("planning.how")}
          options={offered}
          value={way}
          onChange={setWay}
          show={(each) => t(`planning.ways.${each}.name`)}
        />
      )}
      {way === "devices" && (
        <details open={first.group !== null}>
          <summary>{t("progress.keepTitle")}</summary>
          <div class={planningStyles.fields}>
            <GroupChoice {...group} />
          </div>
        </details>
      )}
      <Warning problem={job.problem} />
      <div class={pageStyles.actions}>
        <Button primary onClick={keep}>
          {t("planning.save")}
        </Button>
        {children}
      </div>
    </Dialog>
  );
}
