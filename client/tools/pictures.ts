// Writes the pictures that Swapfish uses, with their licences: our own drawing where there is one, and otherwise
// Noto Emoji in color and OpenMoji as line art.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { getIconData, iconToHTML, iconToSVG } from "@iconify/utils";
import { chars, icons } from "@iconify-json/noto";
import { ANIMALS, BADGE_SIGNS } from "../src/backend/protocol.ts";
import { ORNAMENTS } from "../src/ui/ornaments.ts";
import { COLORS, INK, outline, toColorIn } from "./drawings.ts";

const DATA = "../src/swapfish/words/data";
const OUT = "../src/swapfish/pictures";
const OPENMOJI = "node_modules/openmoji";

// OpenMoji draws these as faceless outlines that are hard to tell apart.
const CLEARER: Record<string, string> = {
  cat: "cat-face",
  cow: "cow-face",
  dog: "dog-face",
  tiger: "tiger-face",
};

const read = (path: string) => readFileSync(path, "utf8");
const lines = (path: string) => read(path).match(/^[^#\n].*/gm) ?? [];

function noto(name: string): string {
  const icon = getIconData(icons, name);
  if (!icon) throw new Error(`Neither Noto Emoji nor client/drawings has a picture called ${name}`);
  const { body, attributes } = iconToSVG(icon, { height: "auto" });
  return iconToHTML(body, attributes);
}

function openMoji(name: string): string {
  const path = Object.keys(chars)
    .filter((code) => chars[code] === name)
    .flatMap((code) => [code, `${code}-fe0f`])
    .map((code) => `${OPENMOJI}/black/svg/${code.toUpperCase()}.svg`)
    .find(existsSync);
  if (!path) throw new Error(`OpenMoji has no line art for ${name}`);
  return read(path);
}

function inBothInks(name: string): [color: string, line: string] {
  const color = COLORS[name];
  if (color) {
    const crayon = read("drawings/color.svg");
    const painted = (paint: string) => crayon.replaceAll("currentColor", paint);
    const line = color.thing ? toColorIn(crayon, inBothInks(color.thing)[1]) : outline(painted(INK));
    return [painted(color.paint), line];
  }
  const [drawing, line] = [`drawings/${name}.svg`, `drawings/line/${name}.svg`];
  if (existsSync(drawing)) return [read(drawing), outline(read(drawing))];
  return [noto(name), existsSync(line) ? outline(read(line)) : openMoji(CLEARER[name] ?? name)];
}

const packs = readdirSync(`${DATA}/packs`).flatMap((file) => lines(`${DATA}/packs/${file}`).slice(1));
const names = [...packs.map((row) => row.split(",")[2]), ...lines(`${DATA}/table.txt`).map((row) => row.split(":")[0])];

// Everything is made before anything is removed, so that a wrong name leaves the old pictures in place.
const pictures = new Map(
  [...Object.values(ANIMALS), ...BADGE_SIGNS, ...ORNAMENTS].map((name) => [name as string, noto(name)]),
);
for (const name of new Set(names)) {
  const [color, line] = inBothInks(name);
  pictures.set(name, color).set(`line/${name}`, line);
}

rmSync(OUT, { recursive: true, force: true });
mkdirSync(`${OUT}/line`, { recursive: true });
for (const [name, svg] of pictures) writeFileSync(`${OUT}/${name}.svg`, `${svg.replace(/>\s+</g, "><").trim()}\n`);

const ours = (folder: string) =>
  readdirSync(folder)
    .filter((file) => file.endsWith(".svg") && file !== "color.svg")
    .sort();
writeFileSync(
  `${OUT}/LICENSE.txt`,
  `These pictures are Swapfish's own, under its MIT licence:
color-*.svg
${ours("drawings").join("\n")}

The others in this folder are from Noto Emoji, copyright Google Inc., under the licence below.

${read("tools/apache-2.0.txt")}`,
);
writeFileSync(
  `${OUT}/line/LICENSE.txt`,
  `These pictures are Swapfish's own, under its MIT licence:
${[...ours("drawings"), ...ours("drawings/line")].join("\n")}

The others in this folder are from OpenMoji (https://openmoji.org), under CC BY-SA 4.0, the licence below.
color-*.svg add our crayon to such a picture or to one of ours, under the same licence. The rest are unchanged.

${read(`${OPENMOJI}/LICENSE.txt`)}`,
);
