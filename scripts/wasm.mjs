/** Builds `build/wasm`: the module with simd128 and without, each in two halves, and the glue that serves both. */

import { execFile } from "node:child_process";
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
import { promisify } from "node:util";
import { BuildError, run } from "./process.mjs";
import { setUpRust, WASM_TARGET } from "./setup.mjs";

const OUT = "build/wasm";
const STAMP = `${OUT}/stamp`;
const INPUTS = ["Cargo.toml", "Cargo.lock", ".cargo", "src", "assets", "tools/bindgen", "scripts/wasm.mjs"];
/** Loaded at run time, not compiled in. */
const NOT_INPUTS = /(network\.bin|book\.bin|openings\.txt)$/;

/** What `tools/bindgen` writes, and the names that it ships under. */
const HALVES = { "core.wasm": "chuhe", "rest.wasm": "chuhe-study" };
const SUFFIXES = { simd: ".wasm", scalar: "-scalar.wasm" };

export const MODULES = Object.values(HALVES).flatMap((name) => Object.values(SUFFIXES).map((suffix) => name + suffix));

/** `quick` builds only with simd128, keeps function names, and skips wasm-opt. */
export async function buildWasm({ quick }) {
  const stamp = `${quick ? "quick" : "release"} ${hashInputs()}`;
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === stamp) return;
  setUpRust();
  rmSync(STAMP, { force: true });
  mkdirSync(OUT, { recursive: true });
  if (quick) buildQuick();
  else await buildRelease();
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

/** Only this crate is compiled twice. Its dependencies are scalar, and serve both variants. */
async function buildRelease() {
  // Panic messages would otherwise carry the builder's home folder.
  const env = { CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${process.env.CARGO_HOME ?? homedir()}=` };
  // Level 3 searches no faster, and is 7 kB larger.
  const level = "-Copt-level=2";
  const simd = ship(compile("simd", "release", [level, "-Ctarget-feature=+simd128"], env), "simd", optimise);
  const scalar = ship(compile("scalar", "release", [level], env), "scalar", optimise);
  await Promise.all([...simd, ...scalar]);
  const glue = (variant) => readFileSync(`build/bindgen/${variant}/chuhe.js`, "utf8");
  if (glue("simd") !== glue("scalar")) throw new BuildError("The simd128 and scalar modules need different glue");
}

function ship(folder, variant, write) {
  return Object.entries(HALVES).map(([half, name]) => write(`${folder}/${half}`, `${OUT}/${name}${SUFFIXES[variant]}`));
}

/** Compiles the crate, and returns the folder that holds its glue and halves. */
function compile(variant, profile, flags = [], env = {}) {
  // Cargo skips link-time optimisation unless the cdylib is the only crate type.
  const target = ["--lib", "--crate-type", "cdylib", "--target", WASM_TARGET];
  run("cargo", ["rustc", ...target, "--profile", profile, "--", ...flags], env);
  const module = join(process.env.CARGO_TARGET_DIR ?? "target", WASM_TARGET, profile, "chuhe.wasm");
  const folder = `build/bindgen/${variant}`;
  if (process.env.CHUHE_BINDGEN) run(process.env.CHUHE_BINDGEN, [module, folder]);
  else run("cargo", ["run", "--quiet", "--package", "chuhe-bindgen", "--", module, folder]);
  return folder;
}

/** Runs beside whatever is compiled next. */
function optimise(input, output) {
  console.error(`Optimising ${output}`);
  const options = [
    "-O3",
    // The lowest addresses are the far end of the stack, so small offsets can be folded into loads.
    "--low-memory-unused",
    // A function that the source keeps out of a hot one must stay out, or V8 spills registers on the hot path.
    "--one-caller-inline-max-function-size=20",
    // Data in one piece, and related functions side by side, compress better.
    "--skip-pass=memory-packing",
    "--reorder-functions-by-name",
    "--strip-debug",
  ];
  return promisify(execFile)(process.execPath, ["node_modules/binaryen/bin/wasm-opt", ...options, input, "-o", output]);
}
