import type { Timeline } from "../../engine/army.js";
import { sentences } from "../../words/format.js";
import { armyWords } from "../../words/generated/army.js";
import { type GameEvent, Player } from "../player/player.js";
import { columnOf, type Setup } from "./state.js";

/** What the one player says of an army, and the events that it fires. */
export class ArmyPlayer extends Player<Setup, Timeline> {
  get farthest(): number {
    return this.place.moves.farthest(this.place.made);
  }

  /** Undefined until the target is reached. */
  get ending(): string | undefined {
    const { game, farthest: column } = this;
    if (column < columnOf(game)) return undefined;
    return this.#withLimit(
      armyWords(this.host).reached({ column, helped: game.helped && !game.watched }),
      column,
    );
  }

  describe(what: "move" | "place" | "watched" | "setup"): string {
    const { game } = this;
    const { moves, made } = this.place;
    const words = armyWords(this.host);
    if (what === "watched") {
      const { soldiers } = moves;
      const column = columnOf(game);
      if (game.watched?.kind !== "standard") return words.replay;
      return soldiers
        ? this.#withLimit(words.watchingArmy({ soldiers, column }), column)
        : words.watchingPlan({ column });
    }
    if (made === 0) return "";
    const [x, y] = moves.move(made).to;
    return (x === this.farthest && this.ending) || words.moved({ x: `${x}`, y: `${y}` });
  }

  override played(): void {
    if (this.#hasArrivedSince(this.place.made - 1)) this.celebrate();
  }

  eventsSince(since: number): GameEvent[] {
    const { moves, made } = this.place;
    const events: GameEvent[] = [];
    for (let number = since + 1; number <= made; number++) {
      const { from, discard, to, count } = moves.move(number);
      events.push(["swap-move", { from: [...from], discard: [...discard], to: [...to], count }]);
    }
    return this.#hasArrivedSince(since) ? [...events, ["swap-solved", { moves: made }]] : events;
  }

  #hasArrivedSince(since: number): boolean {
    const { moves, made } = this.place;
    return made > since && moves.farthest(since) < columnOf(this.game) && !!this.ending;
  }

  #withLimit(sentence: string, column: number): string {
    const { target, bound } = this.game.setup;
    const isBeyond = target > column && target > Number(bound.reach);
    return sentences(sentence, isBeyond && armyWords(this.host).outOfReach({ target }));
  }
}
