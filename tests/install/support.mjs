/** Installing the package outside the checkout, and checking that an example plays there. */

import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/process.mjs";
import { printed, scratchFolder } from "../node/support.mjs";

/** The tarball of what is in `dist/lib` now. */
export function pack() {
  const folder = scratchFolder();
  const output = printed("npm", ["pack", "--json", "--pack-destination", folder], {
    env: { ...process.env, CHUHE_PREBUILT: "1" },
  });
  const [{ filename, files }] = Object.values(JSON.parse(output));
  return { tarball: join(folder, filename), files: files.map(({ path }) => path) };
}

/** Copies an example out of the checkout and installs `source` as its chuhe; with `alone`, nothing else. */
export function installExample(name, source, { alone = false } = {}) {
  const folder = scratchFolder();
  cpSync(join(root, "examples", name), folder, { recursive: true, filter: (path) => !path.endsWith("node_modules") });
  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const others = { ...manifest.dependencies, ...manifest.devDependencies };
  delete others.chuhe;
  const dependencies = { ...(alone ? {} : others), chuhe: source };
  writeFileSync(join(folder, "package.json"), JSON.stringify({ ...manifest, dependencies, devDependencies: {} }));
  printed("npm", ["install", "--no-audit", "--no-fund"], { cwd: folder });
  return { folder, others: Object.keys(others) };
}

export function assertPlaysUnderNode(folder) {
  assert.match(printed("npm", ["start"], { cwd: folder }), /^(1-0|0-1|1\/2-1\/2) [a-z-]+$/m);
  const input = "uci\nposition startpos moves h2e2\ngo depth 3\n";
  assert.match(printed(join(folder, "node_modules/.bin/chuhe"), [], { input }), /^bestmove .[6-9]/m);
}

/** Opens an example, plays a move, and expects the engine's reply, with every file found and nothing reported. */
export async function assertPlaysInPage(t, suite, url) {
  const complaints = [];
  const prepare = (page) =>
    page.on("console", (message) => {
      const fromIcon = message.location().url.endsWith("favicon.ico");
      if (["warning", "error"].includes(message.type()) && !fromIcon) complaints.push(message.text());
    });
  const page = await suite.open(t, url, { prepare });
  await page.waitForFunction(() => document.querySelector("chuhe-board")?.ready?.then(() => true));
  await page.evaluate(() => document.querySelector("chuhe-board").move("h2e2"));
  await page.waitForFunction(() => document.querySelector("chuhe-board").history.length === 2);
  await page.waitForFunction(() =>
    /^(Try|h2e2) \w{4}$/.test(document.querySelector("output")?.textContent ?? "Try none"),
  );
  assert.deepEqual(complaints, []);
  await page.close();
}

export async function assertPlaysUnderViteServer(t, suite, vite, folder) {
  const server = await vite.createServer({ root: folder, logLevel: "error", server: { host: "127.0.0.1", port: 0 } });
  t.after(() => server.close());
  await server.listen();
  await assertPlaysInPage(t, suite, server.resolvedUrls.local[0]);
}
