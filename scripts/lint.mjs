/** `npm run lint`: rustfmt, clippy for both targets, Biome and the TypeScript compiler. */

import { main, run } from "./process.mjs";
import { setUpPackages, setUpRust, WASM_TARGET } from "./setup.mjs";
import { readFlags } from "./steps.mjs";
import { buildWasm } from "./wasm.mjs";

await main(async () => {
  const flags = readFlags();
  setUpPackages();
  setUpRust();
  run("cargo", ["fmt", "--all", "--check"]);
  run(process.execPath, ["node_modules/@biomejs/biome/bin/biome", "ci", "--error-on-warnings"]);
  run("cargo", ["clippy", "--workspace", "--all-targets", "--", "-D", "warnings"]);
  run("cargo", ["clippy", "--package", "chuhe-tools", "--features", "trials", "--", "-D", "warnings"]);
  run("cargo", ["clippy", "--lib", "--target", WASM_TARGET, "--", "-D", "warnings"]);
  // The module's own type declarations are part of what is checked.
  if (!flags["skip-wasm"]) await buildWasm(flags);
  run(process.execPath, ["node_modules/typescript/bin/tsc"]);
});
