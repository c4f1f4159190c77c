/** `node in-pyodide.js FOLDER SCRIPT...` runs Python scripts in Pyodide, with the folder at /build. */

import { readFileSync } from "node:fs";
import { argv } from "node:process";
import { loadPyodide } from "pyodide";

const [folder, ...scripts] = argv.slice(2);
const pyodide = await loadPyodide({
  stdLibURL: `${folder}/library.zip`,
  // Bytecode is a fifth smaller without the columns that underline a traceback.
  env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
});
pyodide.mountNodeFS("/build", folder);
try {
  for (const script of scripts) pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  // Left alone, Node would print the whole of Pyodide's minified source above the traceback.
  console.error(String(error));
  globalThis.process.exitCode = 1;
}
