// The pictures that come from packages: Noto Emoji, OpenMoji and flag-icons.
import { getIconData, iconToHTML, iconToSVG } from "@iconify/utils";
import { chars, icons } from "@iconify-json/noto";
import { read, readIfThere, rounded } from "./drawings.ts";

export const OPENMOJI = "node_modules/openmoji";
export const FLAG_ICONS = "node_modules/flag-icons";

// OpenMoji's own picture of each is a faceless outline, or shows something else than Noto's.
const CLEARER: Record<string, string> = {
  cat: "cat-face",
  cow: "cow-face",
  dog: "dog-face",
  tiger: "tiger-face",
};

const CODES = Map.groupBy(Object.keys(chars), (code) => chars[code]);

export function noto(name: string): string {
  const icon = getIconData(icons, name);
  if (!icon) throw new Error(`Neither Noto Emoji nor client/drawings has a picture called ${name}`);
  const { body, attributes } = iconToSVG(icon, { height: "auto" });
  return iconToHTML(body, attributes);
}

function openMojiFile(name: string, folder: "black" | "color"): string {
  const codes = CODES.get(CLEARER[name] ?? name) ?? [];
  for (const code of codes.flatMap((code) => [code, `${code}-fe0f`, code.replace(/-200d-\w{4}$/, "$&-fe0f")])) {
    const svg = readIfThere(`${OPENMOJI}/${folder}/svg/${code.toUpperCase()}.svg`);
    if (svg) return svg;
  }
  throw new Error(`OpenMoji has no line art for ${name}`);
}

export const openMoji = (name: string) => openMojiFile(name, "black");

const inside = (svg: string) => svg.replace(/<\/?svg[^>]*>| id="[^"]*"/g, "");

/** Line art to lay over something: white behind its lines, with heavier lines and without its wide margin. */
export function openMojiPart(name: string, weight: number): string {
  const paint = openMojiFile(name, "color").split('<g id="line"')[0] ?? "";
  const backing = (paint.match(/<(path|circle|ellipse|rect|polygon|polyline) [^>]*\/>/g) ?? [])
    .join("")
    .replace(/"#\w+"/g, '"#fff"');
  const lines = inside(openMoji(name)).replace(
    /stroke-width="([\d.]+)"/g,
    (_, width) => `stroke-width="${rounded(width * weight * 0.85)}"`,
  );
  const both = `<g fill="#fff">${inside(backing)}</g><g fill="#000">${lines}</g>`;
  return `<svg viewBox="4 4 64 64">${both.replace(/ d="[^"]*"/g, (path) => path.replace(/(\.\d\d)\d+/g, "$1"))}</svg>`;
}

export const flagIcon = (country: string) => read(`${FLAG_ICONS}/flags/4x3/${country}.svg`);

/** OpenMoji's flags are few, plain shapes, in a field of 62 by 38. Its line art of them is an empty frame. */
export function plainFlag(country: string): string {
  const code = [...country].map((letter) => (0x1f1e6 + letter.charCodeAt(0) - 97).toString(16)).join("-");
  const paint = read(`${OPENMOJI}/color/svg/${code.toUpperCase()}.svg`).split('<g id="line"')[0] ?? "";
  return `<svg viewBox="5 17 62 38">${inside(paint).replace(/<g [^>]*>/g, "<g>")}</svg>`;
}
