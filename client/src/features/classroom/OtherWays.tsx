import { useState } from "preact/hooks";
import { backend } from "../../backend";
import type { LeadView } from "../../backend/protocol";
import { randomId } from "../../backend/remembered";
import { gameOf } from "../../games/registry";
import { t } from "../../messages";
import { runAddress } from "../../ui/addresses";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Picture";
import { useJob } from "../../ui/useJob";
import { Warning } from "../../ui/Warning";
import textStyles from "../../ui/text.module.css";

/** The class leaves the room for paper cards or a link, with the same settings and its scores so far. */
export function OtherWays({ view: { code, setup }, explained }: { view: LeadView; explained?: boolean }) {
  const [id] = useState(randomId);
  const [elsewhere, setElsewhere] = useState(false);
  const { busy, problem, run } = useJob();
  const hasLink = !!gameOf(setup.game).lesson.linkSteps;

  async function go(played_on: "paper" | "link") {
    const lesson = await backend.roomLesson(code, { change: { kind: "to-paper", id, played_on } });
    if (lesson?.own) location.hash = runAddress(lesson.id, lesson.run.id);
    else setElsewhere(true);
  }

  return (
    <>
      {hasLink && (
        <Button aria-busy={busy} onClick={() => run(() => go("link"))}>
          <Icon name="link" />
          {t("sharing.room.toLink")}
        </Button>
      )}
      {hasLink && explained && <small>{t("sharing.room.about")}</small>}
      <Button aria-busy={busy} onClick={() => run(() => go("paper"))}>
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
