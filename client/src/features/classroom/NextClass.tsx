import { useState } from "preact/hooks";
import { backend } from "../../backend";
import type { LeadView, RoomLesson } from "../../backend/protocol";
import { randomId } from "../../backend/remembered";
import type { Send } from "../../backend/useRoom";
import { t } from "../../messages";
import { Confirm } from "../../ui/Confirm";
import { Choice } from "../../ui/controls";
import { GroupChoice, useGroupChoice } from "../../ui/GroupChoice";
import { useJob } from "../../ui/useJob";
import { Warning } from "../../ui/Warning";
import { carryOut } from "./useLeading";

interface Props {
  view: LeadView;
  lesson: RoomLesson | null;
  send: Send;
  onClose: () => void;
}

/** It says itself what is lost, so nothing more is asked. */
export function NextClass({ view, lesson, send, onClose }: Props) {
  const prepared = lesson?.prepared ?? [];
  const [newRun] = useState(randomId);
  const [next, setNext] = useState(prepared[0]?.id ?? newRun);
  const group = useGroupChoice(view.setup.game.group, view.code);
  const { busy, problem, run } = useJob();

  async function reset() {
    const chosen = next === newRun ? await group.chosen() : { group: null, animals: [] };
    if (lesson) await backend.roomLesson(view.code, { change: { kind: "next-run", run: next, group: chosen.group } });
    else await carryOut(send, { kind: "next-class", ...chosen, reference: null });
    onClose();
  }

  function nameOf(id: string) {
    const found = prepared.find((each) => each.id === id);
    if (!found) return t("classroom.lesson.anotherClass");
    return <bdi>{found.name || t("classroom.lesson.classOf", { pupils: found.pupils })}</bdi>;
  }

  return (
    <Confirm
      question={t("classroom.room.nextQuestion")}
      yes={t("classroom.room.next")}
      no={t("classroom.room.cancel")}
      onYes={() => busy || run(reset)}
      onNo={onClose}
    >
      {prepared.length > 0 && (
        <Choice
          label={t("classroom.lesson.prepared")}
          options={[...prepared.map(({ id }) => id), newRun]}
          value={next}
          onChange={setNext}
          show={nameOf}
        />
      )}
      {next === newRun && <GroupChoice {...group} />}
      <p>{t(lesson ? "classroom.lesson.sentOut" : "classroom.room.sentOut")}</p>
      <Warning problem={problem} />
    </Confirm>
  );
}
