import { html } from "lit-html";
import { LANGUAGE_NAMES, LANGUAGES } from "../../i18n/index.js";
import { type Setting, settings } from "../store/settings.js";
import { type Choice, segmented, select, toggle } from "../ui/controls.js";
import { t } from "./strings.js";

function choice<T>(label: string, setting: Setting<T>, options: [NoInfer<T>, string][]): Choice<T> {
  return {
    label,
    value: setting.value,
    options: options.map(([value, label]) => ({ value, label })),
    onChange: setting.set,
  };
}

function flagView(key: "sounds" | "showThinking" | "engineResigns") {
  return toggle(t(key), settings[key].value, settings[key].set);
}

/** The settings dialog's first tab. */
export function generalView() {
  const language = choice(t("language"), settings.language, [
    ["auto", t("auto")],
    ...LANGUAGES.map((tag): [typeof tag, string] => [tag, LANGUAGE_NAMES[tag]]),
  ]);
  const theme = choice(t("theme"), settings.theme, [
    ["auto", t("auto")],
    ["light", t("light")],
    ["dark", t("dark")],
  ]);
  const pieces = choice(t("pieces"), settings.pieces, [
    ["chinese", t("characters")],
    ["pictorial", t("figures")],
  ]);
  const notation = choice(t("notation"), settings.notation, [
    ["auto", t("auto")],
    ["chinese", t("chinese")],
    ["wxf", t("wxf")],
    ["iccs", t("iccs")],
  ]);
  return html`
    ${select(language)} ${segmented(theme)} ${segmented(pieces)} ${select(notation)}
    <div>${flagView("sounds")} ${flagView("showThinking")} ${flagView("engineResigns")}</div>`;
}
