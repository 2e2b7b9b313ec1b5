// Copies the fonts that kits are printed in out of their packages, with their licences.
import { copyFileSync, mkdirSync, rmSync } from "node:fs";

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
