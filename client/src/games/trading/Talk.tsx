import { Fragment } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { TalkView } from "../../backend/protocol";
import { t } from "../../messages";
import { announce } from "../../ui/announce";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Animal, Ornament } from "../../ui/Picture";
import { Dots, Speech } from "../../ui/Speech";
import { sound } from "../../ui/voice";
import { animalAt, nameAt } from "../shared/players";
import { Choices } from "./Choices";
import { Phrase, textOf } from "./Phrase";
import type { Cue } from "./perform";
import { COURTESIES } from "./phrases";
import type { SceneProps } from "./Stalls";
import { Heard, sayInEnglish } from "./speaking";
import { transcriptOf } from "./transcript";
import sceneryStyles from "../../ui/scenery.module.css";
import styles from "./Talk.module.css";

const LINES_SHOWN = 6;
/** These follow no tap, so they wait for the line before them. */
const UNPROMPTED = ["opener", "thanks"];

export function Talk({ seats, screen, talk, cue, send, coach }: SceneProps & { talk: TalkView; cue: Cue | null }) {
  const seat = screen.market.seat ?? 0;
  const [partner, name] = [animalAt(seats, talk.partner), nameAt(seats, talk.partner)];
  const confirmed = screen.market.conversation?.confirmed.includes(seat) ?? false;
  const myMove = (talk.may_want && !confirmed) || talk.must_answer || talk.may_confirm;
  const transcript = transcriptOf(screen.script, talk, seat, confirmed, cue).map((said, at) => ({
    said,
    at,
    mine: said.seat === seat,
  }));
  const myLast = transcript.map(({ mine }) => mine).lastIndexOf(true);
  const myFirst = transcript.findIndex(({ mine }) => mine);
  // It never goes back, or asking for one more card would have old lines spoken again.
  const since = useRef(0);
  const lastTapped = transcript.map(({ said, mine }) => mine && said.phrase !== "opener").lastIndexOf(true);
  since.current = Math.max(since.current, cue === "thanks" ? lastTapped - 1 : lastTapped);
  // A classmate says their own lines, with their own device to help.
  const voiced = transcript.slice(since.current).filter(({ said, mine }) => mine || seats[said.seat]?.bot);

  useEffect(() => {
    sound("draw");
    announce(t("trading.withPartner", { name }));
  }, []);

  function leave() {
    sayInEnglish(COURTESIES.bye);
    send({ kind: "leave", seat });
  }

  return (
    <div class={styles.talk} data-hue={talk.partner % 7}>
      <i class={classes(sceneryStyles.awning, styles.awning)} />
      <div class={styles.talkHead}>
        <h2 data-spot="partner">
          <Animal animal={partner} class={styles.animal} />
          <span>{name}</span>
        </h2>
        {coach}
        <Button class={styles.button} lang="en" disabled={cue !== null} onClick={leave}>
          <Ornament name="waving-hand" />
          {COURTESIES.bye}
        </Button>
      </div>
      <div class={styles.lines} role="log">
        <div>
          {transcript.slice(-LINES_SHOWN).map(({ said, at, mine }) => (
            <div key={at} class={classes(styles.line, mine && styles.mine)}>
              {at === myLast && (
                <span class={styles.sayIt}>
                  <Ornament name="speaking-head" />
                  {t("trading.sayIt")}
                </span>
              )}
              <Speech animal={animalAt(seats, said.seat)} side={mine ? "right" : "left"} class={styles.speech}>
                <Phrase screen={screen} saying={said} />
              </Speech>
              {at === transcript.length - 1 && (
                <button
                  type="button"
                  aria-label={t("boards.listen", { words: textOf(screen, said) })}
                  onClick={() => sayInEnglish(textOf(screen, said))}
                />
              )}
            </div>
          ))}
          {!cue && !myMove && (
            <Speech animal={partner}>
              <Dots label={t("trading.waiting", { name })} />
            </Speech>
          )}
        </div>
      </div>
      {voiced.map(({ said, at, mine }) => (
        <Fragment key={`${at} ${said.seat} ${said.phrase}`}>
          <Heard text={textOf(screen, said)} english atOnce={(mine && !UNPROMPTED.includes(said.phrase)) || at === 0} />
          {at === myFirst && <Heard text={t("trading.sayIt")} />}
        </Fragment>
      ))}
      <div class={styles.choices} data-spot="choices">
        {!cue && <Choices key={talk.lines.length} {...{ seats, screen, talk, confirmed, send }} />}
      </div>
    </div>
  );
}
