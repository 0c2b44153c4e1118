import { LANGUAGES } from "../../i18n/index.js";
import { oneOf } from "./format.js";
import { Store } from "./store.js";

// One entry for each setting, so that two tabs changing different ones both succeed.
const store = new Store<unknown>("settings", 1);
const listeners = new Set<() => void>();
let values = new Map<string, unknown>();

export interface Setting<T> {
  readonly value: T;
  set(value: T): void;
}

/** Declares a setting. A stored value that `accepts` refuses is kept, but reads as `initial`. */
export function setting<T>(key: string, initial: NoInfer<T>, accepts: (value: unknown) => value is T): Setting<T> {
  return {
    get value() {
      const stored = values.get(key);
      return accepts(stored) ? stored : initial;
    },
    set: (value) => void writeSetting(key, value),
  };
}

/** Declares an on-off setting. */
export function flag(key: string, initial: boolean): Setting<boolean> {
  return setting(key, initial, (value) => typeof value === "boolean");
}

/** Changes a setting at once and resolves to whether it was also saved. */
export function writeSetting(key: string, value: unknown): Promise<boolean> {
  values.set(key, value);
  announceSettings();
  return store.put(key, value);
}

/** Reads the stored settings. The page waits for this before it draws. */
export async function loadSettings(): Promise<void> {
  values = await store.entries();
}

/** Every setting that the user has changed. */
export function changedSettings(): Record<string, unknown> {
  return Object.fromEntries(values);
}

/** Calls back after any setting changes. Returns the function that unsubscribes. */
export function onSettingsChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Tells the listeners to look again, as when the system that `auto` follows has changed. */
export function announceSettings(): void {
  for (const listener of [...listeners]) listener();
}

/** The settings that every screen follows. */
export const settings = {
  language: setting("language", "auto", oneOf(["auto", ...LANGUAGES])),
  theme: setting("theme", "auto", oneOf(["auto", "light", "dark"])),
  pieces: setting("pieces", "chinese", oneOf(["chinese", "pictorial"])),
  notation: setting("notation", "auto", oneOf(["auto", "chinese", "wxf", "iccs"])),
  sounds: flag("sounds", true),
  showThinking: flag("showThinking", true),
  engineResigns: flag("engineResigns", true),
};
