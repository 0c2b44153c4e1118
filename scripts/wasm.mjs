/** Builds `build/wasm`: `chuhe.wasm` (simd128), `chuhe-scalar.wasm`, and the glue that serves both. */

import { createHash } from "node:crypto";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { BuildError, run } from "./process.mjs";
import { setUpRust, WASM_TARGET } from "./setup.mjs";

const OUT = "build/wasm";
const STAMP = `${OUT}/stamp`;
const INPUTS = ["Cargo.toml", "Cargo.lock", ".cargo", "src", "assets", "tools/bindgen", "scripts/wasm.mjs"];
/** Loaded at run time, not compiled in. */
const NOT_INPUTS = /(network|book)\.bin$/;

/** `quick` builds one unoptimised module, with function names, and uses it under both names. */
export function buildWasm({ quick }) {
  const stamp = `${quick ? "quick" : "release"} ${hashInputs()}`;
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === stamp) return;
  setUpRust();
  rmSync(STAMP, { force: true });
  mkdirSync(OUT, { recursive: true });
  if (quick) buildQuick();
  else buildRelease();
  for (const file of ["chuhe.js", "chuhe.d.ts"]) copyFileSync(`build/bindgen/simd/${file}`, `${OUT}/${file}`);
  writeFileSync(STAMP, stamp);
}

function hashInputs() {
  const expand = (path) =>
    statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => expand(`${path}/${name}`)) : [path];
  const hash = createHash("sha256");
  for (const file of INPUTS.filter(existsSync).flatMap(expand).sort()) {
    if (!NOT_INPUTS.test(file)) hash.update(file).update(readFileSync(file));
  }
  return hash.digest("hex");
}

function buildQuick() {
  const module = compile("simd", "quick");
  for (const name of ["chuhe.wasm", "chuhe-scalar.wasm"]) copyFileSync(module, `${OUT}/${name}`);
}

function buildRelease() {
  optimise(compile("simd", "release", releaseFlags("+simd128")), `${OUT}/chuhe.wasm`);
  optimise(compile("scalar", "release", releaseFlags("-simd128")), `${OUT}/chuhe-scalar.wasm`);
  const glue = (variant) => readFileSync(`build/bindgen/${variant}/chuhe.js`, "utf8");
  if (glue("simd") !== glue("scalar")) throw new BuildError("The simd128 and scalar modules need different glue");
}

function releaseFlags(feature) {
  // Panic messages would otherwise carry the builder's home folder.
  const registry = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src");
  const remaps = existsSync(registry) ? readdirSync(registry).map((name) => join(registry, name)) : [];
  const flags = [`-Ctarget-feature=${feature}`, ...[registry, ...remaps].map((path) => `--remap-path-prefix=${path}=`)];
  return { CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
}

/** Compiles the crate, writes its glue, and returns the module's path. */
function compile(variant, profile, env) {
  // Cargo skips link-time optimisation unless the cdylib is the only crate type.
  run("cargo", ["rustc", "--lib", "--crate-type", "cdylib", "--target", WASM_TARGET, "--profile", profile], env);
  const module = join(process.env.CARGO_TARGET_DIR ?? "target", WASM_TARGET, profile, "chuhe.wasm");
  const folder = `build/bindgen/${variant}`;
  if (process.env.CHUHE_BINDGEN) run(process.env.CHUHE_BINDGEN, [module, folder]);
  else run("cargo", ["run", "--quiet", "--package", "chuhe-bindgen", "--", module, folder]);
  return `${folder}/chuhe_bg.wasm`;
}

function optimise(input, output) {
  console.error(`Optimising ${output}`);
  run(process.execPath, ["node_modules/binaryen/bin/wasm-opt", "-O3", "--strip-debug", input, "-o", output]);
}
