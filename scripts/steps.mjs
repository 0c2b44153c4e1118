import { parseArgs } from "node:util";
import { setUpPackages } from "./setup.mjs";
import { buildWasm } from "./wasm.mjs";

const FLAGS = {
  /** No link-time optimisation, wasm-opt, scalar module, minifying or type declarations. */
  quick: { type: "boolean", default: false },
  /** Use `build/wasm` as it is. */
  "skip-wasm": { type: "boolean", default: false },
  /** Stop after `dist/lib`. */
  "skip-site": { type: "boolean", default: false },
};

/** The command line's build flags, and any `extra` ones. */
export function readFlags(extra = {}) {
  return parseArgs({ options: { ...FLAGS, ...extra } }).values;
}

/** Sets up what is missing, then builds the module, the package and the site. */
export async function build(flags) {
  setUpPackages();
  if (!flags["skip-wasm"]) await buildWasm(flags);
  // These two import packages, which may have been installed only just now.
  await (await import("./lib.mjs")).buildLib(flags);
  if (!flags["skip-site"]) await (await import("./site.mjs")).buildSite(flags);
}
