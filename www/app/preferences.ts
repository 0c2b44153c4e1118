/** The settings with `auto` resolved, and texts in the current language. */

import { catalogue, type Language, type Phrase, pickLanguage, type Translator, type Values } from "../i18n/index.js";
import { settings } from "./store/settings.js";

/** Matches while the system is in dark mode. */
export const systemDark = matchMedia("(prefers-color-scheme: dark)");

export function language(): Language {
  const chosen = settings.language.value;
  return chosen === "auto" ? pickLanguage(navigator.languages) : chosen;
}

export function theme(): "light" | "dark" {
  const chosen = settings.theme.value;
  if (chosen !== "auto") return chosen;
  return systemDark.matches ? "dark" : "light";
}

/** As the element's `notation` attribute takes it. */
export function notation(): "chinese" | "wxf" | "iccs" {
  const chosen = settings.notation.value;
  if (chosen !== "auto") return chosen;
  return language().startsWith("zh") ? "chinese" : "wxf";
}

/** As the rules' `moveText` takes it, where traditional characters are a notation of their own. */
export function rulesNotation(): "chinese" | "traditional" | "wxf" | "iccs" {
  const chosen = notation();
  return chosen === "chinese" && language() === "zh-Hant" ? "traditional" : chosen;
}

/** Declares texts that follow the app's language: `const t = texts({ … }); t("key", { n: 3 })`. */
export function texts<Key extends string>(phrases: Record<Key, Phrase>): Translator<Key> {
  const inLanguage = catalogue(phrases);
  const lookUp = (key: Key, values?: Values) => inLanguage(language())(key, values);
  return Object.assign(lookUp, { has: inLanguage("en").has });
}
