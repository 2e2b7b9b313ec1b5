// Writes the pictures that Swapfish uses, in color and as line art, with their licences.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { ANIMALS, BADGE_SIGNS } from "../src/backend/protocol.ts";
import { ORNAMENTS } from "../src/ui/ornaments.ts";
import { assemble, type Source } from "./pictures/assemble.ts";
import { type Ink, read, rows } from "./pictures/drawings.ts";
import { FLAG_ICONS, OPENMOJI } from "./pictures/emoji.ts";

const DATA = "../src/swapfish/words/data";
const OUT = "../src/swapfish/pictures";

const packs = readdirSync(`${DATA}/packs`)
  .filter((file) => file.endsWith(".csv"))
  .flatMap((file) => rows(`${DATA}/packs/${file}`).slice(1));
const words = [...packs.map((row) => row.split(",")[2]), ...rows(`${DATA}/table.txt`).map((row) => row.split(":")[0])];
const ornaments = [...Object.values(ANIMALS), ...BADGE_SIGNS, ...ORNAMENTS];

const inInk = (names: (string | undefined)[], ink: Ink) =>
  [...new Set(names)].sort().map((name = "") => ({ file: `${name}.svg`, ...assemble(name, ink) }));

// Everything is made before anything is removed, so that a wrong name leaves the old pictures in place.
const [color, line] = [inInk([...words, ...ornaments], "color"), inInk(words, "line")];

function write(folder: string, pictures: typeof color, ...notices: [Source, string, string][]): void {
  mkdirSync(folder);
  for (const { file, svg } of pictures) writeFileSync(`${folder}/${file}`, `${svg.replace(/>\s+</g, "><").trim()}\n`);
  const files = (fits: (sources: Set<Source>) => boolean) =>
    pictures.flatMap(({ file, sources }) => (fits(sources) ? [file] : [])).join("\n");
  const ours = files((sources) => sources.size === 1 && sources.has("Swapfish"));
  const theirs = notices.map(
    ([source, terms, licence]) =>
      `These are from ${source}, ${terms}. Some are resized, outlined, or combined with other pictures and our drawings:
${files((sources) => sources.has(source))}

${licence}`,
  );
  const texts = [`These pictures are Swapfish's own, under its MIT licence:\n${ours}\n`, ...theirs];
  writeFileSync(`${folder}/LICENSE.txt`, texts.join("\n"));
}

const SHARE_ALIKE = "https://openmoji.org, and stay under CC BY-SA 4.0";

rmSync(OUT, { recursive: true, force: true });
write(
  OUT,
  color,
  ["flag-icons", "under the licence below", read(`${FLAG_ICONS}/LICENSE`)],
  ["OpenMoji", SHARE_ALIKE, "The licence is at https://creativecommons.org/licenses/by-sa/4.0/.\n"],
  ["Noto Emoji", "copyright Google Inc., under the licence below", read("tools/pictures/apache-2.0.txt")],
);
write(`${OUT}/line`, line, ["OpenMoji", `${SHARE_ALIKE}, the licence below`, read(`${OPENMOJI}/LICENSE.txt`)]);
