// Prints each language's messages as JSON, by their paths. A function stands as its source.
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

const { runnerImport } = await import(pathToFileURL(createRequire(`${process.cwd()}/`).resolve("vite")));

function flattened(part, path) {
  if (typeof part !== "object") return [[path, String(part)]];
  return Object.entries(part).flatMap(([name, inner]) => flattened(inner, path ? `${path}.${name}` : name));
}

const catalogs = {};
for (const language of ["en", "ja", "es"]) {
  const { module } = await runnerImport(`./src/locales/${language}/index.ts`, { logLevel: "silent" });
  const { module: names } = await runnerImport(`./src/locales/${language}/animals.ts`, { logLevel: "silent" });
  catalogs[language] = Object.fromEntries(flattened({ ...module[language], animals: names.animals }, ""));
}
console.log(JSON.stringify(catalogs));
