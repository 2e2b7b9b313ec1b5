import { useState } from "preact/hooks";
import { backend } from "../../backend";
import { randomId } from "../../backend/remembered";
import { t } from "../../messages";
import { runAddress } from "../../ui/addresses";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Picture";
import { useJob } from "../../ui/useJob";
import { Warning } from "../../ui/Warning";
import textStyles from "../../ui/text.module.css";

/** The class goes on with paper cards, with the same settings and its scores so far. */
export function ToPaper({ code }: { code: string }) {
  const [id] = useState(randomId);
  const [elsewhere, setElsewhere] = useState(false);
  const { busy, problem, run } = useJob();

  async function go() {
    const lesson = await backend.roomLesson(code, { change: { kind: "to-paper", id } });
    if (lesson?.own) location.hash = runAddress(lesson.id, lesson.run.id);
    else setElsewhere(true);
  }

  return (
    <>
      <Button aria-busy={busy} onClick={() => run(go)}>
        <Icon name="print" />
        {t("classroom.room.paper")}
      </Button>
      <Warning problem={problem} />
      {elsewhere && (
        <p class={textStyles.warning} role="status">
          {t("classroom.lesson.paperElsewhere")}
        </p>
      )}
    </>
  );
}
