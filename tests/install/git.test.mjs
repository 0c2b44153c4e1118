/**
 * `npm run test:install`: installs the last commit from a git URL, compiling it as a user's machine would, with
 * each example's own dependencies from the registry. It takes minutes, so `npm test` leaves it out.
 */

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/process.mjs";
import { useBrowser } from "../browser/harness.mjs";
import { printed, scratchFolder } from "../node/support.mjs";
import { assertPlaysInPage, assertPlaysUnderNode, assertPlaysUnderViteServer, installExample } from "./support.mjs";

const suite = useBrowser({ mounts: {} });
const repository = pathToFileURL(root).href.replace(/\/$/, "");
process.env.CARGO_TARGET_DIR ??= join(root, "target/install");

test("npm installs from a git URL, and what it compiled plays under Node, Vite and webpack", async (t) => {
  const { folder } = installExample("node", `git+${repository}`);
  assertPlaysUnderNode(folder);
  // Compiling once is enough: the other projects get the very files that this install produced.
  const compiled = join(folder, "node_modules/chuhe");
  const tarball = join(folder, "compiled.tgz");
  printed("tar", ["-czf", tarball, "-C", join(compiled, ".."), "chuhe"]);
  for (const [name, served] of Object.entries({ vite: "dist", webpack: "." })) {
    const project = installExample(name, tarball).folder;
    printed("npm", ["run", "build"], { cwd: project });
    suite.server.mounts["/"] = join(project, served);
    await assertPlaysInPage(t, suite, "/");
  }
  await assertPlaysUnderOlderVite(t, installExample("vite", tarball).folder);
});

/** Its development server puts a package's scripts elsewhere than version 8's does. */
async function assertPlaysUnderOlderVite(t, folder) {
  printed("npm", ["install", "vite@7"], { cwd: folder });
  const vite = await import(pathToFileURL(join(folder, "node_modules/vite/dist/node/index.js")));
  await assertPlaysUnderViteServer(t, suite, vite, folder);
}

test("cargo installs the native engine, with its book and network built in", () => {
  const prefix = scratchFolder();
  printed("cargo", ["install", "--git", repository, "--root", prefix, "chuhe"]);
  const chuhe = (args, input) => printed(join(prefix, "bin/chuhe"), args, { cwd: prefix, input });
  assert.ok(JSON.parse(chuhe(["book", "--json"])).some(({ move }) => move === "h2e2"));
  const nodes = (useNetwork) => {
    const options = `setoption name OwnBook value false\nsetoption name UseNetwork value ${useNetwork}`;
    return chuhe([], `uci\n${options}\ngo depth 8\n`).match(/^info depth 8 .*?nodes (\d+)/m)[1];
  };
  assert.notEqual(nodes(true), nodes(false));
});
