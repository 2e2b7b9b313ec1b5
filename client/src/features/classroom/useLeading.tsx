import { useState } from "preact/hooks";
import { ProblemError } from "../../backend/problems";
import type { Command, LeadView, Problem } from "../../backend/protocol";
import { useJoinAddresses } from "../../backend/useJoinAddresses";
import { type Send, useRoom, WOULD_LOSE } from "../../backend/useRoom";
import { nameOf } from "../../games/shared/players";
import { t } from "../../messages";
import { Confirm } from "../../ui/Confirm";
import { useRemembered } from "../../ui/useRemembered";
import { useNames, withNames } from "./useNames";

interface Asked {
  loss: Problem["details"];
  answer(yes: boolean): void;
}

/** A room for the console or the projector. Its `send` puts `question` to the teacher before any work is destroyed. */
export function useLeading(code: string, role: "teacher" | "projector") {
  const room = useRoom(code, role);
  const joinInfo = useJoinAddresses(code, { connected: !room.problems.connection });
  const names = useNames(role === "teacher" ? room.view : null);
  const [hidden, hide] = useRemembered<boolean>("console-hides-names", false, (kept) => kept === true);
  const view = room.view && withNames(room.view, hidden ? {} : names);
  const naming = Object.keys(names).length ? { hidden, hide } : null;
  const [asked, setAsked] = useState<Asked | null>(null);

  const send: Send = async (command, accept = "") => {
    const refusal = await room.send(command, accept);
    if (refusal?.code !== WOULD_LOSE) return refusal;
    const yes = await new Promise<boolean>((answer) => setAsked({ loss: refusal.details, answer }));
    setAsked(null);
    return yes ? send(command, String(refusal.details.loss)) : refusal;
  };

  const question = asked && view && <LossQuestion view={view} {...asked} />;
  return { ...room, view, unnamed: room.view, naming, send, sendUnasked: room.send, question, joinInfo };
}

/** For a dialog, which shows a failure itself. */
export async function carryOut(send: Send, command: Command) {
  const refused = await send(command);
  if (refused) throw new ProblemError(refused);
}

function LossQuestion({ view, loss, answer }: Asked & { view: LeadView }) {
  function whose(what: "hands" | "points") {
    const numbers = String(loss[what]).split(" ").map(Number);
    const pupils = view.pupils.filter(({ number }) => numbers.includes(number));
    // The console may be mirrored, and a pupil may have been removed for their name.
    const names = pupils.map(({ player, removed }) => nameOf(removed ? { ...player, name: "" } : player));
    return names.length > 0 && <p>{t(`classroom.loss.${what}`, { names })}</p>;
  }
  return (
    <Confirm
      question={t("classroom.loss.question")}
      yes={t("classroom.loss.yes")}
      no={t("classroom.room.cancel")}
      onYes={() => answer(true)}
      onNo={() => answer(false)}
    >
      {whose("hands")}
      {whose("points")}
      {!!loss.sums && <p>{t("classroom.loss.sums")}</p>}
    </Confirm>
  );
}
