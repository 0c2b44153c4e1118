/** The worker's features. Each lives in its own file and adds a line here. */

import { core, coreRequests } from "./core.js";
import type { Feature } from "./host.js";

export const features: Feature[] = [core];

/** Handlers by name: `(payload, context) => answer`. `EngineClient.request` takes its types from them. */
export const requests = {
  ...coreRequests,
};

export type Requests = typeof requests;
