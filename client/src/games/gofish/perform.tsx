/** Acting out what happened at the table. The beats here fit inside the pauses that the room gives its bots. */

import type { Asked, Drew, GoFishEvent, GoFishScreen, GoFishView, Laid, Skipped } from "../../backend/protocol";
import { t } from "../../messages";
import { announce } from "../../ui/announce";
import { fly } from "../../ui/fly";
import { without } from "../../ui/Hand";
import type { Stage } from "../../ui/useStage";
import { sound } from "../../ui/voice";
import { CardBack, NumberCard } from "./cards";
import { cardsIn } from "./terms";

export type Cue =
  (Asked & { answered: boolean; fishing: boolean }) | { kind: "fished"; seat: number } | Laid | Drew | Skipped;

type Table = Stage<GoFishScreen, Cue>;

const FLIGHT = 0.7;

export async function perform(event: GoFishEvent, unhurried: Table): Promise<void> {
  const stage = hurried(unhurried);
  // In a class, others lay while this child is still at a sum, and must not take it off the screen.
  const { shown, next } = stage;
  if (shown.task === "lay" && next.task === "lay" && "seat" in event && event.seat !== shown.table.seat) return;
  stage.show({ ...shown, hint: null, guide: null, pause: null, time_share: next.time_share });
  if (event.kind === "asked") await ask(event, stage, shown.pause?.action === "answer");
  if (event.kind === "drew") await draw(event, stage, shown.pause?.action === "fish");
  if (event.kind === "laid") await lay(event, stage);
  if (event.kind === "skipped") {
    stage.cue(event);
    await stage.wait(1.2);
  }
}

/** The same stage, with the shorter beat that the room gives a move in which no person takes part. */
function hurried(stage: Table): Table {
  const share = stage.next.time_share;
  return Object.assign(Object.create(stage), {
    beat: stage.beat * share,
    wait: (beats: number) => stage.wait(beats * share),
  });
}

/** What stands on the table while someone's hand is waited for. */
export function cueOf({ pause }: GoFishScreen): Cue | null {
  if (!pause) return null;
  const { action, seat, asker, whom, value } = pause;
  if (action === "fish" || asker === null || whom === null || value === null) return { kind: "fished", seat };
  return { kind: "asked", seat: asker, whom, value, caught: false, fishing: false, answered: false };
}

async function ask(event: Asked, stage: Table, alreadyPut: boolean) {
  const { seat, whom, value } = event;
  const fishing = stage.shown.table.stock_size > 0;
  if (!alreadyPut) {
    stage.cue({ ...event, fishing, answered: false });
    await stage.wait(1.1);
  }
  stage.cue({ ...event, fishing, answered: true });
  await stage.wait(event.caught ? 0.4 : 1);
  if (!event.caught) return;
  const route = { from: spotsOf(stage, whom, value), to: spotsOf(stage, seat) };
  sound("card");
  fly(<NumberCard value={value} />, { ...route, duration: FLIGHT * stage.beat });
  changeHand(stage, whom, -1, (hand) => without(hand, [value]));
  await stage.wait(FLIGHT);
  await giveTo(stage, seat, 1, [value]);
}

async function draw(event: Drew, stage: Table, byHand: boolean) {
  const { seat, count } = event;
  const { table } = stage.shown;
  const known = without(handOf(stage.next, seat), handOf(stage.shown, seat)).slice(0, count);
  if (byHand) stage.cue({ kind: "fished", seat });
  else if (table.hand_sizes[seat] === 0) stage.cue(event);
  retouch(stage, { stock_size: table.stock_size - count });
  sound("draw");
  for (let card = 0; card < count; card++) {
    const value = known[card];
    const face = value === undefined ? <CardBack /> : <NumberCard value={value} />;
    fly(face, { from: ["pond", "stock"], to: spotsOf(stage, seat), duration: (FLIGHT - card * 0.2) * stage.beat });
  }
  await stage.wait(FLIGHT);
  await giveTo(stage, seat, count, known);
}

async function lay(event: Laid, stage: Table) {
  const { seat, terms } = event;
  const cards = cardsIn(terms, stage.shown.table.rules.sums);
  changeHand(stage, seat, -cards.length, (hand) => without(hand, cards));
  stage.cue(event);
  sound("lay");
  await stage.wait(1.4);
  for (const card of cards) {
    const route = { from: ["middle"], to: [`sets-${seat}`, "our-pond", `seat-${seat}`], duration: 0.5 * stage.beat };
    fly(<NumberCard value={card} />, { ...route, scales: [1, 0.8, 0.3] });
  }
  await stage.wait(0.5);
  // A stand-in's set does not join its pupil's.
  const grown = (sets: number[][]) => [...sets, terms].slice(0, stage.next.table.sets[seat]?.length);
  retouch(stage, { sets: stage.shown.table.sets.map((sets, at) => (at === seat ? grown(sets) : sets)) });
}

function spotsOf(stage: Table, seat: number, card?: number): string[] {
  return seat === stage.shown.table.seat ? [`card-${card}`, "hand"] : [`spread-${seat}`, `seat-${seat}`];
}

/** As much of a hand as this device is shown. */
const handOf = ({ table, hands }: GoFishScreen, seat: number) =>
  hands?.[seat] ?? (seat === table.seat ? table.hand : []);

async function giveTo(stage: Table, seat: number, count: number, cards: number[]) {
  changeHand(stage, seat, count, (hand) => [...hand, ...cards].sort((a, b) => a - b));
  if (seat !== stage.shown.table.seat) return;
  // Not spoken, since the others would hear.
  if (cards.length) announce(t("gofish.youGot", { cards }));
  // A child sees the new card before the cover comes down, or the table turns to the next open hand.
  if (stage.next.task === "pass" || stage.next.table.seat !== seat) await stage.wait(1.5);
}

function changeHand(stage: Table, seat: number, by: number, changed: (hand: number[]) => number[]) {
  const { table, hands } = stage.shown;
  stage.show({ ...stage.shown, hands: hands?.map((hand, at) => (at === seat ? changed(hand) : hand)) ?? null });
  retouch(stage, {
    hand_sizes: table.hand_sizes.map((size, at) => (at === seat ? size + by : size)),
    hand: seat === table.seat ? changed(table.hand) : table.hand,
  });
}

function retouch(stage: Table, changes: Partial<GoFishView>) {
  stage.show({ ...stage.shown, table: { ...stage.shown.table, ...changes } });
}
