import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAccessible,
  boardOf,
  buttonOf,
  clickMoves,
  dialogOf,
  linkOf,
  newGame,
  openApp,
  openSettings,
  plies,
  QUICK_MATE,
  startGame,
  TWO_PEOPLE,
} from "./app.mjs";
import { DESKTOP, PHONE, useBrowser } from "./harness.mjs";

const suite = useBrowser();

/** The accessible name of whatever has the focus, as the browser gives it to a screen reader. */
const focusedName = (page) =>
  page.evaluate(() => {
    const focused = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
    return (focused.ariaLabel ?? (focused.labels?.[0] ?? focused).textContent).trim();
  });

async function tabTo(page, name) {
  for (let presses = 0; presses < 40; presses++) {
    await page.keyboard.press("Tab");
    if (name.test(await focusedName(page))) return;
  }
  assert.fail(`Tab never reaches ${name}`);
}

/** Walks the cursor to a point by what the screen reader says, and presses Enter. */
async function choosePoint(page, square) {
  const here = await focusedName(page);
  const steps = (index) => square.charCodeAt(index) - here.charCodeAt(index);
  for (let n = Math.abs(steps(0)); n > 0; n--) await page.keyboard.press(steps(0) > 0 ? "ArrowRight" : "ArrowLeft");
  for (let n = Math.abs(steps(1)); n > 0; n--) await page.keyboard.press(steps(1) > 0 ? "ArrowUp" : "ArrowDown");
  await page.keyboard.press("Enter");
}

const lastSpoken = (page) => boardOf(page).locator("[aria-live] > :last-child").textContent();

async function assertEveryTab(page) {
  await dialogOf(page).getByRole("tab").first().waitFor();
  for (const tab of await dialogOf(page).getByRole("tab").all()) {
    await tab.click();
    await dialogOf(page).getByRole("tabpanel").locator("p, input, img, button").first().waitFor();
    await assertAccessible(page, await tab.textContent());
  }
  await page.keyboard.press("Escape");
}

test("a whole game by keyboard, with every move spoken", async (t) => {
  const page = await openApp(suite, t);
  await tabTo(page, /^New game/);
  await page.keyboard.press("Enter");
  await dialogOf(page).waitFor();
  await tabTo(page, /^Engine/);
  await page.keyboard.press("ArrowRight");
  await tabTo(page, /^Start/);
  await page.keyboard.press("Enter");
  await dialogOf(page).waitFor({ state: "detached" });
  assert.equal(await focusedName(page), "e3, red pawn");

  for (const move of QUICK_MATE.slice(0, 3)) {
    await choosePoint(page, move.slice(0, 2));
    assert.match(await lastSpoken(page), /cannon picked up/);
    await choosePoint(page, move.slice(2));
    assert.match(await lastSpoken(page), new RegExp(`cannon ${move.slice(0, 2)} to ${move.slice(2)}`));
  }

  await tabTo(page, /^Type a move/);
  const typed = [
    ["H2+4", /leg is blocked/],
    ["炮５进４", /black cannon e7 to e3, takes red pawn/],
    ["C2+2", /red cannon h2 to h4/],
    ["e3d3", /black cannon e3 to d3/],
    ["炮二平五", /Red wins by checkmate/],
  ];
  for (const [text, spoken] of typed) {
    await page.keyboard.insertText(text);
    await page.keyboard.press("Enter");
    assert.match(await lastSpoken(page), spoken);
  }
  await plies(page, QUICK_MATE.length);
});

test("the engine's replies are spoken, and the focus stays on the board", async (t) => {
  const page = await openApp(suite, t);
  await tabTo(page, /^e3, red pawn/);
  await choosePoint(page, "h2");
  await choosePoint(page, "e2");
  await plies(page, 2);
  assert.match(await lastSpoken(page), /^black \w+ [a-i]\d to [a-i]\d/);
  assert.match(await focusedName(page), /^e2, red cannon/);
});

for (const [name, options] of [
  ["a light desktop", { ...DESKTOP, colorScheme: "light" }],
  ["a dark phone", { ...PHONE, deviceScaleFactor: 1, colorScheme: "dark" }],
]) {
  test(`no screen or dialog has an axe violation on ${name}`, async (t) => {
    const page = await openApp(suite, t, options);
    await buttonOf(page, "New game").click();
    await dialogOf(page).getByRole("combobox", { name: "Handicap" }).selectOption("One horse");
    await assertAccessible(page, "new game");
    await startGame(page, { Clock: "30 min", Level: 1 });
    await clickMoves(page, "i3i4");
    await plies(page, 2);
    await clickMoves(page, "e0e2");
    await assertAccessible(page, "a game, with a refused move");

    for (const opener of ["Resign", "WXF rules"]) {
      await buttonOf(page, opener).click();
      await dialogOf(page).waitFor();
      await assertAccessible(page, opener);
      await page.keyboard.press("Escape");
    }
    await buttonOf(page, "Share").click();
    await assertEveryTab(page);
    await openSettings(page);
    await assertEveryTab(page);

    await newGame(page, { ...TWO_PEOPLE, Handicap: "None" });
    await clickMoves(page, ...QUICK_MATE);
    await assertAccessible(page, "a finished game");
    await page.goto(`${suite.server.url}/#/play?game=absent`);
    await page.locator(".toast").waitFor();
    await linkOf(page, "Games").click();
    await page.locator(".game").first().waitFor();
    await assertAccessible(page, "past games, with a message");
    await page.goto(`${suite.server.url}/#/nowhere`);
    await page.getByRole("alert").waitFor();
    await assertAccessible(page, "a bad link");
  });
}
