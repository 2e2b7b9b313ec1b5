// Flags, by their countries' two-letter codes.
import { attribute, type Ink, sheet } from "./drawings.ts";
import { flagIcon, plainFlag } from "./emoji.ts";
import { part } from "./series.ts";

/** A coat of arms can make one flag as large as fifty pictures. */
const MOST_BYTES = 12_000;

/** Without their colors these flags look like others, so their line art adds something that the country is known for. */
const KNOWN_FOR: Record<string, string> = {
  ar: "soccer-ball",
  au: "kangaroo",
  be: "waffle",
  co: "hot-beverage",
  de: "pretzel",
  dk: "mermaid",
  eg: "pyramid",
  es: "guitar",
  fi: "santa-claus",
  fr: "eiffel-tower",
  gh: "chocolate-bar",
  id: "orangutan",
  ie: "shamrock",
  it: "pizza",
  ma: "camel",
  mx: "cactus",
  nl: "tulip",
  no: "skier",
  nz: "ewe",
  pe: "llama",
  pt: "sailboat",
  ru: "nesting-dolls",
  sa: "palm-tree",
  se: "horse",
  th: "elephant",
  ua: "sunflower",
  vn: "steaming-bowl",
};

export const isPlain = (country: string) => flagIcon(country).length > MOST_BYTES;

function field(flag: string, y: number, height: number, edge: string): string {
  const box = `x="4" y="${y}" width="120" height="${height}"`;
  const root = `<svg xmlns:xlink="http://www.w3.org/1999/xlink" ${box} viewBox="${attribute(flag, "viewBox")}" fill="#000" stroke-linecap="butt" stroke-linejoin="miter" preserveAspectRatio="none">`;
  return `${flag.replace(/<svg[^>]*>/, root)}<rect ${box} ${edge}/>`;
}

/** Black stays black and bands get an outline. Emblems that are too fine for one turn solid. */
function outlined(flag: string): string {
  return flag.replace(/<(path|circle|ellipse|rect|polygon|polyline|line) ([^>]*)\/>/g, (_, tag, attributes: string) => {
    const geometry = attributes.replace(/(^| )(fill|stroke[\w-]*)="[^"]*"/g, "");
    const [fill, width] = [attribute(attributes, "fill") ?? "#000", Number(attribute(attributes, "stroke-width") ?? 1)];
    const shape = (paint: string) => `<${tag} ${geometry} ${paint}/>`;
    if (fill === "none") return shape(`fill="none" stroke="#000" stroke-width="${width}"`);
    return shape(`fill="${fill === "#000" ? fill : "#fff"}" stroke="#000" stroke-width=".9" stroke-linejoin="round"`);
  });
}

export function flag(country: string, ink: Ink): string {
  const gray = 'stroke="#90a4ae" stroke-width="1.5"';
  if (ink === "color")
    return sheet(isPlain(country) ? field(plainFlag(country), 25, 78, gray) : field(flagIcon(country), 19, 90, gray));
  const thing = KNOWN_FOR[country];
  const lines = field(outlined(plainFlag(country)), thing ? 4 : 27, 74, 'stroke="#000" stroke-width="3"');
  return sheet(lines, thing ? part(thing, 33, 66, 62) : "");
}
