/** What the table says aloud, and tells a screen reader. */
import { useEffect } from "preact/hooks";
import type { GoFishRules, Player, SumHint } from "../../backend/protocol";
import { t } from "../../messages";
import { announce } from "../../ui/announce";
import { useSpoken } from "../../ui/voice";
import { nameAt } from "../shared/players";
import type { Cue } from "./perform";
import { strategyWords } from "./strategies";
import { aloud, nearly, saidSum, withGap } from "./terms";
import { LIGHT, type Turn } from "./useTurn";

export interface Line {
  /** Null for what only a screen reader needs. */
  spoken: string | null;
  announced?: string;
  /** It waits for what is being said. A child's own tap is answered at once. */
  queue?: boolean;
}

export function useNarration({ spoken, announced = spoken ?? "", queue }: Line): void {
  useSpoken(spoken, { queue });
  useEffect(() => announce(announced), [announced]);
}

export const answerTo = (cue: Cue & { kind: "asked" }) =>
  cue.caught ? t("gofish.here") : cue.fishing ? t("gofish.goFish") : t("gofish.noFish");

export function cueLine(cue: Cue, seats: Player[]): Line {
  const by = (seat: number, spoken: string, queue = true) => ({
    spoken,
    announced: t("gofish.said", { name: nameAt(seats, seat), words: spoken }),
    queue,
  });
  switch (cue.kind) {
    case "asked":
      if (cue.answered) return by(cue.whom, answerTo(cue));
      return by(cue.seat, t("gofish.ask", { name: nameAt(seats, cue.whom), value: cue.value }), false);
    case "laid":
      return by(cue.seat, saidSum(cue.terms), false);
    case "drew":
      return by(cue.seat, t("gofish.drawsTwo"));
    case "skipped":
      return { spoken: t("gofish.skipped", { name: nameAt(seats, cue.seat) }), queue: true };
  }
}

export function waitingLine(seats: Player[], seat: number | null): Line {
  const person = seat !== null && !seats[seat]?.bot;
  return { spoken: null, announced: person ? t("gofish.waitingFor", { name: nameAt(seats, seat) }) : "" };
}

export function hintWords(hint: SumHint, target: number): string {
  const { step, terms, answer } = hint;
  if (step === LIGHT) return t("gofish.hint.look", { term: terms[0] ?? 0 });
  if (answer !== null && !terms.length) return t("gofish.hint.askFor", { value: answer });
  if (answer !== null) return `${strategyWords(hint, target)} ${saidSum([...terms, answer])}`.trim();
  const question = t("gofish.aloud.needs", { left: aloud(withGap(terms, target)), target });
  return `${question} ${strategyWords(hint, target)}`;
}

export const lookFor = ({ max_set, target, sums }: GoFishRules) =>
  t(max_set === 2 && sums === "add" ? "gofish.lookPair" : "gofish.look", { target });

export function turnLine(turn: Turn): Line {
  const whom = turn.step === "whom" ? t("gofish.whom") : "";
  return { spoken: [sumWords(turn), whom].filter(Boolean).join("\n"), queue: turn.untouched };
}

function sumWords({ step, rules, terms, places, whole, wrong, loneZero, hint }: Turn): string {
  const { target } = rules;
  if (wrong && step === "lay") return nearly(wrong.terms, target, saidSum);
  if (wrong)
    return t("gofish.aloud.again", {
      sum: saidSum(wrong.terms),
      question: t("gofish.aloud.needs", { left: aloud(places), target }),
    });
  if (loneZero) return t("gofish.loneZero");
  if (hint) return hintWords(hint, target);
  if (terms.length)
    return t(step === "lay" && whole ? "gofish.aloud.check" : "gofish.aloud.needs", { left: aloud(places), target });
  return { lay: lookFor(rules), aim: t("gofish.aim", { target }), what: t("gofish.what"), whom: "" }[step];
}
