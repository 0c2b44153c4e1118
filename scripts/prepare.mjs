/** npm's `prepare`: builds `dist/lib` for `npm pack` and for an install from a git URL. */

import { resolve } from "node:path";
import { main, root } from "./process.mjs";
import { build } from "./steps.mjs";

const { CHUHE_PREBUILT, INIT_CWD = "", npm_command, npm_config_user_agent = "" } = process.env;

// npm also runs this after installing the checkout's own dependencies, which should not compile anything.
const onlyInstalling =
  npm_config_user_agent.startsWith("npm/") &&
  ["install", "ci"].includes(npm_command) &&
  resolve(INIT_CWD) === resolve(root);

if (!CHUHE_PREBUILT && !onlyInstalling) await main(() => build({ "skip-site": true }));
