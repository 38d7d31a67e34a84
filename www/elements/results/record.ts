// All that a board loads in order to enter a result.

import { type Result, withResult } from "../../state/work.js";
import { change } from "./store.js";

export const record = (result: Result) => change((work) => withResult(work, result));
