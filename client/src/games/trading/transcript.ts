import type { Script, TalkView } from "../../backend/protocol";
import type { Saying } from "./Phrase";
import type { Cue } from "./perform";
import { handsOver } from "./phrases";

type Said = Saying & { seat: number };

/** Everything said so far, from "Hello!" to "Thank you!". */
export function transcriptOf(
  script: Script,
  talk: TalkView,
  seat: number,
  confirmed: boolean,
  cue: Cue | null,
): Said[] {
  const by = (speaker: number, phrase: Saying["phrase"]) => ({ seat: speaker, phrase, word: "" });
  const openerTo = (asker: number) => (script.lines.opener ? [by(asker === seat ? talk.partner : seat, "opener")] : []);
  const requestIsNext = !confirmed && !talk.may_confirm && talk.lines[talk.lines.length - 1]?.phrase !== "want";
  return [
    by(talk.partner, "hello"),
    ...talk.lines.flatMap((line) => (line.phrase === "want" ? [...openerTo(line.seat), line] : [line])),
    ...(requestIsNext ? openerTo(talk.may_want ? seat : talk.partner) : []),
    ...((confirmed || cue === "thanks") && !handsOver(script) ? [by(seat, "here-you-are")] : []),
    ...(cue === "thanks" ? [by(seat, "thanks")] : cue === "bye" ? [by(talk.partner, "bye")] : []),
  ];
}
