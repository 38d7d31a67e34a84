import { messageOf } from "../../engine/refusal.js";

/** Reads a value. A refusal begins with its field's name, which is changed to `name`. */
export function readNamed<T>(name: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new Error(messageOf(error).replace(/^.*?:/, () => `${name}:`));
  }
}
