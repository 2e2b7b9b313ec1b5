import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import type { ClassSetup, LeadView, RoomLesson } from "../../backend/protocol";
import type { Send } from "../../backend/useRoom";
import { t } from "../../messages";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { GroupChoice, useGroupChoice } from "../../ui/GroupChoice";
import { useJob } from "../../ui/useJob";
import { Warning } from "../../ui/Warning";
import { ClassForm } from "./ClassForm";
import { gameIn } from "./gameIn";
import { carryOut } from "./useLeading";
import dialogStyles from "../../ui/Dialog.module.css";

interface Props {
  view: LeadView;
  lesson: RoomLesson | null;
  send: Send;
  onClose: () => void;
}

const changedFrom = <Value extends object>(before: Value, after: Partial<Value>) =>
  Object.fromEntries(
    Object.entries(after).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(before[name as keyof Value]),
    ),
  );

export function ChangeSettings({ view, lesson, send, onClose }: Props) {
  const [draft, setDraft] = useState({ began: view.setup, setup: view.setup });
  const group = useGroupChoice(view.setup.game.group, view.code);
  const { problem, run } = useJob();
  const { Choices } = gameIn(view);

  // Asking brings the room up to date with a lesson that another device has changed.
  useEffect(() => {
    if (lesson) backend.roomLesson(view.code).catch(() => undefined);
  }, []);

  // Only what was changed here is laid over the room's setup, so a change made elsewhere meanwhile is kept.
  const now = view.setup;
  const sameGame = [draft.began, draft.setup].every(({ game }) => game.kind === now.game.kind);
  const game = { ...now.game, ...changedFrom(draft.began.game, draft.setup.game) };
  const setup = sameGame ? { ...now, ...changedFrom(draft.began, draft.setup), game } : lesson ? now : draft.setup;
  const change = (changes: Partial<ClassSetup>) => setDraft({ began: now, setup: { ...setup, ...changes } });

  async function save() {
    await carryOut(send, { kind: "configure", setup: await group.applyTo(setup) });
    onClose();
  }

  return (
    <Dialog title={t(lesson ? "classroom.lesson.change" : "classroom.room.change")} onClose={onClose}>
      {lesson ? (
        <>
          <p>{t("classroom.lesson.changeSaved")}</p>
          <Choices value={setup} game={setup.game} onChange={change} ofLesson />
        </>
      ) : (
        <ClassForm value={setup} onChange={change} />
      )}
      <GroupChoice {...group} />
      <div class={dialogStyles.dialogFoot}>
        <Warning problem={problem} class={dialogStyles.warning} />
        <Button primary wide onClick={() => run(save)}>
          {t("common.done")}
        </Button>
      </div>
    </Dialog>
  );
}
