/** Reads the series of choices that games/trading/link/digits.py writes. */

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE = DIGITS.length;
const HEAD = 3;
const CHECK_DIGITS = 5;
const LONGEST = 2_800;
const LONGEST_TEXT = 400;
const PLAIN = "abcdefghijklmnopqrstuvwxyz -";
/** The first code point and the size of each alphabet after the plain one. */
const RANGES = [
  [0x20, 0xe0],
  [0x3000, 0x100],
  [0, 0x10000],
  [0, 0x110000],
] as const;

export type Fault = "missing" | "cut" | "mistyped" | "tooLong" | "later";

export class BadLink extends Error {
  fault: Fault;

  constructor(fault: Fault) {
    super(fault);
    this.fault = fault;
  }
}

export function crc32(text: string): number {
  let sum = ~0;
  for (let at = 0; at < text.length; at++) {
    sum ^= text.charCodeAt(at);
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return ~sum >>> 0;
}

const numberIn = (text: string) =>
  Array.from(text).reduce((sum, digit) => sum * BigInt(BASE) + BigInt(DIGITS.indexOf(digit)), BigInt(0));

/** Every version has this envelope. What an app has put after the link, such as a full stop, is left out. */
export function unsealed(fragment: string): { version: number; sealed: string; reader: Reader } {
  if (fragment.length > 2 * LONGEST) throw new BadLink("tooLong");
  const sealed = /^[0-9A-Za-z]*/.exec(fragment)?.[0] ?? "";
  if (!fragment) throw new BadLink("missing");
  if (sealed.length > LONGEST) throw new BadLink("tooLong");
  const end = HEAD + Number(numberIn(sealed.slice(1, HEAD)));
  if (sealed.length < end + CHECK_DIGITS) throw new BadLink(sealed ? "cut" : "mistyped");
  const check = crc32(sealed.slice(0, end)) % BASE ** CHECK_DIGITS;
  if (sealed.length > end + CHECK_DIGITS || BigInt(check) !== numberIn(sealed.slice(end)))
    throw new BadLink("mistyped");
  return { version: DIGITS.indexOf(sealed.charAt(0)), sealed, reader: new Reader(numberIn(sealed.slice(HEAD, end))) };
}

/** Each method throws `BadLink` for what no writer would have written. */
export class Reader {
  private rest: bigint;

  constructor(number: bigint) {
    this.rest = number;
  }

  choice(among: number): number {
    if (among < 1 || this.rest < among) throw new BadLink("mistyped");
    const chosen = Number(this.rest % BigInt(among));
    this.rest /= BigInt(among);
    return chosen;
  }

  flag(): boolean {
    return this.choice(2) === 1;
  }

  count(most: number): number {
    let span = 1;
    while (span <= most + 1 && this.flag()) span *= 2;
    const number = span - 1 + this.choice(span);
    if (number > most) throw new BadLink("mistyped");
    return number;
  }

  text(): string {
    const range = RANGES[this.choice(1 + RANGES.length) - 1];
    const letter = () =>
      range ? String.fromCodePoint(range[0] + this.choice(range[1])) : PLAIN.charAt(this.choice(PLAIN.length));
    return times(this.count(LONGEST_TEXT), letter).join("");
  }

  end(): void {
    if (this.rest !== BigInt(1)) throw new BadLink("mistyped");
  }
}

export const times = <T>(length: number, make: (at: number) => T): T[] => Array.from({ length }, (_, at) => make(at));
