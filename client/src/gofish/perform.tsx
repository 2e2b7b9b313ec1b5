/** Acting out what happened at the table. The beats here fit inside the pauses that the room gives its bots. */
import type { Asked, Drew, GoFishEvent, GoFishScreen, GoFishView, Laid } from "../net/protocol";
import { fly } from "../ui/fly";
import { without } from "../ui/Hand";
import type { Stage } from "../ui/useStage";
import { CardBack, NumberCard } from "./cards";

export type Cue = (Asked & { answered: boolean; fishing: boolean }) | Laid | Drew;

type Table = Stage<GoFishScreen, Cue>;

const FLIGHT = 0.7;

export async function perform(event: GoFishEvent, stage: Table): Promise<void> {
  if (event.kind === "asked") await ask(event, stage);
  if (event.kind === "drew") await draw(event, stage);
  if (event.kind === "laid") await lay(event, stage);
}

async function ask(event: Asked, stage: Table) {
  const { seat, whom, value } = event;
  const fishing = stage.shown.table.stock_size > 0;
  stage.cue({ ...event, fishing, answered: false });
  await stage.wait(1.1);
  stage.cue({ ...event, fishing, answered: true });
  await stage.wait(event.caught ? 0.4 : 1);
  if (!event.caught) return;
  const route = { from: spotsOf(stage, whom, value), to: spotsOf(stage, seat) };
  fly(<NumberCard value={value} />, { ...route, duration: FLIGHT * stage.beat });
  takeFrom(stage, whom, [value]);
  await stage.wait(FLIGHT);
  await giveTo(stage, seat, 1, [value]);
}

async function draw(event: Drew, stage: Table) {
  const { seat, count } = event;
  const { table } = stage.shown;
  const mine = seat === table.seat ? without(stage.next.table.hand, table.hand).slice(0, count) : [];
  if (table.hand_sizes[seat] === 0) stage.cue(event);
  retouch(stage, { stock_size: table.stock_size - count });
  for (let card = 0; card < count; card++) {
    const value = mine[card];
    const face = value === undefined ? <CardBack /> : <NumberCard value={value} />;
    fly(face, { from: ["stock"], to: spotsOf(stage, seat), duration: (FLIGHT - card * 0.2) * stage.beat });
  }
  await stage.wait(FLIGHT);
  await giveTo(stage, seat, count, mine);
}

async function lay(event: Laid, stage: Table) {
  const { seat, terms } = event;
  takeFrom(stage, seat, terms);
  stage.cue(event);
  await stage.wait(1.4);
  for (const card of terms) {
    const route = { from: ["middle"], to: [`sets-${seat}`], duration: 0.5 * stage.beat };
    fly(<NumberCard value={card} />, { ...route, scales: [1, 0.8, 0.3] });
  }
  await stage.wait(0.5);
  retouch(stage, { sets: stage.shown.table.sets.map((sets, at) => (at === seat ? [...sets, terms] : sets)) });
}

function spotsOf(stage: Table, seat: number, card?: number): string[] {
  return seat === stage.shown.table.seat ? [`card-${card}`, "hand"] : [`seat-${seat}`];
}

function takeFrom(stage: Table, seat: number, cards: number[]) {
  const { hand, seat: mine } = stage.shown.table;
  retouch(stage, {
    hand_sizes: resized(stage, seat, -cards.length),
    hand: seat === mine ? without(hand, cards) : hand,
  });
}

async function giveTo(stage: Table, seat: number, count: number, cards: number[]) {
  const { hand, seat: mine } = stage.shown.table;
  const grown = seat === mine ? [...hand, ...cards].sort((a, b) => a - b) : hand;
  retouch(stage, { hand_sizes: resized(stage, seat, count), hand: grown });
  // A child sees the new card before the cover comes down.
  if (seat === mine && stage.next.task === "pass") await stage.wait(1.5);
}

const resized = (stage: Table, seat: number, by: number) =>
  stage.shown.table.hand_sizes.map((size, at) => (at === seat ? size + by : size));

function retouch(stage: Table, changes: Partial<GoFishView>) {
  stage.show({ ...stage.shown, table: { ...stage.shown.table, ...changes } });
}
