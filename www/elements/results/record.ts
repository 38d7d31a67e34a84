// All that a board loads in order to enter a result in the reader's own table.

import type { CounterGame } from "../../state/counters.js";
import { editForMove } from "../../state/played.js";
import { newId, withEdit } from "../../state/turns.js";
import { keptTurns } from "./desk.js";

/** It goes round the desk, as a reader who is only playing should not be asked to allow storage. */
export async function record(game: CounterGame): Promise<void> {
  const edit = editForMove(game, { mayBeLinked: true, splits: true });
  if (!edit) return;
  const stamp = { id: newId(), time: Date.now() };
  await keptTurns.open();
  keptTurns.change((turns) => withEdit(turns, "reader", stamp, edit));
}
