/** Builds `build/wasm`: the module with simd128 and without, each in two halves, and the glue that serves both. */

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

/** An export whose name holds one of these words is not needed to play, and goes in the second half. */
const DEFERRED = ["record", "review", "protocol"];
/** What `tools/bindgen` writes, and the names that it ships under. */
const HALVES = { "core.wasm": "chuhe", "rest.wasm": "chuhe-study" };
const SUFFIXES = { simd: ".wasm", scalar: "-scalar.wasm" };

export const MODULES = Object.values(HALVES).flatMap((name) => Object.values(SUFFIXES).map((suffix) => name + suffix));

/** `quick` builds only with simd128, keeps function names, and skips wasm-opt. */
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
  const folder = compile("simd", "quick");
  for (const variant of Object.keys(SUFFIXES)) ship(folder, variant, copyFileSync);
}

function buildRelease() {
  ship(compile("simd", "release", releaseFlags("+simd128")), "simd", optimise);
  ship(compile("scalar", "release", releaseFlags("-simd128")), "scalar", optimise);
  const glue = (variant) => readFileSync(`build/bindgen/${variant}/chuhe.js`, "utf8");
  if (glue("simd") !== glue("scalar")) throw new BuildError("The simd128 and scalar modules need different glue");
}

function ship(folder, variant, write) {
  for (const [half, name] of Object.entries(HALVES)) write(`${folder}/${half}`, `${OUT}/${name}${SUFFIXES[variant]}`);
}

function releaseFlags(feature) {
  // Panic messages would otherwise carry the builder's home folder.
  const registry = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src");
  const remaps = existsSync(registry) ? readdirSync(registry).map((name) => join(registry, name)) : [];
  const flags = [`-Ctarget-feature=${feature}`, ...[registry, ...remaps].map((path) => `--remap-path-prefix=${path}=`)];
  return { CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
}

/** Compiles the crate, and returns the folder that holds its glue and halves. */
function compile(variant, profile, env) {
  // Cargo skips link-time optimisation unless the cdylib is the only crate type.
  run("cargo", ["rustc", "--lib", "--crate-type", "cdylib", "--target", WASM_TARGET, "--profile", profile], env);
  const module = join(process.env.CARGO_TARGET_DIR ?? "target", WASM_TARGET, profile, "chuhe.wasm");
  const folder = `build/bindgen/${variant}`;
  if (process.env.CHUHE_BINDGEN) run(process.env.CHUHE_BINDGEN, [module, folder, ...DEFERRED]);
  else run("cargo", ["run", "--quiet", "--package", "chuhe-bindgen", "--", module, folder, ...DEFERRED]);
  return folder;
}

function optimise(input, output) {
  console.error(`Optimising ${output}`);
  run(process.execPath, ["node_modules/binaryen/bin/wasm-opt", "-O3", "--strip-debug", input, "-o", output]);
}
