/** The table as one of its players sees it. */
import { useRef } from "preact/hooks";
import type { GoFishScreen } from "../../backend/protocol";
import type { Send } from "../../backend/useRoom";
import { t } from "../../messages";
import { RoundButton } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Hand, keyed } from "../../ui/Hand";
import { Ornament } from "../../ui/Picture";
import { useKeyboardLead } from "../../ui/useKeyboardLead";
import { useNudge } from "../../ui/useNudge";
import type { ViewOf } from "../../ui/useStage";
import { nameAt } from "../shared/players";
import { CurrentMove, Thinking } from "./CurrentMove";
import { Framed, NumberCard } from "./cards";
import { cueLine, overheard, turnLine, useNarration, waitingLine } from "./narration";
import { Answer, GoFishing, pauseLine } from "./pauses";
import type { Cue } from "./perform";
import { Aim, AskWhat, AskWhom, CountGap, FEW_VALUES, FindSet } from "./prompts";
import { Opponent, OurPond, OwnSeat, SetsOf, Stock } from "./seats";
import { useReply } from "./useReply";
import { useTurn } from "./useTurn";
import middleStyles from "./middle.module.css";
import seatStyles from "./seats.module.css";
import styles from "./Table.module.css";

const [CARDS, RIVALS, NUMBERS] = [
  "[data-spot=hand] button",
  "[data-spot=opponents] button:enabled",
  "[data-spot=picker] button",
];
const MIDDLE = "[data-spot=middle] button:enabled";
const FIRST_STOPS = {
  lay: CARDS,
  aim: CARDS,
  count: MIDDLE,
  whom: RIVALS,
  what: NUMBERS,
  fish: MIDDLE,
  answer: MIDDLE,
};

/** So many numbers fill three rows of a phone, and leave room at the sides of a fourth. */
const SHORT_LAST_ROW = [19, 20];

interface Props {
  view: ViewOf<GoFishScreen>;
  me: number;
  cue: Cue | null;
  /** False while earlier events are still being acted out. */
  current: boolean;
  send: Send;
}

export function Table({ view, me, cue, current, send }: Props) {
  const { seats, screen } = view;
  const { table, askable, waiting_for: waitingFor } = screen;
  const turn = useTurn(view, me, current, send);
  const fresh = useFresh(table.hand);

  const task = cue ? "watch" : screen.task;
  const pause = task === "fish" || task === "answer" ? screen.pause : null;
  const step = pause ? pause.action : task === "ask" || task === "lay" ? turn.step : null;
  const nudged = useNudge(step && `${step} ${view.event_count}`, t("table.nudge", { name: nameAt(seats, me) }));
  const reply = useReply(view, me, current, nudged, send);
  const rivals = seats.map((_, away) => (me + away) % seats.length).slice(1);
  const fishing = step === "fish" || cue?.kind === "fished";
  const active = cue ? cue.seat : waitingFor;

  function line() {
    if (cue) return cueLine(cue, view);
    if (pause) return pauseLine(pause, reply, view);
    return step ? turnLine(turn, overheard(view)) : waitingLine(seats, waitingFor);
  }

  useNarration(line());
  // A child who is stepping through hints, or adding to an aim, is left where they are.
  useKeyboardLead(
    `${step} ${turn.wrong?.terms} ${turn.loneZero === true} ${turn.counted.length}`,
    step && FIRST_STOPS[step],
    "[data-spot=hint], [data-spot=hand], [data-spot=picker]",
  );

  function middle() {
    const [player, whom, awaited] = [me, turn.whom, waitingFor].map((seat) => seats[seat ?? -1]);
    if (cue) return <CurrentMove cue={cue} seats={seats} rules={table.rules} />;
    if (!step || !player) return awaited && <Thinking player={awaited} />;
    if (pause?.action === "fish") return <GoFishing pause={pause} seats={seats} onFish={reply.fish} />;
    if (pause)
      return <Answer pause={pause} seats={seats} reply={reply} beat={view.beat} fishing={table.stock_size > 0} />;
    if (step === "count") return <CountGap turn={turn} />;
    if (step === "lay") return <FindSet turn={turn} />;
    if (step === "aim") return <Aim turn={turn} />;
    if (!whom) return <AskWhom turn={turn} me={player} />;
    return <AskWhat turn={turn} me={player} whom={whom} values={screen.values} beat={view.beat} />;
  }

  return (
    <div
      class={styles.table}
      data-open-hands={screen.hands || undefined}
      data-crowded={(step === "what" && screen.values.length > FEW_VALUES) || undefined}
      data-short-last-row={(step === "what" && SHORT_LAST_ROW.includes(screen.values.length)) || undefined}
      data-task={task}
      data-step={step}
      data-nudged={nudged || undefined}
    >
      <div class={seatStyles.opponents} data-spot="opponents" data-opponents={rivals.length}>
        {rivals.map((seat) => (
          <Opponent
            key={seat}
            view={view}
            seat={seat}
            active={seat === active}
            chosen={task === "ask" ? turn.whom === seat : cue?.kind === "asked" && cue.whom === seat}
            beckoning={step === "whom"}
            onAsk={task === "ask" && askable.includes(seat) ? () => turn.choose(seat) : undefined}
          />
        ))}
      </div>
      <Framed.Provider value={turn.help.ten_frames || screen.taught}>
        {/* The hand is drawn last, but a keyboard meets it before what is done with its cards. */}
        <Hand
          label={t("gofish.yourHand")}
          cards={table.hand}
          face={(value) => <NumberCard value={value} />}
          raised={step && !pause ? turn.raised : []}
          lit={pause ? reply.lit : step ? turn.lit : []}
          fresh={fresh}
          onPick={pause ? reply.give : turn.pick}
          resting={!step || step === "fish"}
          class={styles.hand}
        />
        <div class={classes(middleStyles.middle, styles.middle)} data-spot="middle">
          {middle()}
        </div>
        <div class={styles.bank}>
          <div class={seatStyles.ownSeat}>
            <OwnSeat view={view} seat={me} active={me === active} />
            {screen.together ? <OurPond table={table} /> : <SetsOf view={view} seat={me} />}
          </div>
          <div class={styles.drawPile}>
            {turn.help.hints && (
              <RoundButton
                class={styles.wantHint}
                data-spot="hint"
                aria-label={t("gofish.hint.want")}
                disabled={!step || !!pause}
                onClick={turn.wantHint}
              >
                <Ornament name="light-bulb" />
              </RoundButton>
            )}
            <Stock size={table.stock_size} class={classes(styles.stock, fishing && styles.away)} />
          </div>
        </div>
      </Framed.Provider>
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
