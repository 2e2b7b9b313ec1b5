import { describe, expect, test } from "vitest";

type Files = Record<string, string>;

const SOURCES = import.meta.glob<string>(["./**/*.{css,ts,tsx}", "!./**/*.test.*"], {
  query: "?raw",
  import: "default",
  eager: true,
});
const GLOBAL_SHEET = "./ui/base.css";

const found = (text: string, pattern: RegExp) => Array.from(text.matchAll(pattern), (match) => match[1] ?? "");
const uncommented = (text: string) => text.replace(/\/\*[\s\S]*?\*\//g, "");

/** The classes in a sheet's selectors. */
function classesOf(sheet: string): string[] {
  const selectors = found(uncommented(sheet), /([^{};]+)\{/g).join(" ");
  return found(selectors.replace(/\[.*?\]/g, ""), /\.([a-z_][\w-]*)/gi);
}

/** The value of each `class` attribute or property, and of each `className`. */
function classValues(code: string): string[] {
  const inBraces = /\bclass(?:Name)?=("[^"]*"|\{(?:[^{}]|\{[^{}]*\})*\})/g;
  return [...found(code, inBraces), ...found(code, /(?:\.className = |\.classList\.\w+\()(.*)/g)];
}

function faultsOf(files: Files): string[] {
  const faults: string[] = [];
  const used = new Set<string>();
  const entries = Object.entries(files);

  for (const [path, code] of entries.filter(([path]) => !path.endsWith(".css"))) {
    for (const [, name, from = ""] of code.matchAll(/^import (\w+) from "(.*\.module\.css)";/gm)) {
      const sheet = `.${new URL(from, `file:///${path}`).pathname}`;
      if (new RegExp(`\\b${name}\\[`).test(code)) faults.push(`${path}: a class is looked up by a computed name`);
      for (const each of found(code, new RegExp(`(?<![\\w/.])${name}\\.(\\w+)`, "g"))) {
        used.add(`${sheet} ${each}`);
        if (!classesOf(files[sheet] ?? "").includes(each)) faults.push(`${path}: ${each} is not defined`);
      }
    }
    // A string in a condition, as in `side === "right" && styles.right` or `has("x") && styles.x`, is no class.
    const literal = (value: string) => /["'`]/.test(value.replace(/[=!]== "[^"]*"|\([^()]*\) &&/g, ""));
    if (classValues(code).some(literal)) faults.push(`${path}: a class is a literal string`);
  }

  for (const [path, sheet] of entries.filter(([path]) => path.endsWith(".css"))) {
    if (path !== GLOBAL_SHEET && !path.endsWith(".module.css")) faults.push(`${path}: not a module`);
    if (sheet.includes(":global")) faults.push(`${path}: uses :global`);
    for (const each of new Set(classesOf(sheet))) {
      if (!used.has(`${path} ${each}`)) faults.push(`${path}: ${each} is not used`);
    }
    for (const each of found(sheet, /animation: (?!var\(|none)([\w-]+)/g)) {
      if (!sheet.includes(`@keyframes ${each} `)) faults.push(`${path}: has no keyframes ${each}`);
    }
  }
  return faults;
}

test("every class is in a module, defined where it is used and used where it is defined", () => {
  expect(SOURCES[GLOBAL_SHEET]).toContain(":root");
  expect(faultsOf(SOURCES)).toEqual([]);
});

describe("the check finds", () => {
  const sheet = ".card { width: 1.5em; }";
  const code = 'import styles from "./A.module.css";\n<p class={styles.card} />';
  const sound = { "./ui/A.module.css": sheet, "./ui/A.tsx": code };

  test.each<[string, Files]>([
    ["./ui/B.css: not a module", { "./ui/B.css": "p { margin: 0; }" }],
    ["./ui/base.css: card is not used", { [GLOBAL_SHEET]: sheet }],
    ["./ui/A.module.css: uses :global", { "./ui/A.module.css": `${sheet} :global(p) { margin: 0; }` }],
    ["./ui/A.module.css: back is not used", { "./ui/A.module.css": `${sheet} @media print { p > .back { top: 0; } }` }],
    ["./ui/A.module.css: has no keyframes pop", { "./ui/A.module.css": ".card { animation: pop 1s; }" }],
    ["./ui/A.tsx: back is not defined", { "./ui/A.tsx": `${code}<p class={styles.back} />` }],
    ["./ui/A.tsx: a class is a literal string", { "./ui/A.tsx": `${code}<p class="back" />` }],
    ["./ui/A.tsx: a class is a literal string", { "./ui/A.tsx": `${code}<p class={classes(up && "back")} />` }],
    ["./ui/A.tsx: a class is looked up by a computed name", { "./ui/A.tsx": `${code}<p class={styles[side]} />` }],
  ])("%s", (fault, changes) => {
    expect(faultsOf({ ...sound, ...changes })).toEqual([fault]);
  });
});
