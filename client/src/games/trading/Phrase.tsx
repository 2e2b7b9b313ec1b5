import type { Line, TradingScreen } from "../../backend/protocol";
import { Ornament, Picture } from "../../ui/Picture";
import { Crossed, wordIn } from "./cards";
import { COURTESIES, lineFor } from "./phrases";

/** A line of the conversation, or one of the courtesies around it, which the rules do not record. */
export interface Saying {
  phrase: Line["phrase"] | "opener" | keyof typeof COURTESIES;
  word: string;
}

const LINES = { want: "request", ok: "give", "no-thanks": "keep", "dont-have": "lack" } as const;

const isRecorded = (phrase: Saying["phrase"]): phrase is Line["phrase"] => phrase in LINES;

export function textOf({ script }: TradingScreen, { phrase, word }: Saying): string {
  if (isRecorded(phrase)) return lineFor(script, LINES[phrase], word);
  return phrase === "opener" ? script.lines.opener : COURTESIES[phrase];
}

const SIGNS = {
  ok: "thumbs-up",
  "no-thanks": "raised-hand",
  opener: "speech-balloon",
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
