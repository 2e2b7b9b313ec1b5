import type { TradingScreen } from "../../backend/protocol";
import { t } from "../../messages";
import { keyed } from "../../ui/Hand";
import { Icon, Ornament, Picture } from "../../ui/Picture";
import { Scroller } from "../../ui/Scroller";
import { useKeyboardLead } from "../../ui/useKeyboardLead";
import { TeamMark } from "../shared/TeamMark";
import { evenRows, teamOf, wordIn, wordsIn } from "./cards";
import { SpeakingCard, usePrompt } from "./speaking";

/** What is announced before trading starts: the values, the bonuses and the closing time. A class has no `onStart`. */
export function Board({ screen, onStart }: { screen: TradingScreen; onStart?: () => void }) {
  const words = wordsIn(screen);
  const { hand, rules, seat } = screen.market;
  usePrompt(`${t("trading.aim")} ${onStart ? t("trading.tapStart") : t("trading.waitForTeacher")}`, { atOnce: true });
  useKeyboardLead(null, ".footer .primary");
  return (
    <>
      <Scroller class="announcement" label={t("trading.board")}>
        <section class="board">
          <h2>{t("trading.board")}</h2>
          <ul class={`wares${words.length > 10 ? " many" : ""}`} style={evenRows(words.length)}>
            {words.map((word) => (
              <li key={word.word}>
                <SpeakingCard word={word} />
                {word.hint && <small>{word.hint}</small>}
              </li>
            ))}
          </ul>
          <ul class="bonuses" aria-label={t("trading.bonuses")}>
            {Object.entries(rules.multipliers).map(([alike, factor]) => (
              <li key={alike} aria-label={t("trading.bonus", { alike: Number(alike), factor })}>
                {keyed(
                  Array<string>(Number(alike)).fill(words.find((word) => word.picture)?.picture ?? "glowing-star"),
                ).map(({ card, key }) => (
                  <Picture key={key} name={card} />
                ))}
                <b>
                  {t("common.signs.times")}
                  {factor}
                </b>
              </li>
            ))}
          </ul>
        </section>
        <section class="dealt">
          <h2>
            {t("trading.yourHand")}
            <TeamMark team={teamOf(screen, seat ?? 0)} />
          </h2>
          <div>
            {keyed(hand).map(({ card, key }) => (
              <SpeakingCard key={key} word={wordIn(screen, card)} />
            ))}
          </div>
        </section>
      </Scroller>
      <div class="footer pupils-own">
        <p class="closing-time">
          <Ornament name="bell" />
          {t("trading.closesIn", { count: screen.minutes })}
        </p>
        {onStart ? (
          <button type="button" class="button primary big" onClick={onStart}>
            <Icon name="play" />
            {t("trading.start")}
          </button>
        ) : (
          <p class="prompt">
            <Ornament name="hourglass-not-done" />
            {t("trading.waitForTeacher")}
          </p>
        )}
      </div>
    </>
  );
}
