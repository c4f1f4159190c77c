/** Ways round two faults of the Pyodide that we pin. Both change globals, and only the Worker's own. */

/** What Pyodide's two small modules that use WebAssembly's garbage collection (GC) export. */
const GC_EXPORTS = /JsvError_Check|trampoline_call/;
const SMALL_BYTES = 4096;

/**
 * Those two modules crash Safari on iOS 18 (WebKit bug 293113). Pyodide does their work in JavaScript in a
 * browser that cannot compile them, so this makes the browser seem to be one.
 */
export function avoidWasmGc() {
  const refuseGc = (/** @type {any} */ bytes) => {
    if (bytes.byteLength < SMALL_BYTES && GC_EXPORTS.test(new TextDecoder().decode(bytes)))
      throw new WebAssembly.CompileError("WebAssembly GC is avoided on this device");
    return bytes;
  };
  const { compile } = WebAssembly;
  WebAssembly.compile = async (bytes) => compile(refuseGc(bytes));
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct: (Module, [bytes]) => new Module(refuseGc(bytes)),
  });
}

/**
 * When its WebAssembly cannot be set up, `loadPyodide` never settles. It leaves the error as an unhandled
 * rejection, or logs it after a fixed warning. This promise rejects with that error.
 * @returns {Promise<never>}
 */
export function unreportedFailure() {
  return new Promise((_, reject) => {
    self.addEventListener("unhandledrejection", ({ reason }) => reject(reason));
    const { warn } = console;
    let failed = false;
    console.warn = (...words) => {
      warn(...words);
      if (failed) reject(words[0]);
      failed = words[0] === "wasm instantiation failed!";
    };
  });
}
