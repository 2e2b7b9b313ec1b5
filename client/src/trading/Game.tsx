import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../locales";
import type { TradingScreen } from "../net/protocol";
import type { Send } from "../net/useRoom";
import { TopBar } from "../screens/frames";
import { Hand, keyed } from "../ui/Hand";
import { Ornament } from "../ui/Picture";
import { Square } from "../ui/scenery";
import { useStage, type ViewOf } from "../ui/useStage";
import { Board } from "./Board";
import { Count } from "./Count";
import { WordCard, wordIn } from "./cards";
import { perform } from "./perform";
import { Ranking } from "./Ranking";
import { Stalls } from "./Stalls";
import { Talk } from "./Talk";

interface Props {
  latest: ViewOf<TradingScreen>;
  clock: number;
  send: Send;
  onMenu: () => void;
}

export function TradingGame({ latest, clock, send, onMenu }: Props) {
  const { view, cue } = useStage(latest, perform);
  const [counted, setCounted] = useState(false);
  const { seats, screen } = view;
  const { market, talk, results, closes_at: closesAt } = screen;
  const lacked = useLacked(screen);
  const me = market.seat ?? 0;
  const tally = results?.tallies[me];
  const open = closesAt !== null && !results && cue !== "bell";

  function scene() {
    if (cue === "bell") {
      return (
        <div class="ringing" role="status">
          <Ornament name="bell" />
          <h2>{t.trading.bell}</h2>
        </div>
      );
    }
    if (results && tally) {
      if (counted) return <Ranking seats={seats} screen={screen} results={results} send={send} />;
      return <Count screen={screen} tally={tally} beat={view.beat} onDone={() => setCounted(true)} />;
    }
    if (!open) return <Board screen={screen} onStart={() => send({ kind: "start" })} />;
    if (talk) return <Talk key={talk.partner} seats={seats} screen={screen} talk={talk} cue={cue} send={send} />;
    return <Stalls lacked={lacked} seats={seats} screen={screen} send={send} />;
  }

  return (
    <main class="screen trading-game">
      <Square />
      <TopBar onMenu={onMenu}>
        <h1 class={open ? "unseen" : "badge"}>{t.trading.name}</h1>
        {open && <Timer left={closesAt - clock} total={screen.minutes * 60_000} onClick={onMenu} />}
      </TopBar>
      {scene()}
      {open && (
        <div class="counter">
          <Hand
            whole
            label={t.trading.yourHand}
            cards={market.hand}
            face={(word) => <WordCard word={wordIn(screen, word)} />}
            raised={cue ? [] : keyed(talk?.gives ?? []).map(({ key }) => key)}
          />
        </div>
      )}
    </main>
  );
}

/** The last word that each classmate said they did not have. It is forgotten when they next swap. */
function useLacked({ talk, events }: TradingScreen): Map<number, string> {
  const { current: lacked } = useRef(new Map<number, string>());
  const last = events[events.length - 1];
  for (const line of talk?.lines ?? []) if (line.phrase === "dont-have") lacked.set(line.seat, line.word);
  if (last?.kind === "swapped") for (const seat of [last.seat, last.partner]) lacked.delete(seat);
  return lacked;
}

const BETWEEN_UPDATES = 1000;

/** Counts down smoothly between updates, and stands still when they stop coming. */
function Timer({ left, total, onClick }: { left: number; total: number; onClick: () => void }) {
  const [shown, setShown] = useState(left);
  useEffect(() => {
    const since = Date.now();
    const tick = () => setShown(left - Math.min(Date.now() - since, BETWEEN_UPDATES));
    const timer = setInterval(tick, 100);
    tick();
    return () => clearInterval(timer);
  }, [left]);

  const seconds = Math.max(0, Math.ceil(shown / 1000));
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return (
    <button
      type="button"
      class={`timer${seconds <= 15 ? " closing" : ""}`}
      aria-label={t.trading.timeLeft(time)}
      onClick={onClick}
    >
      <Ornament name="bell" />
      <span>
        {time}
        <i style={{ "--left": `${(100 * shown) / total}%` }} />
      </span>
    </button>
  );
}
