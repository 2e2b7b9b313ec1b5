import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { backend } from "../../backend";
import { problemOf } from "../../backend/problems";
import type { Setup } from "../../backend/protocol";
import { t } from "../../messages";
import { lessonAddress } from "../../ui/addresses";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { useJob } from "../../ui/useJob";
import { Warning } from "../../ui/Warning";

interface Props {
  setup: Setup;
  /** With fewer than two, the lesson keeps the last class's size. */
  pupils: number;
  children: ComponentChildren;
}

/** Goes to a paper lesson with these settings. It asks before it gives up one that is under way. */
export function ToLessonButton({ setup, pupils, children }: Props) {
  const { busy, problem, run } = useJob();
  const [asking, setAsking] = useState(false);

  async function go(replacing: boolean) {
    setAsking(false);
    try {
      await backend.call("paper-switch", { setup, pupils, replacing });
      location.hash = lessonAddress(setup.kind, "class");
    } catch (error) {
      if (problemOf(error).code !== "lesson-under-way") throw error;
      setAsking(true);
    }
  }

  return (
    <>
      <Button aria-busy={busy} onClick={() => run(() => go(false))}>
        {children}
      </Button>
      <Warning problem={problem} />
      {asking && (
        <Confirm
          question={t("paper.replaceQuestion")}
          yes={t("paper.replace")}
          no={t("paper.cancel")}
          onYes={() => run(() => go(true))}
          onNo={() => setAsking(false)}
        />
      )}
    </>
  );
}
