import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** The checkout. Scripts run from here, so their paths are relative to it. */
export const root = fileURLToPath(new URL("..", import.meta.url));

/** A failure whose message is all that the user needs. */
export class BuildError extends Error {}

/** Runs a command with its output on standard error, and throws if it fails. */
export function run(command, args, env = {}) {
  const { status, error } = spawnSync(command, args, {
    cwd: root,
    // `npm pack` prints the tarball's name on standard output, and its callers expect nothing else there.
    stdio: ["ignore", 2, 2],
    env: { ...process.env, ...env },
    shell: process.platform === "win32" && command === "npm",
  });
  if (status !== 0) throw new BuildError(`${[command, ...args].join(" ")} failed${error ? `: ${error.message}` : ""}`);
}

/** What a command prints, or `undefined` if it is missing or fails. */
export function output(command, args) {
  const { status, stdout } = spawnSync(command, args, { cwd: root, encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/** Runs a script's body from the checkout, and reports a failed step without a stack trace. */
export async function main(body) {
  process.chdir(root);
  try {
    await body();
  } catch (error) {
    console.error(error instanceof BuildError ? error.message : error);
    process.exit(1);
  }
}
