/** What the table says aloud, and tells a screen reader. */
import { useEffect } from "preact/hooks";
import type { GoFishRules, GoFishScreen, Player, SumHint } from "../../backend/protocol";
import { t } from "../../messages";
import { announce } from "../../ui/announce";
import type { ViewOf } from "../../ui/useStage";
import { useSpoken } from "../../ui/voice";
import { nameAt } from "../shared/players";
import { guideWords } from "./guiding";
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

/** A sum takes at least this share of a lay's usual time to say. */
const TIME_FOR_A_SUM = 0.6;

/** What is hurried is over before it could be said, so only a screen reader is told of it. */
export function cueLine(cue: Cue, { seats, screen }: ViewOf<GoFishScreen>): Line {
  const line = unhurriedLine(cue, seats);
  if (screen.time_share >= (cue.kind === "laid" ? TIME_FOR_A_SUM : 1)) return line;
  return { spoken: null, announced: line.announced };
}

function unhurriedLine(cue: Cue, seats: Player[]): Line {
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
    case "fished":
      return { spoken: null };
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

/** Whether someone who must not know this hand is near enough to hear. */
export const overheard = ({ seats, screen }: ViewOf<GoFishScreen>) =>
  screen.hands === null && seats.filter(({ bot }) => !bot).length > 1;

export function turnLine(turn: Turn, discreet: boolean): Line {
  const whom = turn.step === "whom" ? t("gofish.whom") : "";
  const line = (words: string) => [words, whom].filter(Boolean).join("\n");
  const counted = turn.wrong ? 0 : turn.counted.length;
  const words = guideWords(turn) ?? sumWords(turn);
  // The voice counts along with the child's taps.
  const whole = counted === 0 ? words : turn.step === "count" ? `${counted}` : `${counted}!\n${words}`;
  return { spoken: line(discreet ? discreetWords(turn) : whole), announced: line(whole), queue: turn.untouched };
}

/** A lay that was refused, with advice that can be followed. */
export function wrongLay({ rules: { target }, full }: Turn, terms: number[], spelling: typeof saidSum): string {
  return full ? t("table.otherCards", { sum: spelling(terms), target }) : nearly(terms, target, spelling);
}

/** They name no card, and no gap from which one could be worked out. */
function discreetWords(turn: Turn): string {
  const { step, rules, terms, whole, wrong, loneZero, hint, guide } = turn;
  const { target } = rules;
  if (wrong || loneZero) return t("table.discreet.again", { target });
  if (step === "count") return t("table.guide.tapEmpty");
  if (hint?.step === LIGHT || (guide?.cards.length && !terms.length)) return t("table.discreet.look");
  if (hint) return hint.answer === null ? t("table.discreet.picture", { target }) : t("table.discreet.answer");
  if (turn.outOfReach || !terms.length) return sumWords(turn);
  return t(step === "lay" && whole ? "table.discreet.check" : "table.discreet.needs", { target });
}

function sumWords(turn: Turn): string {
  const { step, rules, terms, places, whole, wrong, loneZero, hint } = turn;
  const { target } = rules;
  if (turn.outOfReach) return t("table.outOfReach", { target });
  if (wrong && step === "lay") return wrongLay(turn, wrong.terms, saidSum);
  if (wrong)
    return t("gofish.aloud.again", {
      sum: saidSum(wrong.terms),
      question: t("gofish.aloud.needs", { left: aloud(places), target }),
    });
  if (loneZero) return t("gofish.loneZero");
  if (hint) return hintWords(hint, target);
  if (terms.length)
    return t(step === "lay" && whole ? "gofish.aloud.check" : "gofish.aloud.needs", { left: aloud(places), target });
  return { lay: lookFor(rules), aim: t("gofish.aim", { target }), what: t("gofish.what"), whom: "", count: "" }[step];
}
