import { type IDBPDatabase, openDB } from "idb";

/** Why the browser would not keep something. `newer`: a later release has upgraded the database. */
export type StoreFailure = "full" | "denied" | "newer";

const TABLE = "entries";
let report: (failure: StoreFailure) => void = () => {};

/** Sets who hears that any store has failed. */
export function onStoreFailure(listener: (failure: StoreFailure) => void): void {
  report = listener;
}

function classify(error: unknown): StoreFailure {
  const name = error instanceof Error ? error.name : "";
  if (name === "QuotaExceededError") return "full";
  return name === "VersionError" ? "newer" : "denied";
}

/**
 * Values by key in their own versioned IndexedDB database, `chuhe-NAME`.
 *
 * Storage trouble never rejects: it is reported to the user, and what could not be written is held
 * in memory until the page closes, so that play goes on and a backup still includes it.
 * Values come back as `unknown`, because another release may have written them.
 */
export class Store<T> {
  readonly #name: string;
  readonly #version: number;
  readonly #unsaved = new Map<string, T>();
  #database: Promise<IDBPDatabase> | undefined;

  constructor(name: string, version: number) {
    this.#name = `chuhe-${name}`;
    this.#version = version;
  }

  async get(key: string): Promise<unknown> {
    return this.#unsaved.get(key) ?? this.#attempt((database) => database.get(TABLE, key));
  }

  /** Everything in the store. */
  async entries(): Promise<Map<string, unknown>> {
    const stored = await this.#attempt(async (database) => {
      const table = database.transaction(TABLE).store;
      const [keys, values] = await Promise.all([table.getAllKeys(), table.getAll()]);
      return keys.map((key, index): [string, unknown] => [String(key), values[index]]);
    });
    return new Map([...(stored ?? []), ...this.#unsaved]);
  }

  /** Resolves to whether the value reached the disk. */
  put(key: string, value: T): Promise<boolean> {
    return this.update(key, () => value);
  }

  /**
   * Reads and writes in one transaction, so that no other tab comes between. `change` returns the new
   * value, `null` to delete it, or `undefined` to leave it; it may be called twice and must not throw.
   */
  async update(key: string, change: (stored: unknown) => T | null | undefined): Promise<boolean> {
    let current: unknown = this.#unsaved.get(key);
    const written = await this.#attempt(async (database) => {
      const transaction = database.transaction(TABLE, "readwrite");
      const write = async () => {
        current = (await transaction.store.get(key)) as unknown;
        current = this.#unsaved.get(key) ?? current;
        const value = change(current);
        if (value === null) await transaction.store.delete(key);
        else if (value !== undefined) await transaction.store.put(value, key);
        return value !== undefined;
      };
      const [changed] = await Promise.all([write(), transaction.done]);
      if (changed) this.#unsaved.delete(key);
      return true;
    });
    if (!written) this.#hold(key, change(this.#unsaved.get(key) ?? current));
    return written ?? false;
  }

  delete(key: string): Promise<boolean> {
    return this.update(key, () => null);
  }

  #hold(key: string, value: T | null | undefined): void {
    if (value === null) this.#unsaved.delete(key);
    else if (value !== undefined) this.#unsaved.set(key, value);
  }

  async #attempt<R>(work: (database: IDBPDatabase) => Promise<R>): Promise<R | undefined> {
    try {
      this.#database ??= this.#open();
      return await work(await this.#database);
    } catch (error) {
      this.#close();
      report(classify(error));
      return undefined;
    }
  }

  #open(): Promise<IDBPDatabase> {
    return openDB(this.#name, this.#version, {
      upgrade(database) {
        if (!database.objectStoreNames.contains(TABLE)) database.createObjectStore(TABLE);
      },
      // A later release in another tab is waiting to upgrade.
      blocking: () => this.#close(),
      terminated: () => this.#close(),
    });
  }

  #close(): void {
    this.#database?.then((database) => database.close()).catch(() => {});
    this.#database = undefined;
  }
}
