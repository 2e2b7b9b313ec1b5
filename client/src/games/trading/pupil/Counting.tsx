/** After the bell: the pupil's own count, and then the working. */
import { useState } from "preact/hooks";
import { t } from "../../../messages";
import { Button } from "../../../ui/Button";
import { Icon, Ornament } from "../../../ui/Picture";
import { TeamMark } from "../../shared/TeamMark";
import { Working } from "../Count";
import { Counter } from "./Counter";
import { Reply } from "./Exchange";
import { teamOf } from "./link";
import { type Game, Panel, Prompt, Step, wordOf } from "./parts";
import { counted, tallyOf } from "./play";
import { ROUNDS } from "./rounds";
import { LinkBonuses } from "./Values";
import styles from "./Counting.module.css";

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];
const MOST_DIGITS = 8;
// In milliseconds.
const BEAT = 600;

export function Counting({ game }: { game: Game }) {
  const [typed, setTyped] = useState("");
  const type = (digit: number) => setTyped(String(Number(typed + digit)).slice(0, MOST_DIGITS));
  return (
    <>
      <Step>
        <Reply game={game} />
        <Panel>
          <Prompt text={t("pupil.count")} />
          <LinkBonuses game={game} />
          <output class={styles.typed} aria-label={t("pupil.yourCount")}>
            {typed || t("common.signs.unknown")}
          </output>
          <div class={styles.digits}>
            {DIGITS.map((digit) => (
              <button type="button" key={digit} onClick={() => type(digit)}>
                {digit}
              </button>
            ))}
          </div>
          <div class={styles.ways}>
            <Button aria-label={t("pupil.undo")} disabled={!typed} onClick={() => setTyped(typed.slice(0, -1))}>
              <Icon name="undo" />
            </Button>
            <Button primary disabled={!typed} onClick={() => game.act((now) => counted(now, Number(typed)))}>
              <Icon name="check" />
              {t("pupil.check")}
            </Button>
          </div>
        </Panel>
      </Step>
      <Counter game={game} />
    </>
  );
}

export function Score({ game, count, onNext }: { game: Game; count: number; onNext: () => void }) {
  const { link, play } = game;
  const tally = tallyOf(link, play);
  const words = tally.cards.map((card) => wordOf(game, card));
  const team = teamOf(link, play.number ?? 0);
  const verdict = (
    <div class={styles.verdict}>
      <p>
        {count === tally.score && <Ornament name="thumbs-up" />}
        {count === tally.score ? t("pupil.countedRight") : t("pupil.countedOther", { counted: count })}
      </p>
      {team >= 0 && (
        <p>
          <TeamMark team={team} />
          {t("pupil.tellTeam", { score: tally.score })}
        </p>
      )}
    </div>
  );
  return (
    <Step class={styles.score}>
      <Reply game={game} />
      <Working words={words} tally={tally} beat={BEAT} after={verdict} />
      {play.round + 1 < ROUNDS && (
        <Button big class={styles.next} onClick={onNext}>
          {t("pupil.round", { round: play.round + 2 })}
          <Icon name="next" />
        </Button>
      )}
    </Step>
  );
}
