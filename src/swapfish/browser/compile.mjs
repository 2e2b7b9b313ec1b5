// Runs bytecode.py in Pyodide, whose Python may not be the builder's. Usage: node compile.mjs PYODIDE PACKAGE OUT
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

const [runtime, source, out] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
// A fixed seed, so that the same source gives the same bytes and visitors fetch nothing again.
const pyodide = await loadPyodide({ indexURL: runtime, env: { PYTHONHASHSEED: "0" } });
pyodide.FS.writeFile("/source.zip", readFileSync(source));
pyodide.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
// Not named ".gz", which some hosts would take as an order to unpack it.
for (const name of ["swapfish", "stdlib"])
  writeFileSync(join(out, `${name}.bin`), gzipSync(pyodide.FS.readFile(`/${name}.zip`), { level: 9 }));
