// Copies the fonts that kits are printed in out of their packages, with their licences and what they cover.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { initSync, TypstFontResolverBuilder } from "@myriaddreamin/typst-ts-web-compiler";

const OUT = "../src/swapfish/printing/fonts";

const FILES = {
  "Andika-Regular.ttf": "@expo-google-fonts/andika/Andika_400Regular.ttf",
  "Andika-Bold.ttf": "@expo-google-fonts/andika/Andika_700Bold.ttf",
  "Andika-LICENSE.txt": "@fontsource/andika/LICENSE",
  "NotoSansJP-Regular.ttf": "@expo-google-fonts/noto-sans-jp/400Regular/NotoSansJP_400Regular.ttf",
  "NotoSansJP-LICENSE.txt": "@expo-google-fonts/noto-sans-jp/LICENSE_FONT",
};

rmSync(OUT, { recursive: true, force: true });
mkdirSync(OUT);
for (const [name, source] of Object.entries(FILES)) copyFileSync(`node_modules/${source}`, `${OUT}/${name}`);

// The site's Python has no fonts to look in, so it gets Typst's own table of each.
initSync({ module: readFileSync(new URL(import.meta.resolve("@myriaddreamin/typst-ts-web-compiler/wasm"))) });
const reader = new TypstFontResolverBuilder();
const coverage = Object.keys(FILES)
  .filter((name) => name.endsWith(".ttf"))
  .map((name) => [name, reader.get_font_info(readFileSync(`${OUT}/${name}`)).info[0].coverage]);
writeFileSync(`${OUT}/coverage.json`, `${JSON.stringify(Object.fromEntries(coverage))}\n`);
