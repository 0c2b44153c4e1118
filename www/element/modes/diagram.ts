/** `diagram`: a position to look at. */

import { placementOf } from "../../board/geometry.js";
import type { Placement } from "../../board/types.js";
import type { Mover } from "../events.js";
import { Line } from "../line.js";
import { Mode } from "../mode.js";
import type { Source } from "../source.js";
import type { Scene } from "../stage.js";

export class DiagramMode extends Mode {
  /** A position that no game could reach, such as a lone horse in a lesson. */
  #sketch: { fen: string; pieces: Placement; fault: unknown } | null = null;

  override get fen(): string {
    return this.#sketch?.fen ?? super.fen;
  }

  override open(source: Source, ply?: number): void {
    const { fen, moves } = source;
    this.#sketch = fen && moves.length === 0 ? this.#sketchOf(fen) : null;
    if (this.#sketch) {
      this.setLine(new Line(this.rules, undefined));
      this.changed(false);
    } else super.open(source, ply);
  }

  override move(text: string, by: Mover): string {
    if (this.#sketch) throw this.#sketch.fault;
    return super.move(text, by);
  }

  protected scene(): Scene {
    return { board: { ...(this.#sketch ? { pieces: this.#sketch.pieces } : this.position()), access: "image" } };
  }

  /** Null for a possible position. Throws if the text is not a FEN at all. */
  #sketchOf(fen: string) {
    try {
      this.rules.normalizeFen(fen);
      return null;
    } catch (fault) {
      return { fen, pieces: placementOf(this.rules.fenPieces(fen)), fault };
    }
  }
}
