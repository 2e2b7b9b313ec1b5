// Plays both games under Pyodide and prints the result. Usage: node pyodide.mjs PROJECT_ROOT
import { pathToFileURL } from "node:url";

const root = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(`${root}/client/node_modules/pyodide/pyodide.mjs`));
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/project", root);
console.log(
  pyodide.runPython(`
import json, sys
sys.dont_write_bytecode = True
sys.path[:0] = ["/project/src", "/project"]
from tests.rooms.playing import play_both
json.dumps({"platform": sys.platform, "games": play_both()})
`),
);
