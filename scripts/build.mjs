/** `npm run build`: writes the static site to `dist/site` and the package to `dist/lib`. */

import { main } from "./process.mjs";
import { build, readFlags } from "./steps.mjs";

await main(() => build(readFlags()));
