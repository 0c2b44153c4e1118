/** Keeps a canvas matched to its place on screen, and decides when it is painted. */

import { type Context, createContext } from "./canvas.js";
import { ASPECT } from "./geometry.js";
import { type Palette, readPalette } from "./palette.js";

/** Phones refuse canvases much larger than this. */
const MAX_WIDTH = 3600;

const waiting = new Set<Screen>();

/** Measures every waiting board before painting any, so that many boards cost one layout. */
function flush(): void {
  const screens = [...waiting];
  waiting.clear();
  for (const screen of screens) screen.measure();
  for (const screen of screens) screen.draw();
}

export class Screen {
  private readonly context = createContext(0, 0);
  readonly canvas = this.context.canvas;
  readonly probe = document.createElement("i");
  private palette: Palette | null = null;
  private width = 0;
  private frame = 0;
  private stale = true;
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
    const observers = [
      new ResizeObserver(remeasure),
      new IntersectionObserver(remeasure, { root: this.canvas.ownerDocument, rootMargin: "150%" }),
    ];
    for (const observer of observers) {
      observer.observe(this.canvas);
      signal.addEventListener("abort", () => observer.disconnect());
    }
    this.watchPixelRatio(signal);
    this.remeasure();
  }

  /** Stops watching and gives the canvas's memory back. */
  disconnect(): void {
    this.attachment?.abort();
    this.attachment = null;
    cancelAnimationFrame(this.frame);
    waiting.delete(this);
    this.frame = this.canvas.width = this.canvas.height = 0;
  }

  /** Paints before the browser next does, however often it is asked. */
  repaint(): void {
    if (!this.attachment) return;
    if (!waiting.size) queueMicrotask(flush);
    waiting.add(this);
  }

  /** Paints again after the size or the colours may have changed. */
  remeasure(): void {
    this.stale = true;
    this.repaint();
  }

  measure(): void {
    if (!this.stale) return;
    this.stale = false;
    const view = this.canvas.ownerDocument.defaultView ?? window;
    const { top, bottom, width } = this.canvas.getBoundingClientRect();
    // Boards far out of sight keep a coarse picture, so that a long page stays within memory.
    const near = bottom > -2 * view.innerHeight && top < 3 * view.innerHeight;
    const ratio = near ? view.devicePixelRatio : Math.min(1, view.devicePixelRatio);
    // A transform may be shrinking the board for a moment, as in a dialog that opens.
    const layoutWidth = this.canvas.offsetWidth;
    const cssWidth = width > layoutWidth - 1 ? width : layoutWidth;
    this.width = Math.min(MAX_WIDTH, Math.round(cssWidth * ratio));
    this.palette = readPalette(this.probe);
  }

  draw(): void {
    const { canvas, width, palette } = this;
    if (width < 10 || !palette) return;
    if (canvas.width !== width) Object.assign(canvas, { width, height: Math.round(width * ASPECT) });
    if (!this.paint(this.context, palette) || this.frame) return;
    this.frame = requestAnimationFrame(() => {
      this.frame = 0;
      this.draw();
    });
  }

  /** Zooming, or a move to another monitor, changes the ratio without any resize. */
  private watchPixelRatio(signal: AbortSignal): void {
    const changed = () => {
      this.watchPixelRatio(signal);
      this.remeasure();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", changed, { once: true, signal });
  }
}
