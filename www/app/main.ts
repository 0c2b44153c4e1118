/** The page's entry: reads the settings, then shows the screen that the address names. */

import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";
import "./ui/overlays.css";
import "./shell/shell.css";
import { screens } from "./extensions.js";
import { systemDark } from "./preferences.js";
import { Shell } from "./shell/shell.js";
import { t } from "./shell/strings.js";
import { announceSettings, loadSettings, onSettingsChange } from "./store/settings.js";
import { onStoreFailure, type StoreFailure } from "./store/store.js";
import { placeToasts, toast } from "./ui/toast.js";

/** Says once why nothing is being saved, rather than after every move. */
function reportStoreFailures(): void {
  const reported = new Set<StoreFailure>();
  onStoreFailure((failure) => {
    if (!reported.has(failure)) toast(t(`store-${failure}`), { sticky: true });
    reported.add(failure);
  });
}

async function start(): Promise<void> {
  const header = document.querySelector("header");
  const main = document.querySelector("main");
  if (!header || !main) throw new Error("The page lacks its header or main element");
  placeToasts();
  reportStoreFailures();
  await loadSettings();

  const shell = new Shell(screens, header, main);
  onSettingsChange(() => shell.update());
  systemDark.addEventListener("change", announceSettings);
  addEventListener("languagechange", announceSettings);
  addEventListener("hashchange", () => {
    scrollTo(0, 0);
    main.focus({ preventScroll: true });
    void shell.open();
  });
  await shell.open();
}

void start();
