import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../locales";
import type { Line, Player, SayReply, TalkView, TradingScreen } from "../net/protocol";
import type { Send } from "../net/useRoom";
import { animalAt, nameAt } from "../screens/words";
import { useSettled } from "../ui/controls";
import { BlankCard, keyed } from "../ui/Hand";
import { Animal, Icon, Ornament, Picture } from "../ui/Picture";
import { Dots, Speech } from "../ui/Speech";
import { Crossed, evenRows, type Valued, WordCard, wordIn, wordsIn } from "./cards";
import type { Cue } from "./perform";

const REPLIES = ["ok", "no-thanks", "dont-have"] as const;
const LINES_SHOWN = 6;

interface Props {
  seats: Player[];
  screen: TradingScreen;
  talk: TalkView;
  cue: Cue | null;
  send: Send;
}

export function Talk({ seats, screen, talk, cue, send }: Props) {
  const seat = screen.market.seat ?? 0;
  const partner = animalAt(seats, talk.partner);
  const myMove = talk.may_want || talk.must_answer || talk.may_confirm;
  const said = talk.lines.map((line, at) => ({ line, at })).slice(-LINES_SHOWN);
  const fromPartner = (key: string, words: ComponentChildren) => (
    <Speech key={key} animal={partner}>
      {words}
    </Speech>
  );

  return (
    <div class={`talk hue-${talk.partner % 7}`}>
      <i class="awning" />
      <div class="talk-head">
        <h2 data-spot="partner">
          <Animal animal={partner} />
          {t.animal(partner)}
        </h2>
        <button type="button" class="button" disabled={cue !== null} onClick={() => send({ kind: "leave", seat })}>
          <Ornament name="waving-hand" />
          {t.trading.bye}
        </button>
      </div>
      <div class="lines" role="log">
        <div>
          {talk.lines.length < LINES_SHOWN && fromPartner("hello", t.trading.hello)}
          {said.map(({ line, at }) => (
            <Speech key={at} animal={animalAt(seats, line.seat)} side={line.seat === seat ? "right" : "left"}>
              <Phrase phrase={line.phrase} word={wordIn(screen, line.word)} />
            </Speech>
          ))}
          {cue
            ? fromPartner(cue, cue === "bye" ? t.trading.bye : t.trading.thanks)
            : !myMove && fromPartner("dots", <Dots label={t.trading.waiting(nameAt(seats, talk.partner))} />)}
        </div>
      </div>
      <div class="choices">
        {!cue && <Choices key={talk.lines.length} screen={screen} talk={talk} seat={seat} send={send} />}
      </div>
    </div>
  );
}

function Phrase({ phrase, word }: { phrase: Line["phrase"]; word: Valued }) {
  const [text, picture] = {
    want: [t.trading.want(word.spoken), word.picture && <Picture key="" name={word.picture} />],
    ok: [t.trading.ok, <Ornament key="" name="thumbs-up" />],
    "no-thanks": [t.trading.noThanks, <Ornament key="" name="raised-hand" />],
    "dont-have": [t.trading.dontHave(word.spoken), <Crossed key="" word={word} />],
  }[phrase];
  return (
    <>
      <span lang="en">{text}</span>
      {picture}
    </>
  );
}

function Choices({ screen, talk, seat, send }: { screen: TradingScreen; talk: TalkView; seat: number; send: Send }) {
  const [wantsMore, setWantsMore] = useState(false);
  const [slip, setSlip] = useState("");
  const settled = useSettled(300);
  const question = talk.lines[talk.lines.length - 1];

  if (talk.must_answer && question) {
    const word = wordIn(screen, question.word);
    const answer = async (reply: SayReply["reply"]) => {
      const refusal = await send({ kind: "answer", seat, reply });
      if (refusal?.code === "does-have") setSlip(t.trading.doesHave(word.spoken));
      if (refusal?.code === "cannot-give") setSlip(t.trading.cannotGive(word.spoken));
    };
    return (
      <>
        {slip ? (
          <p class="prompt nearly" role="status">
            <Ornament name="backhand-index-pointing-down" />
            {slip}
          </p>
        ) : (
          <Promises screen={screen} talk={talk} />
        )}
        <div class="replies">
          {REPLIES.map((reply) => (
            <button
              type="button"
              key={reply}
              class={`button ${reply}`}
              disabled={!settled}
              onClick={() => answer(reply)}
            >
              <Phrase phrase={reply} word={word} />
            </button>
          ))}
        </div>
      </>
    );
  }

  if (talk.may_confirm && !wantsMore) {
    return (
      <>
        <Promises screen={screen} talk={talk} />
        <div class="side-by-side">
          {talk.gives.length < screen.market.hand.length && (
            <button type="button" class="button quiet" disabled={!settled} onClick={() => setWantsMore(true)}>
              <Icon name="plus" />
              {t.trading.oneMore}
            </button>
          )}
          <button
            type="button"
            class="button primary big"
            disabled={!settled}
            onClick={() => send({ kind: "confirm", seat })}
          >
            <Icon name="swap" />
            {t.trading.swap}
          </button>
        </div>
      </>
    );
  }

  // Once the viewer has confirmed an even swap, only the partner's answer is awaited.
  const confirmed = talk.gives.length > 0 && talk.gives.length === talk.gets.length && !talk.may_confirm;
  if (!talk.may_want || confirmed) return <Promises screen={screen} talk={talk} />;

  const words = wordsIn(screen);
  return (
    <fieldset class="wishes">
      <legend lang="en">{t.trading.wantBlank}</legend>
      <div class={words.length > 10 ? "many" : ""} style={evenRows(words.length)}>
        {words.map((word) => (
          <button
            type="button"
            key={word.word}
            aria-label={t.trading.want(word.spoken)}
            disabled={!settled}
            onClick={() => send({ kind: "want", seat, word: word.word })}
          >
            <WordCard word={word} />
          </button>
        ))}
        {wantsMore && (
          <button type="button" class="round" aria-label={t.close} onClick={() => setWantsMore(false)}>
            <Icon name="close" />
          </button>
        )}
      </div>
    </fieldset>
  );
}

/** The cards promised so far, each way. */
function Promises({ screen, talk }: { screen: TradingScreen; talk: TalkView }) {
  if (talk.gives.length + talk.gets.length === 0) return null;
  const side = (label: string, words: string[]) => (
    <div>
      <small>{label}</small>
      {keyed(words).map(({ card, key }) => (
        <WordCard key={key} word={wordIn(screen, card)} />
      ))}
      {words.length === 0 && <BlankCard />}
    </div>
  );
  return (
    <div class="promises">
      {side(t.trading.give, talk.gives)}
      <Icon name="swap" />
      {side(t.trading.get, talk.gets)}
    </div>
  );
}
