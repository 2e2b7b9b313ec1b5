/** What a child has tapped towards the ask or the lay in front of them. */
import { useEffect, useRef, useState } from "preact/hooks";
import { type GoFishScreen, type SumHint, USUAL_HELP } from "../../backend/protocol";
import type { Send } from "../../backend/useRoom";
import { type Held, keyed } from "../../ui/Hand";
import type { ViewOf } from "../../ui/useStage";
import { sayAgain, sound } from "../../ui/voice";
import { type Building, built, isOneCard, NOTHING, type Sign, tapped, termsOf } from "./building";
import { cardsIn, emptyPlace, type Place, placesOf, totalOf, withGap } from "./terms";

export const [LIGHT, GAP, ANSWER] = [1, 2, 3];
const DOUBLE_TAP = 350;
/** The beats for which a wrong sum stays up before the hint that it has earned. */
const TAKING_IT_IN = 3;

interface Draft extends Building {
  /** The move that this is a draft of. */
  for: string;
  whom?: number;
  unaimed?: boolean;
  hint?: SumHint;
  /** The sum that was refused, and for an ask the value that was tried. */
  wrong?: { terms: number[]; value?: number };
  loneZero?: boolean;
  /** The empty places that a guided child has tapped, in order. */
  counted?: number[];
}

export type Turn = ReturnType<typeof useTurn>;

export function useTurn(view: ViewOf<GoFishScreen>, seat: number, current: boolean, send: Send) {
  const { screen } = view;
  const { hand, rules, sets } = screen.table;
  const laying = screen.task === "lay";
  const help = view.seats[seat]?.help ?? USUAL_HELP;

  // In a class several children lay at once, and another's lay must leave this one's sum alone.
  const blank: Draft = { ...NOTHING, for: `${screen.task} ${laying ? `${sets[seat]} ${hand}` : view.event_count}` };
  const [kept, setDraft] = useState(blank);
  const draft = kept.for === blank.for ? kept : blank;
  const change = (changes: (old: Draft) => Partial<Draft>) =>
    setDraft((last) => {
      const old = last.for === blank.for ? last : blank;
      return { ...old, ...changes(old) };
    });
  const rebuild = (building: Building) =>
    change(() => ({ ...building, wrong: undefined, loneZero: false, counted: [] }));
  const repeats = useRepeats(blank.for);

  const terms = termsOf(draft);
  const most = rules.max_set && rules.max_set - (laying ? 0 : 1);
  const whom = screen.askable.length === 1 ? screen.askable[0] : draft.whom;
  const { hint } = draft;
  const onHint = hint !== undefined && hint.step >= GAP && String([...hint.terms].sort()) === String([...terms].sort());
  // A child who asks for a hint follows that instead.
  const guide = hint ? null : screen.guide;
  const aiming = terms.length === 0 && !draft.unaimed && (hint ? hint.step === LIGHT : help.aim_first || !!guide);
  const gap = rules.target - totalOf(terms);
  const outOfReach = !laying && terms.length > 0 && !isOneCard(gap, draft.sign, screen.values);
  const counted = (guide && draft.counted) || [];
  const counting = terms.length > 0 && !!guide && guide.support !== "picture" && counted.length < gap;
  const full = draft.picks.length === most || draft.picks.length === hand.length;

  function following(given: SumHint): Partial<Draft> {
    const sign = totalOf(given.terms) > rules.target ? "minus" : "plus";
    const building = given.step === LIGHT ? NOTHING : built(given.terms, rules.sums, laying ? sign : null);
    return { ...building, hint: given, unaimed: false, wrong: undefined, loneZero: false };
  }

  useEffect(() => {
    const given = screen.hint;
    if (!given) return;
    if (!draft.wrong) return change(() => following(given));
    // A child who has begun again meanwhile keeps the cards that they have tapped.
    const show = () => change((old) => (old.wrong ? following(given) : { hint: given }));
    const timer = setTimeout(show, TAKING_IT_IN * view.beat);
    return () => clearTimeout(timer);
  }, [JSON.stringify(screen.hint), blank.for]);

  function places(): Place[] {
    if (terms.length === 0) return [emptyPlace(), emptyPlace()];
    if (!laying && !draft.sign) return withGap(terms, rules.target);
    return [...placesOf(terms), ...(draft.sign || terms.length < 2 ? [emptyPlace(draft.sign === "minus")] : [])];
  }

  function pick(held: Held<number>) {
    if (repeats(held.key)) return;
    sound("card");
    const building = tapped(draft, held, rules.sums, most);
    // Nothing can be added to an aim that has reached the target, so the child must mean this card instead.
    const spilt = !laying && rules.sums === "add" && totalOf(termsOf(building)) >= rules.target;
    rebuild(spilt ? tapped(NOTHING, held, rules.sums, most) : building);
  }

  function slipped(wrong: Draft["wrong"]) {
    sound("oops");
    change(() => ({ wrong, sign: null }));
  }

  async function lay() {
    const refusal = await send({ kind: "lay", seat, terms });
    if (refusal?.code === "wrong-sum") slipped({ terms });
    if (refusal?.code === "zero") change(() => ({ loneZero: true }));
  }

  async function ask(value: number) {
    if (!current || whom === undefined || repeats(`ask ${value}`)) return;
    // Any ask is legal, so a second tap on a number that does not fit asks for it anyway.
    const aim = draft.wrong?.value === value ? [] : terms;
    const refusal = await send({ kind: "ask", seat, whom, value, aim, sign: draft.sign, hands_on: true });
    if (refusal?.code !== "wrong-sum") return;
    slipped({ terms: [...aim, Number(refusal.details.total) - totalOf(aim)], value });
  }

  async function wantHint() {
    if (repeats("hint")) return;
    change(() => ({ wrong: undefined }));
    // A hint that is on its way is the one that was wanted.
    const given = screen.hint;
    if (given && given.step !== hint?.step) return change(() => following(given));
    const newAim = !laying && terms.length > 0 && !onHint;
    if (given?.step !== ANSWER || newAim) {
      const refusal = await send({ kind: "hint", seat, aim: laying ? [] : terms });
      if (refusal?.code !== "no-more-hints") return;
    }
    if (given) change(() => following(given));
    sayAgain();
  }

  const guided = guide && (laying || terms.length === 0) ? guide.cards : [];
  const pointedOut = hint ? [...hint.terms, ...(laying && hint.answer !== null ? [hint.answer] : [])] : guided;
  return {
    step: laying ? "lay" : aiming || outOfReach ? "aim" : counting ? "count" : whom === undefined ? "whom" : "what",
    rules,
    help,
    whom,
    terms,
    places: places(),
    sign: draft.sign,
    /** Whether a sign can come next. */
    signing: rules.sums !== "add" && terms.length > 0 && !full && !onHint && (laying || !draft.wrong),
    /** No more cards can join the sum. */
    full,
    /** No one card can complete the aim. */
    outOfReach,
    guide,
    counted,
    /** Whether the sum has no empty place, and so can be laid. */
    whole: terms.length >= 2 && !draft.sign && !draft.wrong && !draft.loneZero,
    raised: draft.picks.map(({ key }) => key),
    lit: keyed(cardsIn(pointedOut, rules.sums)).map(({ key }) => key),
    /** The hint, while it is about the sum that is showing. */
    hint: onHint || (hint?.step === LIGHT && terms.length === 0) ? hint : undefined,
    wrong: draft.wrong,
    loneZero: draft.loneZero,
    /** Nothing has been tapped yet. */
    untouched: draft === blank,
    pick,
    lay,
    ask,
    wantHint,
    choose: (rival: number) => change(() => ({ whom: rival })),
    skipAim: () => change(() => ({ ...NOTHING, unaimed: true })),
    startAgain: () => rebuild(NOTHING),
    count(place: number) {
      sound("card");
      change(({ counted: last = [] }) => ({ counted: last.includes(place) ? last : [...last, place] }));
    },
    setSign: (sign: Sign) => repeats(sign) || rebuild({ picks: draft.picks, sign: sign === draft.sign ? null : sign }),
  } as const;
}

/** Tells whether a tap is only the second half of a double tap. */
function useRepeats(move: string): (what: string) => boolean {
  const { current: last } = useRef({ move, what: "", at: 0 });
  return (what) => {
    if (last.move === move && last.what === what && Date.now() - last.at < DOUBLE_TAP) return true;
    Object.assign(last, { move, what, at: Date.now() });
    return false;
  };
}
