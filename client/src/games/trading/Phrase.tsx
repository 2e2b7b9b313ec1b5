import type { Line, TradingScreen } from "../../backend/protocol";
import { Ornament, Picture } from "../../ui/Picture";
import { Crossed, wordIn } from "./cards";
import { PHRASES } from "./phrases";

/** A line of the conversation, or one of the courtesies around it, which the rules do not record. */
export interface Saying {
  phrase: Line["phrase"] | "hello" | "here-you-are" | "thanks" | "bye";
  word: string;
}

/** A class says "please", as its projector taught. */
export function textOf(screen: TradingScreen, { phrase, word }: Saying): string {
  const { spoken } = wordIn(screen, word);
  return {
    want: (screen.in_class ? PHRASES.wantPlease : PHRASES.want)(spoken),
    ok: PHRASES.ok,
    "no-thanks": PHRASES.noThanks,
    "dont-have": PHRASES.dontHave(spoken),
    hello: PHRASES.hello,
    "here-you-are": PHRASES.hereYouAre,
    thanks: PHRASES.thanks,
    bye: PHRASES.bye,
  }[phrase];
}

const SIGNS = {
  ok: "thumbs-up",
  "no-thanks": "raised-hand",
  hello: "handshake",
  "here-you-are": "wrapped-gift",
  thanks: "sparkles",
  bye: "waving-hand",
} as const;

export function Phrase({ screen, saying }: { screen: TradingScreen; saying: Saying }) {
  const [{ phrase }, word] = [saying, wordIn(screen, saying.word)];
  return (
    <>
      <span lang="en">{textOf(screen, saying)}</span>
      {phrase === "want" ? (
        word.picture && <Picture name={word.picture} />
      ) : phrase === "dont-have" ? (
        <Crossed word={word} />
      ) : (
        <Ornament name={SIGNS[phrase]} />
      )}
    </>
  );
}
