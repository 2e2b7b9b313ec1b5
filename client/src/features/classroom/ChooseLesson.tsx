import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import type { NamedLesson } from "../../backend/protocol";
import { randomId } from "../../backend/remembered";
import { gameOf } from "../../games/registry";
import { t } from "../../messages";
import { NEW_LESSON } from "../../ui/addresses";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { useJob } from "../../ui/useJob";
import { Warning } from "../../ui/Warning";
import styles from "./ChooseLesson.module.css";

/** The class stays in the room, and begins another of its owner's lessons, of either game. */
export function ChooseLesson({ code, own, onClose }: { code: string; own: boolean; onClose: () => void }) {
  const [choices, setChoices] = useState<NamedLesson[] | null>(null);
  const [newRun] = useState(randomId);
  const { busy, problem, run } = useJob();

  useEffect(() => {
    run(async () => setChoices((await backend.roomLesson(code, { choices: true }))?.choices ?? []));
  }, [code]);

  async function choose(lesson: string) {
    await backend.roomLesson(code, { change: { kind: "change-lesson", lesson, run: newRun } });
    onClose();
  }

  return (
    <Dialog title={t("classroom.lesson.choose")} onClose={onClose}>
      <p>{t(choices?.length === 0 ? "classroom.lesson.noOthers" : "classroom.lesson.classStays")}</p>
      {choices?.map(({ id, settings }) => (
        <Button key={id} wide class={styles.lesson} disabled={busy} onClick={() => run(() => choose(id))}>
          <span>
            <bdi>{settings.name || gameOf(settings.game).planning.titleOf(settings.game)}</bdi>
            <small>{gameOf(settings.game).text().name}</small>
          </span>
        </Button>
      ))}
      {own && (
        <Button wide href={NEW_LESSON}>
          {t("classroom.lesson.makeNew")}
        </Button>
      )}
      <Warning problem={problem} />
    </Dialog>
  );
}
