import { useRef, useState } from "preact/hooks";
import type { TradingScreen } from "../../backend/protocol";
import { t } from "../../messages";
import { classes } from "../../ui/classes";
import { Ornament } from "../../ui/Picture";
import { Square } from "../../ui/scenery";
import { useStage } from "../../ui/useStage";
import { TopBar } from "../shared/frames";
import type { PlayProps } from "../shared/game";
import { Badges } from "./Badges";
import { Board } from "./Board";
import { Coach, CoachButton } from "./Coach";
import { Count } from "./Count";
import { OwnHand } from "./OwnHand";
import { perform } from "./perform";
import { Ranking } from "./Ranking";
import { Market } from "./Stalls";
import { usePrompt } from "./speaking";
import { Talk } from "./Talk";
import { Timer } from "./Timer";
import screenStyles from "../../ui/screen.module.css";
import textStyles from "../../ui/text.module.css";
import styles from "./Game.module.css";

export function TradingGame({ latest, clock, send, onMenu, led }: PlayProps<TradingScreen>) {
  const { view, cue } = useStage(latest, perform);
  const [counted, setCounted] = useState(false);
  const [coaching, setCoaching] = useState(false);
  const { seats, screen } = view;
  const { market, talk, results, advice, badge, closes_at: closesAt } = screen;
  const lacked = useLacked(screen);
  const tally = results?.tallies[market.seat ?? 0];
  const open = closesAt !== null && !results && cue !== "bell";
  const shared = { seats, screen, send, coach: advice && <CoachButton onClick={() => setCoaching(true)} /> };

  function scene() {
    if (cue === "bell") return <Bell />;
    if (results && tally) {
      if (counted) return <Ranking seats={seats} screen={screen} results={results} send={send} />;
      return <Count screen={screen} tally={tally} beat={view.beat} onDone={() => setCounted(true)} />;
    }
    if (!open) return <Board screen={screen} onStart={led ? undefined : () => send({ kind: "start" })} />;
    if (talk) return <Talk key={talk.partner} talk={talk} cue={cue} {...shared} />;
    if (badge) return <Badges badge={badge} {...shared} />;
    return <Market lacked={lacked} {...shared} />;
  }

  return (
    <main
      class={classes(screenStyles.screen, styles.game)}
      data-keep-words
      data-led={led || undefined}
      data-no-menu={!onMenu || undefined}
    >
      <Square />
      <TopBar onMenu={() => onMenu?.()}>
        <h1 class={open ? textStyles.screenReaderOnly : classes(screenStyles.badge, styles.badge)}>
          {t("trading.name")}
        </h1>
        {open && <Timer left={closesAt - clock} total={screen.minutes * 60_000} onClick={onMenu} />}
      </TopBar>
      {scene()}
      {open && <OwnHand key={badge?.join()} screen={screen} swapping={cue !== null} />}
      {coaching && open && advice && (
        <Coach seats={seats} screen={screen} advice={advice} onClose={() => setCoaching(false)} />
      )}
    </main>
  );
}

function Bell() {
  usePrompt(t("trading.bell"), { atOnce: true });
  return (
    <div class={styles.ringing}>
      <Ornament name="bell" class={styles.picture} />
      <h2>{t("trading.bell")}</h2>
    </div>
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
