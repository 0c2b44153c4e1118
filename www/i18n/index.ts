/**
 * Translation. Each feature declares its own catalogue beside its code, so code that is
 * loaded on demand brings its strings with it.
 *
 *     const strings = catalogue({ level: ["Level {n}", "{n} 级", "{n} 級", "Cấp {n}"] });
 *     strings("vi")("level", { n: 3 }); // "Cấp 3"
 */

/** The supported languages, in the order of a phrase's translations. */
export const LANGUAGES = ["en", "zh-Hans", "zh-Hant", "vi"] as const;
export type Language = (typeof LANGUAGES)[number];

/** Each language's name for itself. */
export const LANGUAGE_NAMES: Record<Language, string> = {
  en: "English",
  "zh-Hans": "简体中文",
  "zh-Hant": "繁體中文",
  vi: "Tiếng Việt",
};

/** One text in every language. `{name}` marks a value to fill in. */
export type Phrase = readonly [en: string, hans: string, hant: string, vi: string];
export type Values = Record<string, string | number>;

/** Looks texts up in one language. The result is plain text, never markup. */
export interface Translator<Key extends string> {
  (key: Key, values?: Values): string;
  /** Whether a key from outside, such as an error code, has a text. */
  has(key: string): key is Key;
}

/** Declares a feature's texts. Call the result with a language to look them up. */
export function catalogue<Key extends string>(phrases: Record<Key, Phrase>): (language: Language) => Translator<Key> {
  const has = (key: string): key is Key => Object.hasOwn(phrases, key);
  return (language) =>
    Object.assign((key: Key, values?: Values) => translate(phrases[key], language, values), {
      has,
    });
}

/** One phrase in one language, with its values filled in. */
export function translate(phrase: Phrase, language: Language, values?: Values): string {
  const text = phrase[LANGUAGES.indexOf(language)] ?? phrase[0];
  if (!values) return text;
  return text.replace(/\{(\w+)\}/g, (mark, name: string) => String(values[name] ?? mark));
}

/** The language for the first supported BCP 47 tag (`zh-TW`, `vi-VN`), else English. */
export function pickLanguage(tags: readonly (string | null | undefined)[]): Language {
  for (const tag of tags) {
    const [base, ...rest] = (tag ?? "").trim().toLowerCase().split(/[-_]/);
    if (base === "en" || base === "vi") return base;
    if (base !== "zh" && base !== "yue") continue;
    if (rest.includes("hans")) return "zh-Hans";
    const traditional = base === "yue" || rest.some((part) => /^(hant|tw|hk|mo)$/.test(part));
    return traditional ? "zh-Hant" : "zh-Hans";
  }
  return "en";
}
