import type { CounterGame } from "../../state/counters.js";
import { editForMove } from "../../state/played.js";
import type { Desk } from "./desk.js";

/** A board fires `swap-played` after a person's move. Unless that is cancelled, it goes in the reader's own table. */
export type PlayedEvent = CustomEvent<CounterGame>;

export function ignoreMove(event: PlayedEvent): void {
  event.preventDefault();
  event.stopPropagation();
}

export function enterMove(
  event: PlayedEvent,
  desk: Desk,
  options: Parameters<typeof editForMove>[1],
): void {
  ignoreMove(event);
  const edit = editForMove(event.detail, options);
  if (edit) desk.change(edit);
}
