import type { TradingScreen } from "../../backend/protocol";
import { t } from "../../messages";
import { BlankCard, keyed } from "../../ui/Hand";
import { Animal, Icon, Ornament } from "../../ui/Picture";
import { WordCard, wordIn } from "./cards";

interface Props {
  screen: TradingScreen;
  gives: string[];
  gets: string[];
  /** The two animals. The partner may be anyone. */
  mine: string;
  theirs?: string;
}

/** The cards of a swap, each pointing to whoever gets it. */
export function SwapPreview({ screen, gives, gets, mine, theirs }: Props) {
  const side = (label: string, words: string[], taker?: string) => (
    <div>
      <span class="unseen">{label}</span>
      <span class="promised">
        {keyed(words).map(({ card, key }) => (
          <WordCard key={key} word={wordIn(screen, card)} />
        ))}
        {words.length === 0 && <BlankCard />}
      </span>
      <Icon name="next" />
      {taker ? <Animal animal={taker} /> : <Ornament name="waving-hand" class="animal" />}
    </div>
  );
  return (
    <div class={`promises${Math.max(gives.length, gets.length) > 1 ? " several" : ""}`}>
      {side(t("trading.give"), gives, theirs)}
      {side(t("trading.get"), gets, mine)}
    </div>
  );
}
