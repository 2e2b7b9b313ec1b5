/** The table from no seat, as a pupil who is waiting for one sees it. It fills any screen, up to a projector's. */
import type { GoFishRules, GoFishScreen, SumHint } from "../../backend/protocol";
import { classes } from "../../ui/classes";
import { keyed } from "../../ui/Hand";
import { Speech } from "../../ui/Speech";
import type { ViewOf } from "../../ui/useStage";
import { CurrentMove, Thinking } from "./CurrentMove";
import { Framed, Sum } from "./cards";
import { cueLine, hintWords, useNarration, waitingLine } from "./narration";
import type { Cue } from "./perform";
import { OurPond, OwnSeat, SetsOf, Spread, Stock } from "./seats";
import { HintPicture } from "./strategies";
import { cardsIn, emptyPlace, withGap } from "./terms";
import { LIGHT } from "./useTurn";
import middleStyles from "./middle.module.css";
import styles from "./SpectatorTable.module.css";

export function SpectatorTable({ view, cue }: { view: ViewOf<GoFishScreen>; cue: Cue | null }) {
  const { seats, screen } = view;
  const { table, waiting_for: waitingFor } = screen;
  const { rules } = table;
  const hint = cue ? null : screen.hint;
  const awaited = seats[waitingFor ?? -1];
  const laying = waitingFor !== null && table.must_lay.includes(waitingFor);
  const pointedOut = hint ? [...hint.terms, ...(laying && hint.answer ? [hint.answer] : [])] : [];
  const lit = keyed(cardsIn(pointedOut, rules.sums)).map(({ key }) => key);

  const quiet = hint ? { spoken: hintWords(hint, rules.target) } : waitingLine(seats, waitingFor);
  useNarration(cue ? cueLine(cue, view) : quiet);

  function middle() {
    if (cue) return <CurrentMove cue={cue} seats={seats} rules={rules} />;
    if (!awaited) return null;
    if (!(hint || laying)) return <Thinking player={awaited} />;
    return (
      <Speech animal={awaited.animal}>
        <Working hint={hint} rules={rules} />
      </Speech>
    );
  }

  return (
    <div
      class={styles.table}
      data-spectator
      style={{ "--rows": seats.length, "--most": Math.max(7, ...table.hand_sizes) }}
    >
      <div class={styles.rows}>
        {seats.map((player, seat) => {
          const active = seat === (cue ? cue.seat : waitingFor);
          return (
            <div key={player.animal} class={classes(styles.row, active && styles.active)}>
              <OwnSeat view={view} seat={seat} active={active} />
              <Framed.Provider value={player.help.ten_frames}>
                <Spread view={view} seat={seat} lit={seat === waitingFor ? lit : []} />
              </Framed.Provider>
              <SetsOf view={view} seat={seat} />
            </div>
          );
        })}
      </div>
      <div class={styles.foreground}>
        {screen.together && <OurPond table={table} />}
        <div class={classes(middleStyles.middle, styles.middle)} data-spot="middle">
          {middle()}
        </div>
        <Stock size={table.stock_size} />
      </div>
    </div>
  );
}

/** The sum that the awaited player is at, as far as a hint has shown it. */
function Working({ hint, rules: { sums, target } }: { hint: SumHint | null; rules: GoFishRules }) {
  if (!hint || hint.step === LIGHT) return <Sum places={[emptyPlace(), emptyPlace()]} sums={sums} total={target} />;
  if (hint.terms.length === 0) return <>{hintWords(hint, target)}</>;
  return (
    <>
      <Sum places={withGap(hint.terms, target)} sums={sums} answer={hint.answer} total={target} />
      <HintPicture hint={hint} target={target} />
    </>
  );
}
