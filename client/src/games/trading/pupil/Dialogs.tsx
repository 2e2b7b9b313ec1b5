import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../messages";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Confirm";
import { Choice, HoldButton } from "../../../ui/controls";
import { Dialog } from "../../../ui/Dialog";
import { LanguageChoice } from "../../../ui/LanguageChoice";
import { Icon, Ornament } from "../../../ui/Picture";
import { SoundSwitch } from "../../../ui/voice";
import { usePrompt } from "../speaking";
import { times } from "./digits";
import type { Game } from "./parts";
import { givenUp, movedTo, type Play, replyPutAway, rungOut, START } from "./play";
import { ROUNDS } from "./rounds";
import formStyles from "../../../ui/forms.module.css";
import styles from "./Dialogs.module.css";

export type Asked = "bell" | "next" | "round" | "menu";

const ROUNDS_IN_A_ROW = 5;

export function Dialogs({ game: { play, act }, asked, onClose }: { game: Game; asked: Asked; onClose: () => void }) {
  const [held, setHeld] = useState<"giveUp" | "startOver" | null>(null);

  function make(move: (play: Play) => Play) {
    act(move);
    onClose();
  }
  const goTo = (round: number) => make((now) => movedTo(replyPutAway(now), round));

  if (asked === "bell")
    return (
      <Question text={t("pupil.didBellRing")} onYes={() => make(rungOut)} onNo={onClose}>
        <Ornament name="bell" />
      </Question>
    );

  if (asked === "next")
    return (
      <Question
        text={t("pupil.isItRound", { round: play.round + 2 })}
        onYes={() => goTo(play.round + 1)}
        onNo={onClose}
      >
        <Icon name="screen" />
        {play.round + 2}
      </Question>
    );

  if (asked === "round") {
    const shown = Math.min(ROUNDS, ROUNDS_IN_A_ROW * (1 + Math.ceil(play.round / ROUNDS_IN_A_ROW)));
    return (
      <Dialog title={t("pupil.round", { round: play.round + 1 })} onClose={onClose}>
        <Choice
          label={t("pupil.whichRound")}
          options={times(shown, (round) => round)}
          value={play.round}
          show={(round) => round + 1}
          class={styles.rounds}
          onChange={goTo}
        />
      </Dialog>
    );
  }

  // These two are the only ways to lose a card.
  if (held)
    return (
      <Confirm
        question={t("pupil.didTeacherSay")}
        yes={t("pupil.yes")}
        no={t("common.keepPlaying")}
        onYes={() => make(held === "giveUp" ? givenUp : () => START)}
        onNo={onClose}
      />
    );

  return (
    <Dialog title={t("common.menu.title")} onClose={onClose}>
      <SoundSwitch />
      <LanguageChoice />
      {play.offer ? (
        <>
          <p>{t("pupil.giveUpWhen", { friend: play.offer.friend })}</p>
          <HoldButton label={t("pupil.giveUp")} onHeld={() => setHeld("giveUp")} />
        </>
      ) : (
        <>
          <p>{t("pupil.startOverWhen")}</p>
          <HoldButton label={t("pupil.startOver")} onHeld={() => setHeld("startOver")} />
        </>
      )}
    </Dialog>
  );
}

function Question(props: { text: string; onYes: () => void; onNo: () => void; children: ComponentChildren }) {
  usePrompt(props.text, { atOnce: true });
  return (
    <Dialog title={props.text} onClose={props.onNo}>
      <p class={styles.subject} aria-hidden="true">
        {props.children}
      </p>
      <div class={formStyles.sideBySide}>
        <Button onClick={props.onNo}>
          <Icon name="close" />
          {t("pupil.notYet")}
        </Button>
        <Button primary onClick={props.onYes}>
          <Icon name="check" />
          {t("pupil.yes")}
        </Button>
      </div>
    </Dialog>
  );
}
