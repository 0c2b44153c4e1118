/** Every part of the app that is loaded on demand. `contracts.ts` says what each must provide. */

import type { BackupEntry, FinishedHook, GameAction, PanelEntry, ScreenEntry, SettingsEntry } from "./contracts.js";

/** In the order of the navigation, which starts with Play and ends with Games. */
export const screens: ScreenEntry[] = [];

/** Beside the board on the play and analysis screens, from the top. */
export const panels: PanelEntry[] = [];

export const settingsTabs: SettingsEntry[] = [];

export const finishedHooks: FinishedHook[] = [];

export const gameActions: GameAction[] = [];

export const backupParts: BackupEntry[] = [];
