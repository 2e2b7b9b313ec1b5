// "I don't have to swim" would mean something else.
const asNoun = (spoken: string) => spoken.replace(/^to (.+)/i, "“$1”");

/** What is said in the Trading Game. It is English whatever the interface's language, so no other catalog has it. */
export const PHRASES = {
  hello: "Hello!",
  want: (spoken: string) => `I want ${spoken}.`,
  wantPlease: (spoken: string) => `I want ${spoken}, please.`,
  wantBlank: "I want…",
  ok: "OK",
  noThanks: "No, thanks",
  dontHave: (spoken: string) => `I don't have ${asNoun(spoken)}.`,
  hereYouAre: "Here you are.",
  thanks: "Thank you!",
  bye: "Bye!",
  blank: "___",
};
