/** Runs the examples of docs/embedding.md, with the files on a second origin. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import AxeBuilder from "@axe-core/playwright";
import { click, colourAt, events, history, openBoards, untilEvent, untilPlies } from "./board.mjs";
import { LIB, SITE, serve, useBrowser } from "./harness.mjs";

const manual = readFileSync(new URL("../../docs/embedding.md", import.meta.url), "utf8");
const suite = useBrowser();
let files;

before(async () => {
  files = await serve({
    mounts: { "/chuhe/": LIB, "/site/": SITE },
    intercept({ url }, response) {
      const [name, value] = example("Files on another origin", "http", 0).trim().split(": ");
      response.setHeader(name, value);
      // Pitfall 19: hosts often get this type wrong.
      if (!/^\/chuhe\/.*\.wasm$/.test(url)) return false;
      return response.setHeader("content-type", "text/plain").end(readFileSync(LIB + url.slice("/chuhe".length)));
    },
  });
});
after(() => files.close());

/** A code block under a heading of the manual, pointed at the second origin. */
function example(heading, language = "html", index = 0) {
  const section = manual.split(/^#+ /m).find((text) => text.startsWith(`${heading}\n`));
  const blocks = [...section.matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, "g"))];
  return blocks[index][1].replaceAll("https://files.example", files.url);
}

const run = (t, heading) =>
  openBoards(suite, t, example(heading), {
    script: `<script type="module" src="${files.url}/chuhe/chuhe.js"></script>`,
  });

test("one tag plays from another origin, under the documented Content Security Policy", async (t) => {
  const policy = example("Files on another origin", "http", 1).replace(/^.*\n/, "").replace(/\s+/g, " ");
  const meta = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; ${policy}">`;
  const prepare = (page) =>
    page.addInitScript(() => {
      window.violations = [];
      addEventListener("securitypolicyviolation", (event) => violations.push(event.violatedDirective));
    });
  const page = await openBoards(suite, t, example("Embedding"), { script: meta, prepare });
  await click(page, "h2e2");
  await untilPlies(page, 2);
  assert.deepEqual(await page.evaluate(() => [crossOriginIsolated, violations]), [false, []]);
  assert.deepEqual(await events(page, "error"), []);
});

test("the example of each mode opens", async (t) => {
  const page = await run(t, "Modes");
  const boards = await page
    .locator("chuhe-board")
    .evaluateAll((all) => all.map(({ mode, history }) => `${mode} ${history.length}`));
  assert.deepEqual(boards, ["diagram 0", "view 0", "play 0", "puzzle 0", "analysis 3"]);
  await page.locator("[mode=puzzle] .status", { hasText: "win in 2" }).waitFor();
  assert.deepEqual(await events(page, "error"), []);
});

test("the puzzle example is solved by the author's moves", async (t) => {
  const page = await run(t, "Puzzles");
  await click(page, "b1b8");
  await untilPlies(page, 2);
  await click(page, "a1a9");
  await untilEvent(page, "solved");
  assert.equal(await page.locator("output").textContent(), "Solved with b1b8 e9f9 a1a9");
});

test("the example of a site's own opponent answers", async (t) => {
  const page = await run(t, "Your own opponent");
  await click(page, "h2e2");
  await untilPlies(page, 2);
  assert.deepEqual(
    (await events(page, "move")).map(({ by }) => by),
    ["player", "script"],
  );
  assert.equal((await history(page))[0], "h2e2");
});

test("the theming example colours the board", async (t) => {
  const page = await run(t, "Size and colours");
  const { x, y, width, height } = await page.locator("canvas").boundingBox();
  const [red, green] = await colourAt(page, [x + width * 0.45, y + height / 2]);
  assert.ok(width === 320 && green > red);
});

test("the iframe example plays, and fits its frame", async (t) => {
  const page = await suite.open(t, `<main><h1>Host</h1>${example("Without scripts")}</main>`);
  const frame = page.frameLocator("iframe");
  await frame.locator(".status", { hasText: "Your move" }).waitFor();
  await click(page, "h2e2", frame);
  const inside = page.frames()[1];
  await inside.waitForFunction(() => document.querySelector("chuhe-board").history.length === 2);
  assert.ok(await inside.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
});

test("the iframe page takes only the element's attributes, as text, and has no axe-core violation", async (t) => {
  const page = await suite.open(
    t,
    `${files.url}/site/embed.html?moves=h2e2&lang=vi&theme=<img>&onclick=alert(1)&style=color:red`,
  );
  await page.locator(".status", { hasText: '"<img>"' }).waitFor();
  assert.deepEqual(await page.locator("chuhe-board").evaluate((board) => board.getAttributeNames()), [
    "moves",
    "lang",
    "theme",
    "mode",
  ]);
  assert.deepEqual(
    (await new AxeBuilder({ page }).analyze()).violations.map(({ id }) => id),
    [],
  );
});
