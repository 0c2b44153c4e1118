import assert from "node:assert/strict";
import { test } from "node:test";
import AxeBuilder from "@axe-core/playwright";
import { click, colourAt, history, openBoards, pointAt, status, untilCanvasWidth, untilPlies } from "./board.mjs";
import { PHONE, useBrowser } from "./harness.mjs";

const suite = useBrowser();
const TWO_PEOPLE = '<chuhe-board mode="play" player="both"></chuhe-board>';
const TALL = '<div style="height:3000px"></div>';

/** A picture of a strip of the canvas, given in fractions of its height. */
const strip = (page, from, to) =>
  page.evaluate(
    ([from, to]) => {
      const canvas = board.shadowRoot.querySelector("canvas");
      return canvas
        .getContext("2d")
        .getImageData(0, canvas.height * from, canvas.width, canvas.height * (to - from))
        .data.join();
    },
    [from, to],
  );

test("two clicks or a drag make a move, and dots show where", async (t) => {
  const page = await openBoards(suite, t, TWO_PEOPLE);
  const [e2, a2] = [await pointAt(page, "e2"), await pointAt(page, "a2")];
  const [plain, unreachable] = [await colourAt(page, e2), await colourAt(page, a2)];
  await click(page, "h2");
  const [red, green] = await colourAt(page, e2);
  assert.ok(green > red && plain[0] > plain[1], "a green dot appears on e2");
  assert.deepEqual(await colourAt(page, a2), unreachable);
  await click(page, "e2");
  await page.mouse.move(...(await pointAt(page, "h9")));
  await page.mouse.down();
  await page.mouse.move(...(await pointAt(page, "g7")), { steps: 4 });
  await page.mouse.up();
  assert.deepEqual(await history(page), ["h2e2", "h9g7"]);
});

test("a piece dropped off the board goes home", async (t) => {
  const page = await openBoards(suite, t, TWO_PEOPLE);
  await page.mouse.move(...(await pointAt(page, "h2")));
  await page.mouse.down();
  await page.mouse.move(900, 400, { steps: 3 });
  await page.mouse.up();
  await click(page, "e2");
  assert.deepEqual(await history(page), []);
});

test("pitfall 21: clicks land after a banner, a scroll, a flip and a transform", async (t) => {
  const page = await openBoards(suite, t, TWO_PEOPLE + TALL);
  await click(page, "h2e2");
  await page.evaluate(() => board.insertAdjacentHTML("beforebegin", '<div style="height:137px">Banner</div>'));
  await click(page, "h9g7");
  await page.evaluate(() => scrollTo(0, 90));
  await click(page, "h0g2");
  const [left] = await pointAt(page, "a0");
  await page.evaluate(() => board.flip());
  assert.equal((await pointAt(page, "i0"))[0], left);
  await click(page, "i9h9");
  await page.evaluate(() => board.style.setProperty("transform", "scale(0.7)"));
  await click(page, "i0h0");
  assert.deepEqual(await history(page), ["h2e2", "h9g7", "h0g2", "i9h9", "i0h0"]);
});

test("pitfall 21: file labels follow the flip", async (t) => {
  const page = await openBoards(
    suite,
    t,
    '<chuhe-board fen="4k4/9/9/9/9/9/9/9/9/3K5 w" notation="iccs"></chuhe-board>',
  );
  const before = await strip(page, 0.955, 0.985);
  await page.evaluate(() => board.flip());
  assert.notEqual(await strip(page, 0.955, 0.985), before);
  await page.evaluate(() => board.flip());
  assert.equal(await strip(page, 0.955, 0.985), before);
});

test("pitfall 21: the canvas has a pixel for each of the screen's, through zoom and resize", async (t) => {
  const page = await openBoards(suite, t, TWO_PEOPLE, { deviceScaleFactor: 1.25 });
  await untilCanvasWidth(page, 600);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setDeviceMetricsOverride", {
    width: 640,
    height: 400,
    deviceScaleFactor: 2,
    mobile: false,
  });
  await untilCanvasWidth(page, 960);
  await page.evaluate(() => board.style.setProperty("width", "300px"));
  await untilCanvasWidth(page, 600);
});

test("pitfall 22: a drag leaves the page still, a swipe scrolls it, and two taps move", async (t) => {
  const page = await openBoards(suite, t, `<body style="margin:0">${TWO_PEOPLE}${TALL}`, PHONE);
  assert.equal((await page.locator("canvas").boundingBox()).width, 390);
  const session = await page.context().newCDPSession(page);
  const swipe = async ([x0, y0], [x1, y1]) => {
    const touch = (type, k) => {
      const touchPoints = k === undefined ? [] : [{ x: x0 + (x1 - x0) * k, y: y0 + (y1 - y0) * k }];
      return session.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await touch("touchStart", 0);
    for (let step = 1; step <= 6; step++) await touch("touchMove", step / 6);
    await touch("touchEnd");
  };
  await swipe(await pointAt(page, "h2"), await pointAt(page, "h6"));
  assert.deepEqual([await history(page), await page.evaluate(() => scrollY)], [["h2h6"], 0]);
  for (const square of ["b7", "e7"]) await page.touchscreen.tap(...(await pointAt(page, square)));
  await untilPlies(page, 2);
  await swipe(await pointAt(page, "d1"), await pointAt(page, "d7"));
  await page.waitForFunction(() => scrollY > 50);
  assert.deepEqual(await history(page), ["h2h6", "b7e7"]);
});

test("pitfall 23: only the focused board steps, the page stays still, and a text field keeps its keys", async (t) => {
  const view = '<chuhe-board mode="view" moves="h2e2 h9g7 h0g2" ply="1" style="width:300px"></chuhe-board>';
  const page = await openBoards(suite, t, `<input value="abc">${view}${view}<div style="width:4000px">${TALL}</div>`);
  const plies = () => page.locator("chuhe-board").evaluateAll((boards) => boards.map(({ history }) => history.length));
  await page.locator("canvas").first().click();
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await plies(), [2, 1]);
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "End"]) await page.keyboard.press(key);
  assert.deepEqual(
    [await plies(), await page.evaluate(() => [scrollX, scrollY])],
    [
      [3, 1],
      [0, 0],
    ],
  );
  await page.locator("chuhe-board").nth(1).focus();
  await page.keyboard.press("ArrowLeft");
  await page.locator("body > input").focus();
  for (const key of ["End", "ArrowLeft", "x"]) await page.keyboard.press(key);
  assert.deepEqual([await plies(), await page.locator("body > input").inputValue()], [[3, 0], "abxc"]);
});

test("a whole game by keyboard, with points and moves announced", async (t) => {
  const page = await openBoards(suite, t, TWO_PEOPLE);
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const focused = () => page.evaluate(() => board.shadowRoot.activeElement.getAttribute("aria-label"));
  const spoken = () => page.locator("[aria-live] p").last().textContent();
  await keys("Tab");
  assert.equal(await focused(), "e3, red pawn");
  await keys("ArrowDown", "End", "ArrowLeft", "Enter");
  assert.match(await spoken(), /^red cannon picked up\. Moves: .*e2/);
  await keys("ArrowLeft", "ArrowLeft", "ArrowLeft");
  assert.equal(await focused(), "e2, empty, legal move");
  await keys("Space");
  assert.equal(await spoken(), "red cannon h2 to e2");

  await keys("Tab");
  assert.equal(await focused(), "Type a move");
  const type = async (text) => {
    await page.keyboard.insertText(text);
    await keys("Enter");
  };
  await type("b9d8");
  assert.equal(await spoken(), "The horse's leg is blocked.");
  for (const move of ["卒１进１", "C5+4"]) await type(move);
  assert.equal(await spoken(), "red cannon e2 to e6, takes black pawn");
  for (const move of ["a5a4", "炮八进二", "P9+1", "B4-E4"]) await type(move);
  assert.equal(await spoken(), "red cannon b4 to e4, Check! Red wins by checkmate.");
  assert.equal(await status(page), "Red wins by checkmate.");
});

test("pieces slide, unless reduced motion is asked for", async (t) => {
  for (const [reducedMotion, slides] of [
    ["no-preference", true],
    ["reduce", false],
  ]) {
    const page = await openBoards(suite, t, TWO_PEOPLE, { reducedMotion });
    await page.evaluate(() => {
      window.time = 1e6;
      performance.now = () => time;
      board.move("h2e2");
    });
    const first = await strip(page, 0.68, 0.78);
    await page.evaluate(() => {
      time += 5000;
      return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    });
    assert.equal(first !== (await strip(page, 0.68, 0.78)), slides);
  }
});

test("pictorial sides differ in lightness, not only in hue", async (t) => {
  const page = await openBoards(suite, t, '<chuhe-board mode="view" pieces="pictorial"></chuhe-board>');
  const face = async (square) => {
    const [x, y] = await pointAt(page, square);
    return (await colourAt(page, [x + 13, y - 5]))[1];
  };
  assert.ok((await face("e3")) - (await face("e6")) > 120);
});

test("no mode has an axe-core violation, in light or dark", async (t) => {
  const boards = `
    <chuhe-board></chuhe-board>
    <chuhe-board mode="view" moves="1. h2e2 {Central cannon} h9g7" ply="1"></chuhe-board>
    <chuhe-board mode="play" level="11" theme="dark"></chuhe-board>
    <chuhe-board mode="puzzle" fen="4k4/1R7/9/9/9/9/9/9/R8/3K5 w"></chuhe-board>
    <chuhe-board mode="analysis" theme="dark" moves="1. h2e2 h9g7 ?! (1... h7e7 {same side}) 2. h0g2"></chuhe-board>`;
  const page = await openBoards(suite, t, `<main><h1>Boards</h1>${boards}</main>`);
  await page.locator(".pv b").first().waitFor();
  // The lines stay as they are, and the checks have the processor to themselves.
  await page.evaluate(() => workers[0].postMessage({ kind: "stop", id: workers[0].lastId }));
  const { violations } = await new AxeBuilder({ page }).analyze();
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    [],
  );
});
