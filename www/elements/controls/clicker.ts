// What a key means, for a presentation clicker or a keyboard.

import { isComposing, keyOf } from "./keyboards.js";

export type Command =
  "next" | "back" | "nextStage" | "backStage" | "blank" | "projector" | "help" | "escape";

const COMMANDS: Record<string, Command> = {
  pagedown: "next",
  arrowright: "next",
  arrowdown: "next",
  pageup: "back",
  arrowleft: "back",
  arrowup: "back",
  b: "blank",
  ".": "blank",
  "\u3002": "blank",
  f: "projector",
  "?": "help",
  "\u061f": "help",
  escape: "escape",
};

const TYPED_IN = "[type=text], textarea, select";
/** At a projector these give up their arrows, or a clicker would stop working after one tap. */
const STEERED = "input, [data-square], [role=tab], [role=slider], .node";

export function commandOf(event: KeyboardEvent, projecting: boolean): Command | undefined {
  const key = keyOf(event);
  const [target] = event.composedPath();
  const within = (selector: string) => target instanceof Element && target.matches(selector);
  if (event.ctrlKey || event.metaKey || event.altKey || isComposing(event)) return undefined;
  // A cell for a whole number has no use for the clicker's keys.
  const typing = within(TYPED_IN) && !(projecting && within("[inputmode=numeric]"));
  if (typing && !key.startsWith("page")) return undefined;
  if (!projecting && key.startsWith("arrow") && (within(STEERED) || /up|down/.test(key)))
    return undefined;
  const command = Object.hasOwn(COMMANDS, key) ? COMMANDS[key] : undefined;
  return event.shiftKey && (command === "next" || command === "back") ? `${command}Stage` : command;
}
