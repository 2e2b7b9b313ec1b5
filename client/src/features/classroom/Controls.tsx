/** What a teacher does to the whole class, from the console or from under the projector's picture. */
import { useState } from "preact/hooks";
import type { Command, Directed, LeadView } from "../../backend/protocol";
import type { Send } from "../../backend/useRoom";
import { t } from "../../messages";
import { Confirm } from "../../ui/Page";
import { Icon, type IconName } from "../../ui/Picture";
import { presentIn, stageOf } from "./stage";

export function Controls({ view, send }: { view: LeadView; send: Send }) {
  const text = t.classroom.controls;
  const [ending, setEnding] = useState(false);
  const [busy, setBusy] = useState(false);
  const stage = stageOf(view);
  const trading = view.setup.game.kind === "trading";
  const { frozen } = view.switches;
  const deal: Command = { kind: "deal", table: null };

  // A double tap must not land on the button that takes this one's place.
  async function order(command: Command) {
    setBusy(true);
    await Promise.all([send(command), new Promise((resume) => setTimeout(resume, 400))]);
    setBusy(false);
  }

  const button = (label: string, icon: IconName, command: Command, primary = false) => (
    <button
      type="button"
      class={primary ? "button primary" : "button"}
      disabled={presentIn(view).length === 0}
      onClick={() => busy || order(command)}
    >
      <Icon name={icon} />
      {label}
    </button>
  );

  return (
    <>
      {stage === "gathering" && button(trading ? text.deal : text.start, "play", deal, true)}
      {stage === "dealt" && button(text.startTrading, "play", { kind: "start" }, true)}
      {stage === "over" && button(trading ? text.nextRound : t.playAgain, "again", deal, true)}
      {button(frozen ? text.unfreeze : text.freeze, frozen ? "play" : "pause", { kind: "freeze", on: !frozen }, frozen)}
      {stage === "dealt" && button(text.dealAgain, "again", deal)}
      {stage === "playing" && trading && button(text.addMinute, "plus", { kind: "add-time", seconds: 60 })}
      {stage === "playing" && (
        <button type="button" class="button" onClick={() => busy || setEnding(true)}>
          <Icon name="check" />
          {trading ? text.ring : text.end}
        </button>
      )}
      {ending && (
        <Confirm
          question={trading ? text.ringQuestion : text.endQuestion}
          yes={trading ? text.ring : text.end}
          no={t.keepPlaying}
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
  const trading = view.setup.game.kind === "trading";
  const own: Directed["slide"][] = trading ? (stage === "gathering" ? [] : ["words", "dialogue"]) : ["demo", "ways"];
  // Go Fish ends on its sums, so they need only one button.
  const summed = !trading && stage === "over";
  const shown = summed && view.switches.slide === "game" ? "ways" : view.switches.slide;
  const last: Directed["slide"][] = summed ? [] : ["game"];
  const slides: Directed["slide"][] = stage === "gathering" ? ["game", ...own] : ["join", ...own, ...last];
  const names = {
    ...t.classroom.slides,
    game: t.classroom.slides[
      stage === "gathering" ? "join" : stage === "over" ? "results" : trading ? "values" : "tables"
    ],
  };
  return (
    <>
      {slides.map((slide) => (
        <button
          key={slide}
          type="button"
          class="option slide"
          aria-pressed={slide === shown}
          onClick={() => send({ kind: "show", slide })}
        >
          {names[slide]}
        </button>
      ))}
    </>
  );
}
