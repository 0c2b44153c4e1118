import "./settings.css";
import { render } from "lit-html";
import { translate } from "../../i18n/index.js";
import type { SettingsEntry, View } from "../contracts.js";
import { settingsTabs } from "../extensions.js";
import { language } from "../preferences.js";
import { tabs } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { withModule } from "../ui/toast.js";
import { aboutView } from "./about.js";
import { mountSettings as mountBackup } from "./backup.js";
import { generalView } from "./general.js";
import { t } from "./strings.js";

interface Tab {
  label(): string;
  load: SettingsEntry["load"];
}

function plainTab(key: "general" | "about", view: () => unknown): Tab {
  const mountSettings = (root: HTMLElement) => {
    const update = () => void render(view(), root);
    update();
    return { update };
  };
  return { label: () => t(key), load: async () => ({ mountSettings }) };
}

const GENERAL = plainTab("general", generalView);

const TABS: Tab[] = [
  GENERAL,
  ...settingsTabs.map(({ title, load }) => ({ label: () => translate(title, language()), load })),
  { label: () => t("data"), load: async () => ({ mountSettings: mountBackup }) },
  plainTab("about", aboutView),
];

interface Page {
  tab: Tab;
  root: HTMLElement;
  view?: View;
  close(): void;
}

function openPage(tab: Tab): Page {
  const root = document.createElement("div");
  root.className = "stack settings-page";
  let closed = false;
  const close = () => {
    closed = true;
    page.view?.close?.();
  };
  const page: Page = { tab, root, close };
  void withModule(tab.load(), async ({ mountSettings }) => {
    page.view = await mountSettings(root);
    if (closed) close();
  });
  return page;
}

/** Opens the settings dialog. */
export function openSettings(): void {
  let page = openPage(GENERAL);
  const onChange = (tab: Tab) => {
    page.close();
    page = openPage(tab);
    dialog.update();
  };
  const body = () => {
    page.view?.update();
    const options = TABS.map((tab) => ({ value: tab, label: tab.label() }));
    return tabs({ label: t("settings"), value: page.tab, options, onChange }, page.root);
  };
  const dialog = openDialog({ title: () => t("settings"), body });
  void dialog.closed.then(() => page.close());
}
