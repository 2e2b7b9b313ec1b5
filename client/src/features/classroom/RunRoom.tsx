import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import { problemOf } from "../../backend/problems";
import type { Problem } from "../../backend/protocol";
import { t } from "../../messages";
import { consoleAddress, lessonPage } from "../../ui/addresses";
import { Notice } from "../../ui/Notice";
import { Page } from "../../ui/Page";
import { Warning } from "../../ui/Warning";

/** Opens a run's room, or finds it again, and gives way to its console. */
export function RunRoom({ lesson, run }: { lesson: string; run: string }) {
  const [problem, setProblem] = useState<Problem | null>(null);
  useEffect(() => {
    let wanted = true;
    backend.runRoom(lesson, run).then(
      (code) => wanted && location.replace(consoleAddress(code)),
      (error) => setProblem(problemOf(error)),
    );
    return () => {
      wanted = false;
    };
  }, [lesson, run]);
  if (!problem) return <Notice problem={null} />;
  return (
    <Page title={t("classroom.lesson.notOpened")} back={lessonPage(lesson)}>
      <Warning problem={problem} />
    </Page>
  );
}
