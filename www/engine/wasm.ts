import instantiate, * as exported from "#wasm";
import { ChuheError, messageOf } from "./errors.js";
import { locateFiles } from "./files.js";
import { readBytes } from "./read.js";
import type { AssetOptions } from "./types.js";

/** Everything that `src/wasm` exports. */
export type Wasm = typeof exported;

const compiled = new Map<string, Promise<WebAssembly.Module>>();
let instance: Promise<unknown> | undefined;

/** The compiled module, shared by the page and every worker. A failure is not remembered. */
export function compileWasm(options?: AssetOptions): Promise<WebAssembly.Module> {
  if (typeof WebAssembly === "undefined") {
    return Promise.reject(new ChuheError("wasm-unavailable", "This browser does not run WebAssembly"));
  }
  const url = locateFiles(options).wasm;
  let module = compiled.get(url);
  if (!module) {
    module = compile(url);
    compiled.set(url, module);
    module.catch(() => compiled.delete(url));
  }
  return module;
}

/** Compiles from bytes, since streaming refuses a file that its host serves with the wrong MIME type. */
async function compile(url: string): Promise<WebAssembly.Module> {
  const bytes = await readBytes(url);
  try {
    return await WebAssembly.compile(bytes);
  } catch (error) {
    throw new ChuheError("wasm-unavailable", `Could not compile ${url}: ${messageOf(error)}`);
  }
}

/** This thread's one instance. Once it has resolved, anything imported from `#wasm` may be called. */
export async function loadWasm(options?: AssetOptions): Promise<Wasm> {
  if (!instance || options?.assetBase !== undefined) {
    const module = await compileWasm(options);
    instance ??= instantiate({ module_or_path: module }).catch((error) => {
      instance = undefined;
      throw new ChuheError("wasm-unavailable", `Could not start WebAssembly: ${messageOf(error)}`);
    });
  }
  await instance;
  return exported;
}
