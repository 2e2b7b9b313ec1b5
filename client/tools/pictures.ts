// Copies the pictures that Swapfish uses out of the Noto Emoji package, with their licence.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { getIconData, iconToHTML, iconToSVG } from "@iconify/utils";
import { icons } from "@iconify-json/noto";
import { ANIMALS } from "../src/net/protocol.ts";
import { ORNAMENTS } from "../src/ui/ornaments.ts";

const PACKS = "../src/swapfish/words/data";
const OUT = "../src/swapfish/pictures";

const read = (path: string) => readFileSync(path, "utf8");
const words: { picture: string }[] = readdirSync(PACKS).flatMap((file) => JSON.parse(read(`${PACKS}/${file}`)));

rmSync(OUT, { recursive: true, force: true });
mkdirSync(OUT);
for (const name of [...Object.values(ANIMALS), ...ORNAMENTS, ...words.map((word) => word.picture)]) {
  const icon = getIconData(icons, name);
  if (!icon) throw new Error(`Noto Emoji has no picture called ${name}`);
  const { body, attributes } = iconToSVG(icon, { height: "auto" });
  writeFileSync(`${OUT}/${name}.svg`, `${iconToHTML(body, attributes)}\n`);
}
writeFileSync(
  `${OUT}/LICENSE.txt`,
  `These pictures are from Noto Emoji, copyright Google Inc., under the licence below.\n\n${read("tools/apache-2.0.txt")}`,
);
