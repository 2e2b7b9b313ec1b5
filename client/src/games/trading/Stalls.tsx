import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Player, TradingScreen } from "../../backend/protocol";
import type { Send } from "../../backend/useRoom";
import { t } from "../../messages";
import { classes } from "../../ui/classes";
import { HoldButton } from "../../ui/controls";
import { Animal, Ornament } from "../../ui/Picture";
import { useKeyboardLead } from "../../ui/useKeyboardLead";
import { animalAt, nameAt } from "../shared/players";
import { TeamMark } from "../shared/TeamMark";
import { Coin, Crossed, teamOf, WordMark, wordIn, wordsIn } from "./cards";
import { usePrompt } from "./speaking";
import sceneryStyles from "../../ui/scenery.module.css";
import textStyles from "../../ui/text.module.css";
import styles from "./Stalls.module.css";

export interface SceneProps {
  seats: Player[];
  screen: TradingScreen;
  send: Send;
  /** The button that asks the coach, where that is allowed. */
  coach: ComponentChildren;
}

/** One child among bots, each at a stall. */
export function Market({ seats, screen, lacked, send, coach }: SceneProps & { lacked: Map<number, string> }) {
  const { seat, partners, hand } = screen.market;
  const [busy, setBusy] = useState<number | null>(null);
  const allAlike = new Set(hand).size === 1;
  const prompt = allAlike
    ? t("trading.fullHand")
    : busy === null
      ? t("trading.choose")
      : t("trading.busy", { name: nameAt(seats, busy) });
  usePrompt(prompt, { atOnce: busy !== null });
  useKeyboardLead(null, "[data-spot=stalls] button:not([data-busy])", "[data-spot=stalls]");

  useEffect(() => {
    if (busy !== null && partners[busy] === null) setBusy(null);
  }, [busy, partners]);

  async function goUpTo(partner: number) {
    const refusal = await send({ kind: "meet", seat: seat ?? 0, partner });
    if (refusal?.code === "busy" && refusal.details.seat === partner) setBusy(partner);
  }

  return (
    <div class={styles.market}>
      <div class={styles.prompting}>
        <p class={classes(textStyles.prompt, styles.prompt, busy !== null && textStyles.nearly)}>
          {allAlike ? (
            <Ornament name="glowing-star" />
          ) : (
            <Ornament name="backhand-index-pointing-down" class={textStyles.pointing} />
          )}
          {prompt}
        </p>
        {coach}
      </div>
      {allAlike && (
        <div class={styles.ringEarly}>
          <Ornament name="bell" class={styles.picture} />
          <HoldButton label={t("common.menu.ring")} onHeld={() => send({ kind: "finish" })} />
        </div>
      )}
      <Stalls seats={seats} screen={screen} lacked={lacked} onTap={goUpTo} />
      <Prices screen={screen} />
    </div>
  );
}

interface StallsProps {
  seats: Player[];
  screen: TradingScreen;
  lacked?: Map<number, string>;
  onTap: (seat: number) => void;
}

/** The bots, and who is talking to whom. A class is not told whom, so there a busy bot is its own partner. */
export function Stalls({ seats, screen, lacked, onTap }: StallsProps) {
  const { seat, partners } = screen.market;
  const bots = seats.flatMap(({ bot }, at) => (bot && at !== seat ? [at] : []));
  return (
    <div class={classes(styles.stalls, bots.length > 12 && styles.many)} data-spot="stalls">
      {bots.map((at) => {
        const [partner, name, missing] = [partners[at] ?? null, nameAt(seats, at), lacked?.get(at)];
        const taken = (whom: number) =>
          whom === at ? t("trading.busy", { name }) : t("trading.talking", { name, partner: nameAt(seats, whom) });
        return (
          <button
            type="button"
            key={at}
            data-hue={at % 7}
            class={styles.stall}
            data-busy={partner !== null || undefined}
            aria-label={partner === null ? t("trading.talkTo", { name }) : taken(partner)}
            onClick={() => onTap(at)}
            data-spot={`seat-${at}`}
          >
            <i class={classes(sceneryStyles.awning, styles.awning)} />
            <Animal animal={animalAt(seats, at)} class={styles.animal} />
            <span class={styles.sign}>{name}</span>
            <TeamMark team={teamOf(screen, at)} class={styles.teamMark} />
            {missing && (
              <span class={styles.lacked}>
                <Crossed word={wordIn(screen, missing)} />
              </span>
            )}
            {partner !== null && (
              <span class={styles.visitor}>
                {partner === at ? (
                  <Ornament name="speech-balloon" class={styles.animal} />
                ) : (
                  <Animal animal={animalAt(seats, partner)} class={styles.animal} />
                )}
              </span>
            )}
          </button>
        );
      })}
    </div>
  );
}

export function Prices({ screen }: { screen: TradingScreen }) {
  const shown = wordsIn(screen).filter(({ points }) => screen.words.length <= 10 || points !== 1);
  return shown.length === 0 ? null : (
    <ul class={styles.prices} aria-label={t("trading.board")}>
      {shown.map((word) => (
        <li key={word.word}>
          <WordMark word={word} />
          <Coin points={word.points ?? 0} class={styles.coin} />
        </li>
      ))}
    </ul>
  );
}
