import { useRef, useState } from "preact/hooks";
import { t } from "../locales";
import type { GoFishScreen } from "../net/protocol";
import type { Send } from "../net/useRoom";
import { animalAt } from "../screens/words";
import { Hand, type Held, keyed } from "../ui/Hand";
import type { ViewOf } from "../ui/useStage";
import { NumberCard } from "./cards";
import type { Cue } from "./perform";
import { AskWhat, AskWhom, FindSet, Happening, Thinking } from "./prompts";
import { MySeat, Rival, Stock } from "./seats";

const DOUBLE_TAP = 350;

interface Props {
  view: ViewOf<GoFishScreen>;
  cue: Cue | null;
  /** False while earlier events are still being acted out. */
  current: boolean;
  send: Send;
}

/** What the child has tapped so far. It lapses with the next event. */
interface Draft {
  at: number;
  whom?: number;
  picked: Held<number>[];
  wrongTotal?: number;
}

export function Table({ view, cue, current, send }: Props) {
  const { seats, screen } = view;
  const { table, askable, waiting_for: waitingFor } = screen;
  const me = table.seat;
  const blank: Draft = { at: view.event_count, picked: [] };
  const [kept, setDraft] = useState(blank);
  const draft = kept.at === view.event_count && !cue ? kept : blank;
  const { current: lastTap } = useRef({ key: "", at: 0 });
  const fresh = useFresh(table.hand);

  const task = cue ? "watch" : screen.task;
  const whom = askable.length === 1 ? askable[0] : draft.whom;
  const terms = draft.picked.map((held) => held.card);
  const rivals = seats.map((_, step) => ((me ?? 0) + step) % seats.length).filter((seat) => seat !== me);
  const active = cue ? cue.seat : waitingFor;

  function pick(held: Held<number>) {
    if (lastTap.key === held.key && Date.now() - lastTap.at < DOUBLE_TAP) return;
    Object.assign(lastTap, { key: held.key, at: Date.now() });
    const others = draft.picked.filter(({ key }) => key !== held.key);
    const full = others.length === table.rules.max_set;
    setDraft({ ...blank, picked: others.length < draft.picked.length ? others : full ? [held] : [...others, held] });
  }

  async function lay(seat: number) {
    const refusal = await send({ kind: "lay", seat, terms });
    if (refusal?.code === "wrong-sum") setDraft({ ...draft, wrongTotal: Number(refusal.details.total) });
  }

  function middle() {
    if (cue) return <Happening cue={cue} seats={seats} table={table} />;
    if (me === null || (task !== "ask" && task !== "lay")) {
      return waitingFor !== null && <Thinking animal={animalAt(seats, waitingFor)} />;
    }
    if (task === "lay") {
      return (
        <FindSet rules={table.rules} terms={terms} wrongTotal={draft.wrongTotal} onLay={() => current && lay(me)} />
      );
    }
    if (whom === undefined) return <AskWhom />;
    const onAsk = (value: number) => current && send({ kind: "ask", seat: me, whom, value, aim: [] });
    return <AskWhat animal={animalAt(seats, me)} whom={animalAt(seats, whom)} values={screen.values} onAsk={onAsk} />;
  }

  return (
    <div class="table" data-task={task}>
      <div class={`rivals of-${rivals.length}`}>
        {rivals.map((seat) => (
          <Rival
            key={seat}
            seat={seat}
            animal={animalAt(seats, seat)}
            table={table}
            active={seat === active}
            chosen={task === "ask" ? whom === seat : cue?.kind === "asked" && cue.whom === seat}
            beckoning={task === "ask" && whom === undefined}
            onAsk={task === "ask" && askable.includes(seat) ? () => setDraft({ ...blank, whom: seat }) : undefined}
          />
        ))}
      </div>
      <div class="middle" data-spot="middle" aria-live="polite">
        {middle()}
      </div>
      <div class="bank">
        {me !== null && <MySeat seat={me} animal={animalAt(seats, me)} table={table} active={me === active} />}
        <Stock size={table.stock_size} />
      </div>
      <Hand
        label={t.goFish.yourHand}
        cards={table.hand}
        face={(value) => <NumberCard value={value} />}
        raised={draft.picked.map(({ key }) => key)}
        fresh={fresh}
        onPick={task === "lay" ? pick : undefined}
      />
    </div>
  );
}

/** The keys of the cards that came last into the hand. */
function useFresh(hand: number[]): string[] {
  const keys = keyed(hand).map(({ key }) => key);
  const { current: seen } = useRef({ keys, fresh: [] as string[] });
  if (String(keys) !== String(seen.keys))
    Object.assign(seen, { keys, fresh: keys.filter((key) => !seen.keys.includes(key)) });
  return seen.fresh;
}
