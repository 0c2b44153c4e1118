import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { buttonOf, clickMoves, dialogOf, fenOf, historyOf, newGame, openApp, plies, TWO_PEOPLE } from "./app.mjs";
import { SITE, useBrowser } from "./harness.mjs";

const suite = useBrowser({ mounts: { "/club/": SITE } });

const MOVES = ["h2e2", "h9g7", "h0g2"];

/** A game of three moves, looking back at the second, with the Share dialog open on a tab. */
async function openShare(t, tab) {
  const page = await openApp(suite, t, { permissions: ["clipboard-read", "clipboard-write"] }, "/club/");
  await newGame(page, TWO_PEOPLE);
  await clickMoves(page, ...MOVES);
  await buttonOf(page, "Previous move").click();
  await buttonOf(page, "Share").click();
  await page.getByRole("tab", { name: tab }).click();
  return [page, dialogOf(page)];
}

async function copy(page, button) {
  await buttonOf(dialogOf(page), button).click();
  await dialogOf(page).getByText("Copied.").waitFor();
  await buttonOf(page.locator(".toast"), "Close").click();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** What the only board in a frame shows, once it is ready. */
function shown(scope) {
  return scope.locator("chuhe-board").evaluate(async (board) => {
    await customElements.whenDefined("chuhe-board");
    await board.ready;
    return { mode: board.mode, fen: board.currentFen };
  });
}

test("the link is versioned, and opens the same position in another profile", async (t) => {
  const [page] = await openShare(t, "Link");
  const link = await copy(page, "Copy the link");
  assert.equal(link, `${suite.server.url}/club/#/analysis?v=1&moves=h2e2+h9g7+h0g2&ply=2`);
  assert.equal(await copy(page, "Copy the position"), await fenOf(page));
  const friend = await suite.open(t, link);
  await plies(friend, 2);
  assert.deepEqual(await historyOf(friend), MOVES.slice(0, 2));
});

test("the picture is shown, and saved as a PNG of the board's shape", async (t) => {
  const [page, dialog] = await openShare(t, "Picture");
  const width = await dialog.getByRole("img").evaluate((image) => image.decode().then(() => image.naturalWidth));
  const [download] = await Promise.all([page.waitForEvent("download"), buttonOf(dialog, "Save the picture").click()]);
  const png = readFileSync(await download.path());
  assert.equal(png.toString("latin1", 1, 4), "PNG");
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [width, Math.round((width * 27) / 23)]);
});

test("each embed code, pasted into a page, shows what its preview shows", async (t) => {
  const [page, dialog] = await openShare(t, "Embed");
  const fen = await fenOf(page);
  const host = await suite.open(t, "<p>");
  for (const [index, mode] of ["view", "diagram", "play", "puzzle"].entries()) {
    await dialog.getByRole("combobox", { name: "Show" }).selectOption({ index });
    assert.deepEqual(await shown(dialog), { mode, fen });

    await dialog.getByRole("radio", { name: "Script tag" }).check();
    await host.goto(suite.server.page(await copy(page, "Copy the code")));
    assert.deepEqual(await shown(host), { mode, fen });

    await dialog.getByRole("radio", { name: "iframe" }).check();
    await host.goto(suite.server.page(await copy(page, "Copy the code")));
    const frame = host.frameLocator("iframe");
    assert.deepEqual(await shown(frame), { mode, fen });
    const overflow = await frame.locator("html").evaluate((root) => root.scrollHeight - innerHeight);
    assert.ok(overflow <= 0, `the ${mode} frame is ${overflow} px too short`);
  }
});
