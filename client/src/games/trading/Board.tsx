import type { TradingScreen } from "../../backend/protocol";
import { t } from "../../messages";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { keyed } from "../../ui/Hand";
import { Icon, Ornament } from "../../ui/Picture";
import { Scroller } from "../../ui/Scroller";
import { useKeyboardLead } from "../../ui/useKeyboardLead";
import { TeamMark } from "../shared/TeamMark";
import { Bonuses } from "./Bonuses";
import { evenRows, teamOf, wordIn, wordsIn } from "./cards";
import { SpeakingCard, usePrompt } from "./speaking";
import screenStyles from "../../ui/screen.module.css";
import textStyles from "../../ui/text.module.css";
import styles from "./Board.module.css";

/** What is announced before trading starts: the values, the bonuses and the closing time. A class has no `onStart`. */
export function Board({ screen, onStart }: { screen: TradingScreen; onStart?: () => void }) {
  const words = wordsIn(screen);
  const { hand, rules, seat } = screen.market;
  usePrompt(`${t("trading.aim")} ${onStart ? t("trading.tapStart") : t("trading.waitForTeacher")}`, { atOnce: true });
  useKeyboardLead(null, "[data-spot=footer] button");
  return (
    <>
      <Scroller class={styles.announcement} label={t("trading.board")}>
        <section class={styles.board}>
          <h2>{t("trading.board")}</h2>
          <ul class={classes(styles.wares, words.length > 10 && styles.many)} style={evenRows(words.length)}>
            {words.map((word) => (
              <li key={word.word}>
                <SpeakingCard script={screen.script} word={word} />
                {word.hint && (
                  <small>
                    <bdi>{word.hint}</bdi>
                  </small>
                )}
              </li>
            ))}
          </ul>
          <Bonuses words={words} multipliers={rules.multipliers} />
        </section>
        <section class={styles.dealt}>
          <h2>
            {t("trading.yourHand")}
            <TeamMark team={teamOf(screen, seat ?? 0)} />
          </h2>
          <div>
            {keyed(hand).map(({ card, key }) => (
              <SpeakingCard key={key} script={screen.script} word={wordIn(screen, card)} class={styles.card} />
            ))}
          </div>
        </section>
      </Scroller>
      <div class={classes(screenStyles.footer, screenStyles.pupilsOwn)} data-spot="footer">
        <p class={styles.closingTime}>
          <Ornament name="bell" class={styles.picture} />
          {t("trading.closesIn", { count: screen.minutes })}
        </p>
        {onStart ? (
          <Button primary big onClick={onStart}>
            <Icon name="play" />
            {t("trading.start")}
          </Button>
        ) : (
          <p class={classes(textStyles.prompt, styles.prompt)}>
            <Ornament name="hourglass-not-done" />
            {t("trading.waitForTeacher")}
          </p>
        )}
      </div>
    </>
  );
}
