/** Mouse, pen and touch: turns presses into taps and drags. */

import { distance, type Point } from "./geometry.js";

export interface PointerTarget {
  /** A place in the viewport, in cells. Measured anew each time, as the page may have shifted. */
  locate(clientX: number, clientY: number): Point;
  /** Whether a piece there can be picked up. */
  canLift(at: Point): boolean;
  /** Whether pressing there would do anything. */
  isLive(at: Point): boolean;
  tap(at: Point): void;
  drag(from: Point, at: Point, touch: boolean): void;
  /** Ends a drag; `at` is null if it was cancelled. */
  drop(at: Point | null): void;
}

interface Press {
  id: number;
  origin: Point;
  lifts: boolean;
  dragging: boolean;
}

/** How far, in cells, a press may wander and still be a tap. */
const SLOP = 0.2;

/** The listeners are all on the canvas, so they go when it goes. */
export function watchPointer(canvas: HTMLCanvasElement, target: PointerTarget): void {
  let press: Press | null = null;
  const locate = (event: MouseEvent | Touch) => target.locate(event.clientX, event.clientY);
  const cancel = () => {
    if (press?.dragging) target.drop(null);
    press = null;
  };

  canvas.addEventListener("pointerdown", (event) => {
    cancel();
    if (!event.isPrimary || event.button !== 0) return;
    const origin = locate(event);
    press = { id: event.pointerId, origin, lifts: target.canLift(origin), dragging: false };
    if (press.lifts && event.isTrusted) canvas.setPointerCapture(event.pointerId);
  });

  canvas.addEventListener("pointermove", (event) => {
    const at = locate(event);
    if (press?.id === event.pointerId && press.lifts) {
      press.dragging ||= distance(press.origin, at) > SLOP;
      if (press.dragging) target.drag(press.origin, at, event.pointerType === "touch");
    }
    canvas.style.cursor = press?.dragging ? "grabbing" : target.isLive(at) ? "pointer" : "";
  });

  canvas.addEventListener("pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    const { dragging, origin } = press;
    const at = locate(event);
    press = null;
    if (dragging) target.drop(at);
    else if (distance(origin, at) < 0.5) target.tap(origin);
  });

  canvas.addEventListener("pointercancel", cancel);
  canvas.addEventListener("contextmenu", cancel);

  // Only a touch that lands on a movable piece keeps the page from scrolling.
  canvas.addEventListener(
    "touchstart",
    (event) => {
      const touch = event.touches.length === 1 && event.touches[0];
      if (touch && event.cancelable && target.canLift(locate(touch))) event.preventDefault();
    },
    { passive: false },
  );
}
