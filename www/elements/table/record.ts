// All that a board loads in order to enter a result.

import { change } from "./store.js";
import { withResult } from "./work.js";

export const record = (result: Parameters<typeof withResult>[1]) =>
  change((work) => withResult(work, result));
