/** Languages are loaded on demand, in the app and in the element. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { buttonOf, dialogOf, openApp, openSettings, playable, QUICK_MATE } from "./app.mjs";
import { PHONE, useBrowser } from "./harness.mjs";

const suite = useBrowser();
const LOCALE = /\/(en|vi|zh-Han[st])[.-]\w{8}\.js$/;

/** Options that note the languages which a page asks for, and hold them back until `release`. */
function watchLanguages() {
  const watch = { asked: [] };
  const released = new Promise((resolve) => Object.assign(watch, { release: resolve }));
  watch.prepare = (page) =>
    page.route(LOCALE, async (route) => {
      watch.asked.push(route.request().url().match(LOCALE)[1]);
      await released;
      await route.continue();
    });
  return watch;
}

test("the app downloads only the user's language, and shows no word before it", async (t) => {
  const { prepare, asked, release } = watchLanguages();
  const page = await suite.open(t, "<p>", { locale: "zh-TW", prepare });
  await Promise.all([page.waitForRequest(LOCALE), page.goto(suite.server.url, { waitUntil: "commit" })]);
  assert.deepEqual([await page.locator("body").innerText(), await page.title()], ["", "chuhe 楚河"]);
  release();
  await buttonOf(await playable(page), "悔棋").waitFor();
  assert.deepEqual(asked, ["zh-Hant"]);
});

test("a language that cannot be downloaded leaves the one on show, or else can be asked for again", async (t) => {
  const page = await openApp(suite, t);
  await page.route(LOCALE, (route) => route.abort());
  await openSettings(page);
  await dialogOf(page).getByRole("combobox", { name: "Language" }).selectOption("Tiếng Việt");
  await page.getByText("could not be loaded").waitFor();
  assert.equal(await page.locator("html").getAttribute("lang"), "en");

  await page.reload();
  await buttonOf(page, "Tiếng Việt").waitFor();
  await page.unroute(LOCALE);
  await buttonOf(page, "Tiếng Việt").click();
  await buttonOf(page, "Ván mới").waitFor();
});

test("on a phone, the ending of a game stands clear of the engine's switch in every language", async (t) => {
  for (const locale of ["en", "zh-CN", "zh-TW", "vi"]) {
    const path = `/#/analysis?v=1&moves=${QUICK_MATE.join("+")}&ply=${QUICK_MATE.length}`;
    const page = await suite.open(t, path, { ...PHONE, locale });
    const engine = page.locator(".lines-switch");
    for (const state of ["on", "off"]) {
      const { x: words } = await page.locator(".analysis-engine.over .status").boundingBox();
      const { x, width } = await engine.boundingBox();
      assert.ok(x + width <= words, `${locale}, ${state}: the switch ends at ${x + width}, past ${words}`);
      await engine.click();
    }
  }
});

test("boards on one page speak different languages, and play on while a new one is loaded", async (t) => {
  const page = await suite.open(
    t,
    `<script type="module" src="/lib/element.js"></script>
    <chuhe-board id="one" mode="play" player="both" lang="vi"></chuhe-board>
    <div lang="zh-CN"><chuhe-board id="two" mode="play" player="both"></chuhe-board></div>`,
  );
  await page.evaluate(() => Promise.all([one.ready, two.ready]));
  const statuses = () => page.locator("chuhe-board .status").allInnerTexts();
  assert.deepEqual(await statuses(), ["Đỏ đi", "红方走棋"]);

  const { prepare, asked, release } = watchLanguages();
  await prepare(page);
  await page.evaluate(() => {
    one.lang = "zh-HK";
    one.move("h2e2");
  });
  assert.deepEqual(await statuses(), ["Đen đi", "红方走棋"]);
  release();
  await page.evaluate(() => one.ready);
  assert.deepEqual(await statuses(), ["黑方走棋", "红方走棋"]);
  assert.deepEqual(asked, ["zh-Hant"]);
});
