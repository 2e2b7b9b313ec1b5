import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../../backend/remembered";

const listeners = new Set<(muted: boolean) => void>();

export const isMuted = () => recall("muted") === true;

export function setMuted(muted: boolean): void {
  remember("muted", muted);
  for (const listener of listeners) listener(muted);
}

export function onMuting(listener: (muted: boolean) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useMuted(): boolean {
  const [muted, follow] = useState(isMuted);
  useEffect(() => onMuting(follow), []);
  return muted;
}
