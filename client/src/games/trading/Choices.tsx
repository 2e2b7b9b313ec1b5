/** What a pupil can say next. */
import { useState } from "preact/hooks";
import type { SayReply, TalkView } from "../../backend/protocol";
import { t } from "../../messages";
import { Button, RoundButton } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { useSettled } from "../../ui/controls";
import { Icon, Ornament } from "../../ui/Picture";
import { useKeyboardLead } from "../../ui/useKeyboardLead";
import { sound } from "../../ui/voice";
import { animalAt, nameAt } from "../shared/players";
import { evenRows, WordCard, WordMark, wordIn, wordsIn } from "./cards";
import { Phrase, textOf } from "./Phrase";
import { elided } from "./phrases";
import type { SceneProps } from "./Stalls";
import { SwapPreview } from "./SwapPreview";
import { Heard, usePrompt } from "./speaking";
import formStyles from "../../ui/forms.module.css";
import textStyles from "../../ui/text.module.css";
import styles from "./Choices.module.css";

const REPLIES = ["ok", "no-thanks", "dont-have"] as const;
// In letters.
const [SHORT_REPLY, LONG_REPLY] = [8, 40];
const SLIPS = { "does-have": "doesHave", "cannot-give": "cannotGive" } as const;

type Props = Omit<SceneProps, "coach"> & { talk: TalkView; confirmed: boolean };

const Finger = () => <Ornament name="backhand-index-pointing-down" class={textStyles.pointing} />;

export function Choices({ seats, screen, talk, confirmed, send }: Props) {
  const [wantsMore, setWantsMore] = useState(false);
  const [slip, setSlip] = useState<(typeof SLIPS)[keyof typeof SLIPS] | null>(null);
  const settled = useSettled(300);
  const seat = screen.market.seat ?? 0;
  const asked = talk.must_answer ? talk.lines[talk.lines.length - 1]?.word : undefined;
  const confirming = talk.may_confirm && !wantsMore;
  const task = asked ? "pickReply" : confirming ? "confirm" : talk.may_want && !confirmed ? "pickWish" : null;
  const listen = talk.lines.length === 0 ? t("trading.listenTo", { name: nameAt(seats, talk.partner) }) : null;
  const prompt = task ? t(`trading.${slip ?? task}`) : listen;
  usePrompt(prompt, { atOnce: slip !== null });
  useKeyboardLead(`${task} ${settled}`, "[data-spot=choices] fieldset button, [data-spot=swap]");

  const promises = talk.gives.length + talk.gets.length > 0 && (
    <SwapPreview screen={screen} {...talk} mine={animalAt(seats, seat)} theirs={animalAt(seats, talk.partner)} />
  );

  async function answer(reply: SayReply["reply"]) {
    const slipped = SLIPS[(await send({ kind: "answer", seat, reply }))?.code as keyof typeof SLIPS];
    if (!slipped) return;
    sound("oops");
    setSlip(slipped);
  }

  if (asked) {
    const longest = Math.max(...REPLIES.map((phrase) => textOf(screen, { phrase, word: asked }).length));
    const even = screen.script.lines.give.length > SHORT_REPLY;
    return (
      <>
        {slip ? (
          <p class={classes(textStyles.prompt, styles.prompt, textStyles.nearly)}>
            <Ornament name="eyes" />
            <WordMark word={wordIn(screen, asked)} />
            {prompt}
          </p>
        ) : (
          promises || (
            <p class={classes(textStyles.prompt, styles.prompt)}>
              <Finger />
              {prompt}
            </p>
          )
        )}
        <fieldset
          class={classes(styles.replies, even && styles.even, even && longest > LONG_REPLY && styles.small)}
          aria-label={t("trading.pickReply")}
        >
          {REPLIES.map((reply) => (
            <Button
              key={reply}
              class={classes(styles.button, reply === "ok" ? styles.ok : reply === "no-thanks" && styles.noThanks)}
              disabled={!settled}
              onClick={() => answer(reply)}
            >
              <Phrase screen={screen} saying={{ phrase: reply, word: asked }} />
            </Button>
          ))}
        </fieldset>
      </>
    );
  }

  if (task === "confirm") {
    return (
      <>
        {promises}
        <div class={classes(formStyles.sideBySide, styles.sideBySide)}>
          {talk.gives.length < screen.market.hand.length && (
            <Button quiet class={styles.quiet} disabled={!settled} onClick={() => setWantsMore(true)}>
              <Icon name="plus" />
              {t("trading.oneMore")}
            </Button>
          )}
          <Button
            primary
            big
            class={styles.big}
            disabled={!settled}
            data-spot="swap"
            onClick={() => send({ kind: "confirm", seat })}
          >
            <Icon name="swap" />
            {t("trading.swap")}
          </Button>
        </div>
      </>
    );
  }

  if (!task) {
    return listen ? (
      <p class={classes(textStyles.prompt, styles.prompt)}>
        <Ornament name="ear" />
        {listen}
      </p>
    ) : (
      promises || null
    );
  }

  const words = wordsIn(screen);
  return (
    <fieldset class={styles.wishes}>
      {wantsMore && <Heard text={screen.script.lines.opener} english atOnce />}
      <legend lang="en">
        <Finger />
        {elided(screen.script.lines.request)}
        <Ornament name="red-heart" />
      </legend>
      <div class={classes(words.length > 10 && styles.many)} style={evenRows(words.length)}>
        {words.map((word) => (
          <button
            type="button"
            key={word.word}
            aria-label={`${textOf(screen, { phrase: "want", word: word.word })} ${t("trading.points", { count: word.points ?? 0 })}`}
            disabled={!settled}
            onClick={() => send({ kind: "want", seat, word: word.word })}
          >
            <WordCard word={word} />
          </button>
        ))}
        {wantsMore && (
          <RoundButton aria-label={t("common.close")} onClick={() => setWantsMore(false)}>
            <Icon name="close" />
          </RoundButton>
        )}
      </div>
    </fieldset>
  );
}
