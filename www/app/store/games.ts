import { asGame, newGameId, progressOf, type SavedGame } from "./saved-game.js";
import { Store } from "./store.js";

/** Every game, by its id. */
export const gameStore = new Store<unknown>("games", 1);

let queue: Promise<unknown> = Promise.resolve();

/** Runs work on the games after all that was asked for before, so that a read never overtakes a save. */
function inTurn<R>(work: () => Promise<R>): Promise<R> {
  const done = queue.then(work);
  queue = done;
  return done;
}

/** The entry under an id, unchecked. */
export function storedGame(id: string): Promise<unknown> {
  return inTurn(() => gameStore.get(id));
}

export interface GameList {
  /** Latest first. */
  games: SavedGame[];
  /** Entries that are damaged or from a later release. They stay in the store and in backups. */
  unreadable: number;
}

/** The games in which something was played. */
export async function listGames(): Promise<GameList> {
  const all = [...(await inTurn(() => gameStore.entries())).values()].map(asGame);
  const readable = all.filter((game) => game !== undefined);
  return {
    games: readable.filter(({ moves }) => moves.length > 0).sort((a, b) => b.updated - a.updated),
    unreadable: all.length - readable.length,
  };
}

/**
 * Saves one game as it goes on. If another tab has meanwhile played on in the same game, that tab
 * keeps the entry and this one continues in a copy, so neither loses a move.
 */
export class GameWriter {
  #id: string;
  /** What this writer last read or wrote. */
  #known: string;

  constructor(game: SavedGame) {
    this.#id = game.id;
    this.#known = progressOf(game);
  }

  /** The game's id, which changes when it becomes a copy. */
  get id(): string {
    return this.#id;
  }

  /** Resolves to whether the game had to become a copy. */
  save(game: SavedGame): Promise<boolean> {
    return inTurn(async () => {
      const progress = progressOf(game);
      let taken = false;
      await gameStore.update(this.#id, (stored) => {
        taken = !this.#isOurs(stored, progress);
        return taken ? undefined : { ...game, id: this.#id };
      });
      // A tab that has only watched its clock has nothing to keep.
      const copied = taken && progress !== this.#known;
      if (copied) {
        this.#id = newGameId();
        await gameStore.put(this.#id, { ...game, id: this.#id });
      }
      this.#known = progress;
      return copied;
    });
  }

  /** Removes the entry if no tab has played a move in it. */
  discardIfEmpty(): Promise<unknown> {
    const discard = (stored: unknown) => (asGame(stored)?.moves.length === 0 ? null : undefined);
    return inTurn(() => gameStore.update(this.#id, discard));
  }

  #isOurs(stored: unknown, progress: string): boolean {
    if (stored === undefined) return true;
    const game = asGame(stored);
    return game !== undefined && [this.#known, progress].includes(progressOf(game));
  }
}
