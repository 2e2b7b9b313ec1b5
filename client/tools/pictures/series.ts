// Drawings that come in a series, made from their names: colors, shapes, letters, numbers, dates and clocks.
import { INK, type Ink, read, rounded, sheet } from "./drawings.ts";

/** Black ink cannot show a color, so there a picture has a thing to color in with it. */
const COLORS: Record<string, { paint: string; thing?: string }> = {
  black: { paint: "#212121" },
  blue: { paint: "#1565e0", thing: "droplet" },
  brown: { paint: "#7b4a28", thing: "bear" },
  gold: { paint: "#d4a017", thing: "crown" },
  gray: { paint: "#9e9e9e", thing: "elephant" },
  green: { paint: "#2ea043", thing: "deciduous-tree" },
  "light-blue": { paint: "#8fd8fa", thing: "ice" },
  orange: { paint: "#ff8c00", thing: "carrot" },
  pink: { paint: "#ff9ec7", thing: "pig-face" },
  purple: { paint: "#8330b5", thing: "grapes" },
  red: { paint: "#e51c23", thing: "strawberry" },
  silver: { paint: "#cfd4da", thing: "spoon" },
  white: { paint: "#fff", thing: "snowman-without-snow" },
  yellow: { paint: "#ffe600", thing: "banana" },
  "yellow-green": { paint: "#a8dc3a", thing: "melon" },
};

const SHAPES: Record<string, string> = {
  circle: "M10 64a54 54 0 1 0 108 0a54 54 0 1 0-108 0Z",
  cross: "M46 10H82V46H118V82H82V118H46V82H10V46H46Z",
  diamond: "M64 6L108 64L64 122L20 64Z",
  heart: "M64 116C30 88 8 68 8 44C8 12 52 4 64 36C76 4 120 12 120 44C120 68 98 88 64 116Z",
  hexagon: "M35 14H93L122 64L93 114H35L6 64Z",
  oval: "M6 64a58 38 0 1 0 116 0a58 38 0 1 0-116 0Z",
  pentagon: "M64 9L121 50L99 117H29L7 50Z",
  rectangle: "M6 33H122V95H6Z",
  square: "M15 15H113V113H15Z",
  star: "M64 8L80 46L122 50L90 77L100 118L64 96L28 118L38 77L6 50L48 46Z",
  triangle: "M64 12L121 112H7Z",
};

// Each day has the sign that it is named after in Japanese. Sunday and Monday have theirs in English too.
const DAYS: Record<string, string> = {
  sunday: "sun",
  monday: "crescent-moon",
  tuesday: "fire",
  wednesday: "droplet",
  thursday: "deciduous-tree",
  friday: "coin",
  saturday: "soil",
};
const MONTHS = "january february march april may june july august september october november december".split(" ");

const [RED, BLUE, GREEN] = ["#e53935", "#1e6fd9", "#2e9447"];

export const part = (name: string, x: number, y: number, width: number) =>
  `<use href="${name}" x="${x}" y="${y}" width="${width}"/>`;
const text = (words: string | number, y: number, size: number, fill: string, x = 64) =>
  `<text x="${x}" y="${y}" font-size="${size}" fill="${fill}">${words}</text>`;
const times = (count: number, shape: (at: number) => string) => Array.from({ length: count }, (_, at) => shape(at));

function known<T>(table: Record<string, T>, name: string): T {
  const found = table[name];
  if (!found) throw new Error(`${name} is none of ${Object.keys(table).join(", ")}`);
  return found;
}

function crayon(color: string, ink: Ink): string {
  const { paint, thing } = known(COLORS, color);
  const drawing = read("drawings/frames/crayon.svg");
  if (ink === "color" || !thing) return drawing.replaceAll("currentColor", ink === "color" ? paint : INK);
  return drawing.replace(/<path id="patch"[^>]*\/>/, part(thing, 4, 20, 88));
}

function shape(name: string, ink: Ink): string {
  const [kind = "", color] = name.split("-").reverse();
  const path = (fill: string) => `<path d="${known(SHAPES, kind)}" fill="${fill}" stroke="#546e7a" stroke-width="2"/>`;
  if (!color) return sheet(path("#5cc6c0"));
  const { paint, thing } = known(COLORS, color);
  if (ink === "color" || !thing) return sheet(path(ink === "color" ? paint : INK));
  return sheet(`<g transform="scale(.8)">${path(paint)}</g>`, part(thing, 76, 76, 52));
}

/** On the four lines of a copybook, which tell a small c from a capital. */
function letter(character: string, fill: string): string {
  const lines = '<path d="M6 12H122M6 44H22M106 44H122M6 122H122" stroke="#b0bec5" stroke-width="1"/>';
  return sheet(lines, '<path d="M6 94H122" stroke="#ef9a9a" stroke-width="2"/>', text(character, 93, 108, fill));
}

/** Up to twenty, with as many dots, in rows of five. */
function number(count: number): string {
  if (count === 0 || count > 20) return sheet(text(count, count < 100 ? 98 : 88, count < 100 ? 98 : 68, BLUE));
  const top = count > 10 ? 77 : 97;
  const dot = (at: number) => {
    const x = 64 + ((at % 5) - (Math.min(count, 5) - 1) / 2) * 18;
    return `<circle cx="${x}" cy="${top + Math.floor(at / 5) * (count > 10 ? 14 : 18)}" r="6" fill="${INK}"/>`;
  };
  return sheet(text(count, top - 13, top - 1, BLUE), ...times(count, dot));
}

function calendar(heading: string, fill: string, ...page: string[]): string {
  return sheet(
    '<rect x="8" y="6" width="112" height="116" rx="8" fill="#fff" stroke="#90a4ae" stroke-width="2"/>',
    `<path d="M8 44V14Q8 6 16 6H112Q120 6 120 14V44Z" fill="${fill}"/>`,
    heading ? text(heading.slice(0, 3).toUpperCase(), 38, 36, "#fff") : "",
    ...page,
  );
}

function day(name: string): string {
  const today = Object.keys(DAYS).indexOf(name);
  const box = (at: number) =>
    `<rect x="${15 + at * 14}" y="105" width="14" height="11" fill="${at === today ? INK : "#eceff1"}" stroke="#90a4ae" stroke-width="1"/>`;
  const fill = { sunday: RED, saturday: BLUE }[name] ?? GREEN;
  return calendar(name, fill, part(known(DAYS, name), 37, 47, 54), ...times(7, box));
}

function date(ordinal: string): string {
  const rings = times(4, (at) => `<circle cx="${28 + at * 24}" cy="24" r="5" fill="#fff"/>`);
  return calendar("", "#fb8c00", ...rings, text(ordinal, 99, ordinal.length > 3 ? 42 : 54, INK));
}

function clock(hour: number): string {
  const at = (hours: number, radius: number) =>
    [Math.sin, (angle: number) => -Math.cos(angle)].map((along) => rounded(64 + radius * along((hours * Math.PI) / 6)));
  const figure = (hours: number) => {
    const [x = 0, y = 0] = at(hours + 1, 47);
    return text(hours + 1, y + 6, 17, INK, x);
  };
  return sheet(
    `<circle cx="64" cy="64" r="60" fill="#fff" stroke="${BLUE}" stroke-width="4"/>`,
    ...times(12, figure),
    `<path d="M64 64V27" stroke="${INK}" stroke-width="3"/>`,
    `<path d="M59 64L64 34L69 64Z" transform="rotate(${hour * 30} 64 64)" fill="${INK}"/>`,
    `<circle cx="64" cy="64" r="5" fill="${INK}"/>`,
  );
}

const SERIES: Record<string, (which: string, ink: Ink) => string> = {
  capital: (which) => letter(which.toUpperCase(), RED),
  color: crayon,
  date,
  day,
  month: (which) => calendar(which, "#8e44ad", text(MONTHS.indexOf(which) + 1, 109, 72, INK)),
  number: (which) => number(Number(which)),
  oclock: (which) => clock(Number(which)),
  shape,
  small: (which) => letter(which, BLUE),
};

export function inSeries(name: string, ink: Ink): string | undefined {
  const [, series = "", which = ""] = name.match(/^(\w+)-(.+)/) ?? [];
  return SERIES[series]?.(which, ink);
}
