import type { Advice, Player, TradingScreen } from "../../backend/protocol";
import { t } from "../../messages";
import { RoundButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { keyed } from "../../ui/Hand";
import { Icon, Ornament } from "../../ui/Picture";
import { animalAt } from "../shared/players";
import { WordCard, wordIn } from "./cards";
import { SwapPreview } from "./SwapPreview";
import { usePrompt } from "./speaking";
import styles from "./Coach.module.css";

export function CoachButton({ onClick }: { onClick: () => void }) {
  return (
    <RoundButton class={styles.askCoach} aria-label={t("trading.coach.ask")} onClick={onClick}>
      <Ornament name="light-bulb" />
    </RoundButton>
  );
}

interface Props {
  seats: Player[];
  screen: TradingScreen;
  advice: Advice;
  onClose: () => void;
}

/** What the coach thinks of the swap on the table, or which one to ask for, and why. It speaks only when asked. */
export function Coach({ seats, screen, advice: { score, proposed, suggested }, onClose }: Props) {
  const verdict = proposed ?? suggested;
  const doubtful = proposed && !proposed.good;
  const opinion = proposed
    ? proposed.good
      ? t("trading.coach.good")
      : proposed.reason === "even"
        ? ""
        : t("trading.coach.bad")
    : t("trading.coach.suggested");
  const words = verdict ? `${opinion} ${t(`trading.coach.reasons.${verdict.reason}`)}`.trim() : t("trading.coach.keep");
  const change =
    verdict && verdict.score !== score ? t("trading.coach.change", { before: score, count: verdict.score }) : "";
  usePrompt(`${words} ${change}`.trim(), { atOnce: true });

  return (
    <Dialog title={t("trading.coach.title")} onClose={onClose}>
      <div class={styles.coaching}>
        <p>
          <Ornament name={!verdict ? "raised-hand" : doubtful ? "thinking-face" : "thumbs-up"} class={styles.picture} />
          {words}
        </p>
        {verdict ? (
          <SwapPreview
            screen={screen}
            gives={verdict.gives}
            gets={verdict.gets}
            mine={animalAt(seats, screen.market.seat ?? 0)}
            theirs={screen.talk ? animalAt(seats, screen.talk.partner) : undefined}
          />
        ) : (
          <div class={styles.keptCards}>
            {keyed(screen.market.hand).map(({ card, key }) => (
              <WordCard key={key} word={wordIn(screen, card)} class={styles.card} />
            ))}
          </div>
        )}
        <p class={styles.pointsAfter} role="img" aria-label={change || t("trading.points", { count: score })}>
          <Ornament name="glowing-star" class={styles.picture} />
          {score}
          {verdict && <Icon name="next" />}
          {verdict?.score}
        </p>
      </div>
    </Dialog>
  );
}
