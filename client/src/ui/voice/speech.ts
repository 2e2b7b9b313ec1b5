/** The device's voices. Nothing here tells when speech ends, so play cannot come to wait for it. */
import { LANGUAGES, language } from "../../messages";
import { isMuted, onMuting } from "./mute";

export interface SpeechOptions {
  /** A word or phrase of the Trading Game: English whatever the interface's language, and slow. */
  english?: boolean;
  /** After what is being said, instead of cutting it short. */
  queue?: boolean;
}

const RATE = { prompt: 0.95, english: 0.78 };
// Apple lists joke voices among the real ones, and translates their names. Chrome gives only the name.
const NOVELTY_URI =
  /com\.apple\.(eloquence\.|speech\.synthesis\.voice\.(Albert|BadNews|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Fred|GoodNews|Hysterical|Junior|Kathy|Organ|Princess|Ralph|Trinoids|Whisper|Zarvox)\b)/;
const NOVELTY_NAME =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grand[mp]a|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
// Speech that lags further behind the screen than this is cut short.
const LONGEST_QUEUE = 6_000;
// Some engines never finish an utterance, so each is given this long before the next is forced through.
const ALLOWED = { atLeast: 1_000, eachLetter: 140 };
// Safari before 16 does not announce that its voices have arrived.
const VOICES_LOOKED_FOR = { every: 250, times: 20 };

const engine = (): SpeechSynthesis | undefined => window.speechSynthesis;

let unsaid: Array<[string, SpeechOptions]> = [];
/** What iOS may have dropped, as it does with no error before the first tap. Null once speech is known to be allowed. */
let unconfirmed: Array<[string, SpeechOptions]> | null = [];
let looking = 0;
let queueBegan = 0;
/** What the engine has been handed but has not begun, and when it should be done with all that it has. */
let unbegun: Array<[string, SpeechOptions]> = [];
let doneBy = 0;
let tellsOfBeginning = false;

const tagOf = (voice: SpeechSynthesisVoice) => voice.lang.toLowerCase().replace("_", "-");

function voiceFor(voices: SpeechSynthesisVoice[], english: boolean): SpeechSynthesisVoice | undefined {
  const wanted = english ? "en" : language;
  const merit = (voice: SpeechSynthesisVoice) =>
    (NOVELTY_URI.test(voice.voiceURI) || NOVELTY_NAME.test(voice.name) ? 0 : 8) +
    (voice.localService ? 4 : 0) +
    (tagOf(voice) === LANGUAGES[wanted].voice ? 2 : 0) +
    (voice.default ? 1 : 0);
  // A voice that is not local sends its text to the browser's maker, and a prompt can hold a child's name.
  return voices
    .filter((voice) => tagOf(voice).split("-")[0] === wanted && (english || voice.localService))
    .sort((one, other) => merit(other) - merit(one))[0];
}

export function say(text: string, manner: SpeechOptions = {}): void {
  const speaker = engine();
  if (!speaker || isMuted()) return;
  if (!manner.queue) unsaid = [];
  const voices = speaker.getVoices();
  if (voices.length === 0) {
    waitForVoices(text, manner);
    return;
  }

  if (!manner.queue || Date.now() - queueBegan > LONGEST_QUEUE) {
    speaker.cancel();
    queueBegan = Date.now();
    unbegun = [];
    doneBy = 0;
  }
  const voice = voiceFor(voices, manner.english ?? false);
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice;
  utterance.lang = voice.lang;
  utterance.rate = manner.english ? RATE.english : RATE.prompt;
  utterance.onerror = (event) => {
    if (event.error === "not-allowed" && !unconfirmed) unsaid = [[text, manner]];
  };
  if (unconfirmed) unconfirmed = [...(manner.queue ? unconfirmed.slice(-2) : []), [text, manner]];
  watchOver(utterance, [text, manner]);
  speaker.speak(utterance);
}

function watchOver(utterance: SpeechSynthesisUtterance, line: [string, SpeechOptions]): void {
  const [first, wait] = [doneBy === 0, Math.max(doneBy - Date.now(), ALLOWED.atLeast)];
  doneBy = Math.max(doneBy, Date.now()) + ALLOWED.atLeast + (ALLOWED.eachLetter * line[0].length) / utterance.rate;
  utterance.onstart = () => {
    tellsOfBeginning = true;
    unconfirmed = null;
    unbegun = unbegun.filter((other) => other !== line);
  };
  if (first) return;
  unbegun.push(line);
  setTimeout(() => {
    if (!tellsOfBeginning || !unbegun.includes(line)) return;
    for (const [place, [text, manner]] of unbegun.splice(0).entries()) say(text, { ...manner, queue: place > 0 });
  }, wait);
}

/** A prompt that left the screen before there was a voice for it is never said. */
export function withdraw(text: string): void {
  unsaid = unsaid.filter(([other]) => other !== text);
  unconfirmed &&= unconfirmed.filter(([other]) => other !== text);
}

export function stopSpeaking(): void {
  unsaid = [];
  unconfirmed &&= [];
  unbegun = [];
  engine()?.cancel();
}

function waitForVoices(text: string, manner: SpeechOptions): void {
  unsaid = [...unsaid.slice(-2), [text, manner]];
  let looks = 0;
  clearInterval(looking);
  looking = window.setInterval(() => {
    const arrived = (engine()?.getVoices().length ?? 0) > 0;
    if (arrived || ++looks >= VOICES_LOOKED_FOR.times) clearInterval(looking);
    if (arrived) catchUp();
  }, VOICES_LOOKED_FOR.every);
}

function catchUp(): void {
  for (const [text, manner] of unsaid.splice(0)) say(text, manner);
}

/** Browsers stay silent until the first tap, and iOS until something has been spoken during one. */
function unlock(): void {
  const speaker = engine();
  if (!speaker || isMuted()) return;
  window.removeEventListener("click", unlock, true);
  speaker.speak(new SpeechSynthesisUtterance(""));
  unsaid.unshift(...(unconfirmed ?? []));
  unconfirmed = null;
  catchUp();
}

window.addEventListener("click", unlock, true);
window.addEventListener("hashchange", stopSpeaking);
engine()?.addEventListener?.("voiceschanged", catchUp);
onMuting((muted) => muted && stopSpeaking());
// Chromium starts to load its voices only when first asked.
engine()?.getVoices();
