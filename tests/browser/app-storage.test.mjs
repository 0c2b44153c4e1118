import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  boardOf,
  buttonOf,
  clickMoves,
  dialogOf,
  historyOf,
  holdWorker,
  linkOf,
  newGame,
  openApp,
  openSettings,
  playable,
  plies,
  QUICK_MATE,
  reload,
  savedGame,
  savedGames,
  stored,
  TWO_PEOPLE,
} from "./app.mjs";
import { useBrowser } from "./harness.mjs";

const suite = useBrowser();

// What the first release wrote. Every later one must open these files as they are: add new ones beside them.
const fixture = (name) => JSON.parse(readFileSync(new URL(`stored-v1/${name}.json`, import.meta.url), "utf8"));

const toast = (page, text) => page.locator(".toast").getByText(text).waitFor();

/** Opens the app in a profile that already holds these databases. */
function openWith(t, databases, version = 1) {
  const prepare = async (page) => {
    await page.goto(suite.server.page(""));
    await page.evaluate(
      async ([databases, version]) => {
        for (const [name, entries] of Object.entries(databases)) {
          const request = indexedDB.open(name, version);
          request.onupgradeneeded = () => {
            const table = request.result.createObjectStore("entries");
            for (const [key, value] of Object.entries(entries)) table.put(value, key);
          };
          await new Promise((resolve) => request.addEventListener("success", resolve));
          request.result.close();
        }
      },
      [databases, version],
    );
  };
  return openApp(suite, t, { prepare });
}

async function listedGames(page) {
  await linkOf(page, "Games").click();
  await page.getByRole("heading", { name: "Your games" }).waitFor();
  return page.locator(".game .badge").allTextContents();
}

async function exportBackup(page) {
  const dialog = await openSettings(page, "Backup");
  const [download] = await Promise.all([page.waitForEvent("download"), buttonOf(dialog, "Export a backup").click()]);
  await page.keyboard.press("Escape");
  return JSON.parse(readFileSync(await download.path(), "utf8"));
}

/** Imports a file and returns what the app says about it. */
async function importBackup(page, content) {
  const dialog = await openSettings(page, "Backup");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), buttonOf(dialog, "Import a backup").click()]);
  const buffer = Buffer.from(typeof content === "string" ? content : JSON.stringify(content));
  await chooser.setFiles({ name: "backup.json", mimeType: "application/json", buffer });
  const report = await dialog.locator(".notice").textContent();
  await page.keyboard.press("Escape");
  return report;
}

test("a reload resumes the game, and the engine then makes the move that it owed", async (t) => {
  const worker = holdWorker();
  const page = await openApp(suite, t, worker.options);
  await clickMoves(page, "h2e2");
  await savedGame(page, ["h2e2"]);
  await reload(page);
  assert.deepEqual(await historyOf(page), ["h2e2"]);
  worker.release();
  await plies(page, 2);
  assert.equal((await historyOf(page))[0], "h2e2");
});

test("past games are listed, continued and deleted; empty ones are not kept", async (t) => {
  const page = await openApp(suite, t);
  await newGame(page, TWO_PEOPLE);
  await clickMoves(page, ...QUICK_MATE);
  await newGame(page);
  await clickMoves(page, "c3c4");
  await newGame(page);
  await savedGames(page, (games) => games.length === 3);
  assert.deepEqual(await listedGames(page), ["Unfinished", "Red won"]);

  await buttonOf(page, "Delete").last().click();
  await buttonOf(dialogOf(page), "Delete").click();
  await page.getByText("Red won").waitFor({ state: "detached" });
  await linkOf(page, "Continue").click();
  await playable(page);
  assert.deepEqual(await historyOf(page), ["c3c4"]);
  await savedGames(page, (games) => games.length === 1);
});

test("two tabs that play on in one game both keep their moves", async (t) => {
  const first = await openApp(suite, t);
  await newGame(first, TWO_PEOPLE);
  await clickMoves(first, "h2e2");
  await savedGame(first, ["h2e2"]);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await playable(second);

  await clickMoves(second, "h9g7");
  await savedGame(second, ["h2e2", "h9g7"]);
  await clickMoves(first, "h7e7");
  await toast(first, /continues in a copy/);
  await clickMoves(second, "h0g2");
  await savedGame(second, ["h2e2", "h9g7", "h0g2"]);
  for (const page of [first, second]) await reload(page);
  assert.deepEqual(await historyOf(first), ["h2e2", "h7e7"]);
  assert.deepEqual(await historyOf(second), ["h2e2", "h9g7", "h0g2"]);
  assert.equal(Object.keys(await stored(first, "games")).length, 2);
});

const FAILURES = {
  "Storage is full": () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("No room", "QuotaExceededError");
    };
  },
  "does not allow saving": () => {
    const deny = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    for (const name of ["indexedDB", "sessionStorage"]) Object.defineProperty(globalThis, name, { get: deny });
  },
};

for (const [message, sabotage] of Object.entries(FAILURES)) {
  test(`"${message}" is said once, play goes on, and a backup still has the game`, async (t) => {
    const page = await openApp(suite, t, { prepare: (page) => page.addInitScript(sabotage) });
    await toast(page, message);
    await buttonOf(page.locator(".toast"), "Close").click();
    await clickMoves(page, "h2e2");
    await plies(page, 2);
    const moves = await historyOf(page);
    assert.equal(await page.locator(".toast").count(), 0);
    assert.deepEqual(await listedGames(page), ["Unfinished"]);
    const { games } = (await exportBackup(page)).parts;
    assert.deepEqual(Object.values(games)[0].moves, moves);
  });
}

test("a database from a later release is reported and left as it is", async (t) => {
  const databases = { "chuhe-games": { future: { version: 2 } } };
  const page = await openWith(t, databases, 2);
  await toast(page, /newer version/);
  await clickMoves(page, "h2e2");
  await plies(page, 2);
  assert.deepEqual(await stored(page, "games"), databases["chuhe-games"]);
});

test("a damaged, impossible or newer game is reported and kept, in the store and in backups", async (t) => {
  const good = fixture("database")["chuhe-games"]["v1-won"];
  const games = {
    newer: { ...good, id: "newer", version: 2 },
    damaged: { ...good, id: "damaged", moves: "h2e2" },
    impossible: { ...good, id: "impossible", moves: ["b0d1"] },
  };
  const page = await openWith(t, { "chuhe-games": games, "chuhe-settings": { lastGame: "newer", theme: 7 } });
  await toast(page, /kept as it is: it is from a newer version/);
  for (const [id, cause] of [
    ["damaged", /it is damaged/],
    ["impossible", /leg is blocked/],
    ["absent", /not on this device/],
  ]) {
    await page.goto(`${suite.server.url}/#/play?v=1&game=${id}`);
    await toast(page, cause);
    await playable(page);
  }
  await listedGames(page);
  await page.getByText(/damaged or from a newer version: 2/).waitFor();
  const kept = (await exportBackup(page)).parts.games;
  for (const id of Object.keys(games)) assert.deepEqual(kept[id], games[id]);
});

test("a backup carries games and settings to another profile, and merges without loss", async (t) => {
  const source = await openWith(t, fixture("database"));
  const backup = await exportBackup(source);
  const page = await openApp(suite, t);
  assert.match(await importBackup(page, backup), /added or updated: 2\.\s*$/);
  assert.equal(await boardOf(page).getAttribute("pieces"), "pictorial");
  assert.match(await importBackup(page, backup), /added or updated: 0/);

  const withMoves = (moves) => {
    const games = { "v1-unfinished": { ...backup.parts.games["v1-unfinished"], moves } };
    return { ...backup, parts: { games, settings: {} } };
  };
  assert.match(await importBackup(page, withMoves(["h2e2"])), /updated: 0/, "an earlier state of the game");
  assert.match(await importBackup(page, withMoves(["h2e2", "h9g7", "h0g2", "i9h9"])), /updated: 1/, "a later one");
  assert.match(await importBackup(page, withMoves(["h2e2", "h7e7"])), /updated: 1/, "another continuation");
  assert.match(await importBackup(page, withMoves(["h2e2", "h7e7"])), /updated: 0/);
  const lengths = Object.values(await stored(page, "games")).map(({ moves }) => moves.length);
  assert.deepEqual(lengths.sort(), [0, 2, 4, 7]);
});

test("a file that is no readable backup is refused with the cause, and changes nothing", async (t) => {
  const page = await openApp(suite, t);
  const backup = fixture("backup");
  const damaged = [
    "",
    "null",
    JSON.stringify(backup).slice(0, 200),
    { ...backup, format: "other" },
    { ...backup, parts: {} },
  ];
  for (const content of damaged)
    assert.match(await importBackup(page, content), /not a chuhe backup, or it is damaged/);
  assert.match(await importBackup(page, { ...backup, version: 2 }), /made by a newer version/);
  assert.deepEqual(await listedGames(page), []);

  const odd = { ...backup, parts: { ...backup.parts, games: { odd: { version: 9 } }, "<b>later</b>": 1 } };
  assert.match(await importBackup(page, odd), /kept as they are: 1\. .*keep the file: <b>later<\/b>/);
});

test("version 1 of the database opens", async (t) => {
  const page = await openWith(t, fixture("database"));
  assert.deepEqual(await page.locator(".move-list button").allTextContents(), ["炮二平五", "马８进７", "马二进三"]);
  assert.equal(await page.getByRole("timer", { name: "Red" }).textContent(), "9:43");
  assert.equal(await page.getByRole("combobox", { name: "Level" }).inputValue(), "7");
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
  await buttonOf(page, "New game").click();
  assert.equal(await dialogOf(page).getByRole("combobox", { name: "Handicap" }).inputValue(), "One horse");
  await page.keyboard.press("Escape");
  assert.deepEqual(await listedGames(page), ["Unfinished", "You won"]);
});

test("version 1 of the backup opens", async (t) => {
  const page = await openApp(suite, t);
  assert.deepEqual(await listedGames(page), []);
  await importBackup(page, fixture("backup"));
  await page.locator(".game").getByText("Black wins: Red resigned.").waitFor();
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
});

test("version 1 of the link opens, and a newer one is refused with the cause", async (t) => {
  const page = await openApp(suite, t);
  for (const { hash, history, topLeft } of fixture("links")) {
    await page.goto(`${suite.server.url}/${hash}`);
    await page.waitForFunction(
      (moves) => String(document.querySelector("chuhe-board")?.history) === moves,
      String(history),
    );
    assert.equal(await boardOf(page).getByRole("gridcell").first().getAttribute("data-square"), topLeft);
  }
  for (const [hash, cause] of [
    ["play?v=2&moves=h2e2", /newer version/],
    ["play?v=x", /damaged/],
    ["nowhere", /does not have/],
  ]) {
    await page.goto(`${suite.server.url}/#/${hash}`);
    await page.getByRole("alert").getByText(cause).waitFor();
  }
});
