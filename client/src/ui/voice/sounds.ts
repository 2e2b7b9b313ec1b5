/** Soft sounds, made on the spot so that there is nothing to download. */
import { useEffect, useState } from "preact/hooks";
import { isMuted, useMuted } from "./mute";

/** A note's pitch in hertz, and its start and length in seconds. */
type Note = [pitch: number, start: number, length: number];

const tune = (gap: number, length: number, ...pitches: number[]): Note[] =>
  pitches.map((pitch, place) => [pitch, place * gap, length]);

const SOUNDS = {
  card: tune(0, 0.09, 660),
  draw: tune(0.07, 0.14, 330, 494),
  lay: tune(0.09, 0.3, 523, 659, 784),
  oops: tune(0.14, 0.22, 440, 392),
  swap: tune(0.1, 0.22, 587, 880),
  bell: [...tune(0, 1.4, 1047, 2093), ...tune(0.35, 1.4, 1319, 1047)],
  win: tune(0.13, 0.5, 523, 659, 784, 1047),
};
const LOUDNESS = 0.09;

const Context = window.AudioContext ?? (window as { webkitAudioContext?: typeof AudioContext }).webkitAudioContext;
const followers = new Set<(running: boolean) => void>();

let audio: AudioContext | undefined;

const isRunning = () => audio?.state === "running";

export function sound(name: keyof typeof SOUNDS): void {
  // A context that is not running would keep the notes, and play them all at once later.
  if (audio?.state !== "running" || isMuted()) return;
  for (const [pitch, start, length] of SOUNDS[name]) {
    const [tone, fade, at] = [audio.createOscillator(), audio.createGain(), audio.currentTime + start];
    tone.frequency.value = pitch;
    fade.gain.setValueAtTime(0, at);
    fade.gain.linearRampToValueAtTime(LOUDNESS, at + 0.012);
    fade.gain.exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(fade).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}

/** Audio may start only during a tap, and a tablet stops it again whenever it sleeps. */
function wake(): void {
  if (!Context || isMuted()) return;
  // Or else iOS takes these for a game's background sounds, which Silent Mode mutes.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = "playback";
  audio ??= new Context();
  audio.onstatechange = tellFollowers;
  if (!isRunning()) audio.resume().catch(() => undefined);
  tellFollowers();
}

function tellFollowers(): void {
  for (const follow of followers) follow(isRunning());
}

/** Whether sounds are wanted, but would be lost until someone taps. */
export function useSoundAwaitsTap(): boolean {
  const [running, follow] = useState(isRunning);
  useEffect(() => {
    followers.add(follow);
    follow(isRunning());
    return () => void followers.delete(follow);
  }, []);
  return !useMuted() && Boolean(Context) && !running;
}

window.addEventListener("click", wake);
window.addEventListener("keydown", wake);
