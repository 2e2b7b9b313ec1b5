/** What the screens of the pupil's page share. */
import type { ComponentChildren } from "preact";
import { t } from "../../../messages";
import { classes } from "../../../ui/classes";
import { Icon, Ornament } from "../../../ui/Picture";
import { useKeyboardLead } from "../../../ui/useKeyboardLead";
import { useSecondTap } from "../../../ui/useSecondTap";
import { type Valued, WordCard } from "../cards";
import { usePrompt } from "../speaking";
import type { Link } from "./link";
import type { Play, Swap } from "./play";
import type { Act } from "./usePlay";
import textStyles from "../../../ui/text.module.css";
import styles from "./parts.module.css";

export interface Game {
  link: Link;
  play: Play;
  act: Act;
}

export function wordOf({ link, play }: Game, card: number): Valued {
  const { word = "", picture = null, hint = null } = link.cards[card] ?? {};
  return { word, spoken: word, picture, hint, copies: null, forms: null, points: link.deals[play.round]?.values[card] };
}

/** One thing to do. Give each a key, so that the second half of a double tap does not land on the next. */
export function Step({ children, class: kind }: { children: ComponentChildren; class?: string }) {
  useKeyboardLead(null, "[data-spot=step] :is(fieldset, ul) button", "[data-spot=step]");
  return (
    <div class={classes(styles.step, kind)} data-spot="step" onClickCapture={useSecondTap()}>
      {children}
    </div>
  );
}

export function Panel({ children, class: kind }: { children: ComponentChildren; class?: string }) {
  return <div class={classes(styles.panel, kind)}>{children}</div>;
}

/** Shown and spoken. */
export function Prompt({ text, children }: { text: string; children?: ComponentChildren }) {
  usePrompt(text, { atOnce: true });
  return (
    <h2 class={styles.prompt}>
      {children}
      <span>{text}</span>
    </h2>
  );
}

/** A pupil's number looks the same on her own screen as on her friend's. */
export function Tag({ number, class: kind }: { number: number; class?: string }) {
  return (
    <b class={classes(styles.tag, [6, 9].includes(number) && styles.underlined, kind)} data-hue={number % 7}>
      {number}
    </b>
  );
}

interface TagsProps {
  label: string;
  numbers: number[];
  dim?: (number: number) => boolean;
  onPick: (number: number) => void;
}

export function Tags({ label, numbers, dim, onPick }: TagsProps) {
  return (
    <fieldset class={styles.tags} aria-label={label}>
      {numbers.map((number) => (
        <button type="button" key={number} onClick={() => onPick(number)}>
          <Tag number={number} class={classes(dim?.(number) && styles.dim)} />
        </button>
      ))}
    </fieldset>
  );
}

/** The two cards, each pointing to whoever gets it. Their values are left off, since a reply can outlast its round. */
export function Traded({ game, friend, swap }: { game: Game; friend: number; swap: Swap }) {
  const side = (label: string, card: number, taker: number) => (
    <span>
      <span class={textStyles.screenReaderOnly}>{label}</span>
      <WordCard word={{ ...wordOf(game, card), points: undefined }} class={styles.card} />
      <Icon name="next" />
      <Tag number={taker} />
    </span>
  );
  return (
    <p class={styles.traded}>
      {side(t("trading.give"), swap.give, friend)}
      {side(t("trading.get"), swap.get, game.play.number ?? 0)}
    </p>
  );
}

export const StopHand = () => <Ornament name="raised-hand" class={styles.stopHand} />;
