/** A pupil's game as the tablet stores it. */
import { SIGNS } from "./codes";
import type { Link } from "./link";
import { handOf, type Play, START, type Swap } from "./play";

const FORMAT = 1;

export const stored = (play: Play, now: number) => ({ format: FORMAT, at: now, play });

/** `null` for what a later release stored, which is left alone. What is damaged starts afresh. */
export function revived(link: Link, kept: unknown): Play | null {
  const { format, play } = (kept ?? {}) as { format?: unknown; play: Play };
  if (typeof format === "number" && format > FORMAT) return null;
  try {
    return format === FORMAT && isSound(link, play) ? play : START;
  } catch {
    return START;
  }
}

function isSound(link: Link, play: Play): boolean {
  const { number, round, ended, offer, reply, rung } = play;
  const isPlace = (at: number, list: unknown[]) => Number.isInteger(at) && at in list;
  const isSwap = (swap: Swap) => isPlace(swap.give, link.cards) && isPlace(swap.get, link.cards);
  const isWith = ({ friend, swap }: { friend: number; swap: Swap | null }) =>
    link.numbers.includes(friend) && (swap === null || isSwap(swap));
  const held = (swap: Swap | null, round: number, upTo: number) =>
    !swap || handOf(link, { ...play, round, ended: ended.slice(0, upTo) }).includes(swap.give);
  return (
    (number === null || link.numbers.includes(number)) &&
    isPlace(round, link.deals) &&
    ended.every((each, at) => isWith(each) && held(each.swap, each.round, at)) &&
    (offer === null || (isWith(offer) && isSwap(offer.swap) && held(offer.swap, round, ended.length))) &&
    (reply === null || (isWith(reply) && reply.code.every((sign) => SIGNS.includes(sign)))) &&
    rung.every(({ counted }) => counted === null || Number.isInteger(counted))
  );
}
