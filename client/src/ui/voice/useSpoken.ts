import { useEffect } from "preact/hooks";
import { type SpeechOptions, say, withdraw } from "./speech";

/** The prompts on screen, in the order in which they appeared. */
const prompts = new Set<{ text: string; english?: boolean }>();

/** Speaks a prompt when it appears or changes, and again on request while it is shown. */
export function useSpoken(text: string | null, { english, queue }: SpeechOptions = {}): void {
  useEffect(() => {
    if (!text) return;
    const prompt = { text, english };
    prompts.add(prompt);
    say(text, { english, queue });
    return () => {
      prompts.delete(prompt);
      withdraw(text);
    };
  }, [text, english]);
}

export const sayAgain = () => sayPrompts(false);

/** With `queue`, after what is being said. */
export function sayPrompts(queue: boolean): void {
  for (const [place, { text, english }] of Array.from(prompts).entries())
    say(text, { english, queue: queue || place > 0 });
}
