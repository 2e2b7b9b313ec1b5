/** What a teacher does to the whole class, from the console or from under the projector's picture. */

import { useState } from "preact/hooks";
import type { Command, Directed, LeadView } from "../../backend/protocol";
import type { Send } from "../../backend/useRoom";
import { presentIn } from "../../games/shared/classroom";
import { t } from "../../messages";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { classes } from "../../ui/classes";
import { Icon, type IconName } from "../../ui/Picture";
import { gameIn, stageOf } from "./gameIn";
import formStyles from "../../ui/forms.module.css";
import styles from "./Controls.module.css";

export function Controls({ view, send }: { view: LeadView; send: Send }) {
  const [ending, setEnding] = useState(false);
  const [busy, setBusy] = useState(false);
  const stage = stageOf(view);
  const game = gameIn(view);
  const labels = game.text();
  const { frozen } = view.switches;
  const deal: Command = { kind: "deal", table: null };

  // A double tap must not land on the button that takes this one's place.
  async function order(command: Command) {
    setBusy(true);
    await Promise.all([send(command), new Promise((resume) => setTimeout(resume, 400))]);
    setBusy(false);
  }

  const button = (label: string, icon: IconName, command: Command, primary = false) => (
    <Button primary={primary} disabled={presentIn(view).length === 0} onClick={() => busy || order(command)}>
      <Icon name={icon} />
      {label}
    </Button>
  );

  return (
    <>
      {stage === "gathering" && button(labels.deal, "play", deal, true)}
      {stage === "dealt" && button(t("classroom.controls.startTrading"), "play", { kind: "start" }, true)}
      {stage === "over" && button(labels.again, "again", deal, true)}
      {button(
        frozen ? t("classroom.controls.unfreeze") : t("classroom.controls.freeze"),
        frozen ? "play" : "pause",
        { kind: "freeze", moved_to: null, on: !frozen },
        frozen,
      )}
      {stage === "dealt" && button(t("classroom.controls.dealAgain"), "again", deal)}
      {stage === "playing" &&
        game.timeOf &&
        button(t("classroom.controls.addMinute"), "plus", { kind: "add-time", seconds: 60 })}
      {stage === "playing" && (
        <Button onClick={() => busy || setEnding(true)}>
          <Icon name="check" />
          {labels.end}
        </Button>
      )}
      {ending && (
        <Confirm
          question={labels.endQuestion}
          yes={labels.end}
          no={t("common.keepPlaying")}
          onYes={() => {
            setEnding(false);
            order({ kind: "finish" });
          }}
          onNo={() => setEnding(false)}
        />
      )}
    </>
  );
}

export function Slides({ view, send }: { view: LeadView; send: Send }) {
  const stage = stageOf(view);
  const game = gameIn(view);
  const own = game.slides(stage);
  // A game that ends on one of its own slides needs only one button for both.
  const ending = stage === "over" ? game.resultsSlide : undefined;
  const shown = ending && view.switches.slide === "game" ? ending : view.switches.slide;
  const last: Directed["slide"][] = ending ? [] : ["game"];
  const slides: Directed["slide"][] = stage === "gathering" ? ["game", ...own] : ["join", ...own, ...last];
  const gameSlide =
    stage === "gathering"
      ? t("classroom.slides.join")
      : stage === "over"
        ? t("classroom.slides.results")
        : game.text().mainSlide;
  return (
    <>
      {slides.map((slide) => (
        <button
          key={slide}
          type="button"
          class={classes(formStyles.option, styles.slide)}
          aria-pressed={slide === shown}
          onClick={() => send({ kind: "show", slide })}
        >
          {slide === "game" ? gameSlide : t(`classroom.slides.${slide}`)}
        </button>
      ))}
    </>
  );
}
