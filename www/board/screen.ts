/** Keeps a canvas matched to its place on screen, and decides when it is painted. */

import { type Context, contextOf, createCanvas } from "./canvas.js";
import { ASPECT } from "./geometry.js";
import { type Palette, paletteKey, readPalette } from "./palette.js";

/** Phones refuse canvases much larger than this. */
const MAX_WIDTH = 3600;
const PRINT_RATIO = 2;
/** Boards out of sight wait for the page to be shown, and then follow one another. */
const BACKLOG_MS = { first: 100, next: 5 };

const waiting = new Set<Screen>();
const backlog = new Set<Screen>();
let backlogScheduled = false;
/** Shared, since a media query is slow to make. */
let pixelRatio: { value: number; query: MediaQueryList } | undefined;

/** Measures every waiting board before painting any, so that many boards cost one layout. */
function flush(): void {
  const screens = [...waiting];
  waiting.clear();
  for (const screen of screens) screen.measure();
  for (const screen of screens) {
    if (screen.urgent) screen.draw();
    else backlog.add(screen);
  }
  scheduleBacklog(BACKLOG_MS.first);
}

/** Boards out of sight are painted one at a time, so that a long page stays responsive. */
function scheduleBacklog(pause: number): void {
  if (backlog.size === 0 || backlogScheduled) return;
  backlogScheduled = true;
  // Counted from the next frame, and so not at all while the page is hidden.
  requestAnimationFrame(() => setTimeout(drawNextInBacklog, pause));
}

function drawNextInBacklog(): void {
  const screens = [...backlog];
  const next = screens.find(({ near }) => near) ?? screens[0];
  backlogScheduled = false;
  next?.draw();
  scheduleBacklog(BACKLOG_MS.next);
}

export class Screen {
  /** It gets its context when it is first painted. */
  readonly canvas = createCanvas(0, 0);
  readonly probe = document.createElement("i");
  /** Whether the board is in the viewport, or within a viewport's height of it. */
  near = true;
  /** Whether painting cannot wait: the board is in the viewport, or near it with an older picture. */
  urgent = true;
  private palette: Palette | null = null;
  private needsPalette = true;
  private width = 0;
  private frame = 0;
  private needsMeasure = true;
  private needsPaint = true;
  /** Aborted when the board leaves the document. */
  private attachment: AbortController | null = null;

  /** `paint` returns whether it wants another frame. */
  constructor(private readonly paint: (context: Context, palette: Palette) => boolean) {
    this.probe.className = "xq-probe";
    this.probe.addEventListener("transitionend", () => this.remeasure());
    this.canvas.setAttribute("aria-hidden", "true");
    this.canvas.addEventListener("contextrestored", () => this.repaint());
  }

  connect(): void {
    this.attachment?.abort();
    this.attachment = new AbortController();
    const { signal } = this.attachment;
    const remeasure = () => this.remeasure();
    const root = this.canvas.ownerDocument;
    const observers = [new ResizeObserver(remeasure), new IntersectionObserver(remeasure, { root, rootMargin: "90%" })];
    for (const observer of observers) {
      observer.observe(this.canvas);
      signal.addEventListener("abort", () => observer.disconnect());
    }
    addEventListener("beforeprint", () => this.drawForPrint(), { signal });
    addEventListener("afterprint", remeasure, { signal });
    this.watchPixelRatio(signal);
    this.needsPaint = true;
    this.remeasure();
  }

  /** Stops watching and gives the canvas's memory back. */
  disconnect(): void {
    this.attachment?.abort();
    this.attachment = null;
    cancelAnimationFrame(this.frame);
    waiting.delete(this);
    backlog.delete(this);
    this.frame = this.canvas.width = this.canvas.height = 0;
  }

  /** Paints before the browser next does, however often it is asked. */
  repaint(): void {
    this.needsPaint = true;
    this.enqueue();
  }

  /** Paints again if the size or the colours have changed. */
  remeasure(): void {
    this.needsMeasure = true;
    this.enqueue();
  }

  measure(forcedRatio?: number): void {
    if (!this.needsMeasure) return;
    this.needsMeasure = false;
    const view = this.canvas.ownerDocument.defaultView ?? window;
    const box = this.canvas.getBoundingClientRect();
    this.near = box.bottom > -view.innerHeight && box.top < 2 * view.innerHeight;
    this.urgent = this.canvas.width ? this.near : box.bottom >= 0 && box.top <= view.innerHeight;
    // Boards far out of sight keep a coarse picture, so that a long page stays within memory.
    const ratio = forcedRatio ?? (this.near ? view.devicePixelRatio : Math.min(1, view.devicePixelRatio));
    // A transform may be shrinking the board for a moment, as in a dialog that opens.
    const layoutWidth = this.canvas.offsetWidth;
    const width = Math.min(MAX_WIDTH, Math.round((box.width > layoutWidth - 1 ? box.width : layoutWidth) * ratio));
    this.needsPaint ||= width !== this.width;
    this.width = width;
    this.needsPalette = true;
    if (this.urgent) this.readColours();
  }

  draw(): void {
    this.readColours();
    const { canvas, width, palette } = this;
    backlog.delete(this);
    if (!this.needsPaint || width < 10 || !palette) return;
    if (canvas.width !== width) Object.assign(canvas, { width, height: Math.round(width * ASPECT) });
    this.needsPaint = this.paint(contextOf(canvas), palette);
    if (!this.needsPaint || this.frame) return;
    this.frame = requestAnimationFrame(() => {
      this.frame = 0;
      this.draw();
    });
  }

  private readColours(): void {
    if (!this.needsPalette) return;
    this.needsPalette = false;
    const palette = readPalette(this.probe);
    this.needsPaint ||= !this.palette || paletteKey(palette) !== paletteKey(this.palette);
    this.palette = palette;
  }

  private enqueue(): void {
    if (!this.attachment) return;
    if (!waiting.size) queueMicrotask(flush);
    waiting.add(this);
  }

  private drawForPrint(): void {
    this.needsMeasure = true;
    this.measure(Math.max(PRINT_RATIO, devicePixelRatio));
    this.draw();
  }

  /** Zooming, or a move to another monitor, changes the ratio without any resize. */
  private watchPixelRatio(signal: AbortSignal): void {
    const changed = () => {
      this.watchPixelRatio(signal);
      this.remeasure();
    };
    const value = devicePixelRatio;
    if (pixelRatio?.value !== value) pixelRatio = { value, query: matchMedia(`(resolution: ${value}dppx)`) };
    pixelRatio.query.addEventListener("change", changed, { once: true, signal });
  }
}
