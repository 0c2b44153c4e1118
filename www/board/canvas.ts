/** Small drawing helpers. */

import type { Point } from "./geometry.js";
import { GLYPH_EM, GLYPHS } from "./glyphs.js";

export type Context = CanvasRenderingContext2D;

export function createContext(width: number, height: number): Context {
  return contextOf(createCanvas(width, height));
}

export function createCanvas(width: number, height: number): HTMLCanvasElement {
  return Object.assign(document.createElement("canvas"), { width, height });
}

export function contextOf(canvas: HTMLCanvasElement): Context {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("The browser refused a 2D canvas");
  return context;
}

/** Draws with the origin at a point and a scale, then restores the context. */
export function placed(context: Context, at: Point, scale: number, draw: () => void): void {
  context.save();
  context.translate(at.x, at.y);
  context.scale(scale, scale);
  draw();
  context.restore();
}

export function disc(context: Context, at: Point, radius: number, fill: string | CanvasGradient) {
  context.beginPath();
  context.arc(at.x, at.y, radius, 0, 2 * Math.PI);
  context.fillStyle = fill;
  context.fill();
}

export function ring(context: Context, at: Point, radius: number, width: number, stroke: string | CanvasGradient) {
  context.beginPath();
  context.arc(at.x, at.y, radius, 0, 2 * Math.PI);
  context.lineWidth = width;
  context.strokeStyle = stroke;
  context.stroke();
}

/** Adds colour stops, given as offset and colour, to a gradient. */
export function stops(gradient: CanvasGradient, ...list: [number, string][]): CanvasGradient {
  for (const [offset, colour] of list) gradient.addColorStop(offset, colour);
  return gradient;
}

/** Translucent light and shade, which work over whatever colour the theme sets. */
export const light = (alpha: number) => `rgba(255,250,235,${alpha})`;
export const shade = (alpha: number) => `rgba(52,24,4,${alpha})`;

const outlines: Record<string, Path2D> = {};

/** Fills a character, `size` high, centred on a point. `weight` thickens its strokes. */
export function glyph(context: Context, character: string, at: Point, size: number, colour: string, weight = 0): void {
  outlines[character] ??= new Path2D(GLYPHS[character]);
  const path = outlines[character];
  placed(context, at, size / GLYPH_EM, () => {
    context.fillStyle = context.strokeStyle = colour;
    context.fill(path);
    if (!weight) return;
    context.lineJoin = "round";
    context.lineWidth = weight * GLYPH_EM;
    context.stroke(path);
  });
}

/** Keeps the most recently used pictures, so that boards of one size share them. */
export function pictureCache(capacity: number) {
  const pictures = new Map<string, HTMLCanvasElement>();
  return (key: string, draw: () => HTMLCanvasElement): HTMLCanvasElement => {
    const picture = pictures.get(key) ?? draw();
    pictures.delete(key);
    pictures.set(key, picture);
    for (const [oldest, canvas] of pictures) {
      if (pictures.size <= capacity) break;
      // Safari frees a canvas's memory late unless it is emptied.
      canvas.width = 0;
      pictures.delete(oldest);
    }
    return picture;
  };
}
