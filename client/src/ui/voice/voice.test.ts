/** Against stand-ins that behave as WebKit does on iOS. */
import { h, render } from "preact";
import { act } from "preact/test-utils";
import { afterEach, expect, test, vi } from "vitest";

type Utterance = { text: string; voice?: { name: string }; onstart?(): void };

const voice = (name: string, voiceURI: string) => ({ name, voiceURI, lang: "en-US", localService: true });
const SAMANTHA = voice("Samantha", "com.apple.voice.compact.en-US.Samantha");

let tapping = false;

function tap() {
  tapping = true;
  window.dispatchEvent(new Event("click"));
  tapping = false;
}

/** With `allowed` false it is silent, with no error, until something is spoken during a tap. */
async function speaking(allowed: boolean, voices = [SAMANTHA]) {
  const heard: Utterance[] = [];
  vi.stubGlobal(
    "SpeechSynthesisUtterance",
    class {
      constructor(readonly text: string) {}
    },
  );
  vi.stubGlobal("speechSynthesis", {
    getVoices: () => voices,
    cancel() {},
    speak(utterance: Utterance) {
      allowed ||= tapping;
      if (!allowed || !utterance.text) return;
      heard.push(utterance);
      utterance.onstart?.();
    },
  });
  vi.resetModules();
  return { heard, ...(await import("./speech")) };
}

afterEach(() => {
  tap();
  vi.unstubAllGlobals();
});

test("prompts that were dropped before the first tap are said at it, if they are still shown", async () => {
  const { heard, say, withdraw } = await speaking(false);
  say("Welcome", { english: true });
  say("Your turn", { english: true });
  say("Gone", { english: true, queue: true });
  say("Tap a card", { english: true, queue: true });
  withdraw("Gone");
  expect(heard).toEqual([]);
  tap();
  tap();
  expect(heard.map(({ text }) => text)).toEqual(["Your turn", "Tap a card"]);
});

test("a prompt that was heard before the first tap is not said again", async () => {
  const { heard, say } = await speaking(true);
  say("Your turn", { english: true });
  tap();
  expect(heard).toHaveLength(1);
});

test.each([
  voice("道化", "com.apple.speech.synthesis.voice.Hysterical"),
  voice("Buenas noticias", "urn:moz-tts:osx:com.apple.speech.synthesis.voice.GoodNews"),
  voice("Abuela", "com.apple.eloquence.en-US.Grandma"),
  voice("Bad News", "Bad News"),
])("$name does not model English", async (joke) => {
  const { heard, say } = await speaking(true, [joke, SAMANTHA]);
  say("apple", { english: true });
  expect(heard[0]?.voice).toBe(SAMANTHA);
});

test("a tap is asked for until the bell can ring, which it then does in Silent Mode too", async () => {
  const audioSession = { type: "auto" };
  const contexts: Audio[] = [];
  class Audio {
    state = "suspended";
    onstatechange = () => {};
    constructor() {
      contexts.push(this);
    }
    async resume() {
      if (tapping) this.become("running");
    }
    become(state: string) {
      this.state = state;
      this.onstatechange();
    }
  }
  vi.stubGlobal("AudioContext", Audio);
  vi.stubGlobal("navigator", { audioSession, languages: ["en"] });
  vi.resetModules();
  const { useSoundAwaitsTap } = await import("./sounds");
  const page = document.createElement("div");
  const Probe = () => h("p", null, `${useSoundAwaitsTap()}`);
  act(() => render(h(Probe, null), page));
  expect(page.textContent).toBe("true");
  act(tap);
  expect([page.textContent, audioSession.type]).toEqual(["false", "playback"]);
  act(() => contexts[0]?.become("interrupted"));
  expect(page.textContent).toBe("true");
});
