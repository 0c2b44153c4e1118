/** Driving `<chuhe-board>` as a person does, for the browser tests. */

export const SCRIPT = '<script type="module" src="/lib/chuhe.js"></script>';
export const START = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1";

/** Runs in the page: keeps every board event in `window.events`, and every worker in `window.workers`. */
function record() {
  window.events = [];
  for (const type of ["ready", "move", "change", "gameover", "solved", "error"]) {
    const keep = (event) => event.target.localName === "chuhe-board" && events.push({ type, ...event.detail });
    addEventListener(type, keep, true);
  }
  window.workers = [];
  window.Worker = class extends Worker {
    /** While this is an array, the worker's answers wait in it instead of reaching the page. */
    held = window.holdAnswers ? [] : null;
    requests = [];
    constructor(...args) {
      super(...args);
      workers.push(this);
      this.addEventListener("message", (event) => {
        if (!this.held || event.data.kind !== "result") return;
        event.stopImmediatePropagation();
        this.held.push(event.data);
      });
    }
    postMessage(message) {
      if (message.type === "search") this.requests.push(message.payload);
      if (message.kind === "request") this.lastId = message.id;
      super.postMessage(message);
    }
    terminate() {
      this.ended = true;
      super.terminate();
    }
  };
}

/** Opens a page of HTML with the script added, and waits for its boards. The first is `window.board`. */
export async function openBoards(suite, t, html, { prepare, script = SCRIPT, ...options } = {}) {
  const page = await suite.open(t, script + html, {
    reducedMotion: "reduce",
    ...options,
    async prepare(page) {
      await page.addInitScript(record);
      await prepare?.(page);
    },
  });
  await page.evaluate(async () => {
    await customElements.whenDefined("chuhe-board");
    window.board = document.querySelector("chuhe-board");
    await Promise.allSettled([...document.querySelectorAll("chuhe-board")].map(({ ready }) => ready));
  });
  return page;
}

/** Where a point is in the viewport. `scope` is a page, frame or locator that holds one board. */
export async function pointAt(scope, square) {
  const { x, y, width, height } = await scope.locator(`[data-square=${square}]`).first().boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Clicks each point of ICCS moves such as `"h2e2 h9g7"`. */
export async function click(page, moves, scope = page) {
  for (const square of moves.match(/[a-i]\d/g)) await page.mouse.click(...(await pointAt(scope, square)));
}

export const history = (page) => page.evaluate(() => board.history);
export const untilPlies = (page, count) => page.waitForFunction((n) => board.history.length === n, count);
export const untilCanvasWidth = (page, width) =>
  page.waitForFunction((w) => board.shadowRoot.querySelector("canvas").width === w, width);
export const status = (page) => page.locator(".status").first().textContent();
export const untilStatus = (page, text) => page.locator(".status", { hasText: text }).first().waitFor();
export const events = (page, type) => page.evaluate((wanted) => events.filter((e) => e.type === wanted), type);
export const untilEvent = (page, type) => page.waitForFunction((wanted) => events.some((e) => e.type === wanted), type);
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** The canvas's colour at a place in the viewport, as [red, green, blue]. */
export function colourAt(page, [x, y]) {
  return page.evaluate(
    ([x, y]) => {
      const canvas = board.shadowRoot.querySelector("canvas");
      const box = canvas.getBoundingClientRect();
      const scale = canvas.width / box.width;
      const { data } = canvas.getContext("2d").getImageData((x - box.left) * scale, (y - box.top) * scale, 1, 1);
      return [...data.slice(0, 3)];
    },
    [x, y],
  );
}
