import { type Bound, boundFor, Campaign, readTarget } from "../../engine/army.js";
import { brief } from "../shared/count.js";
import type { Attributes, Host } from "../shell/figure.js";
import { text } from "./text.js";

export type Kind = keyof typeof text.gameNames;

const USUAL_N = "1";
const USUAL_COLUMN = 3;

function readKind(value: string): Kind {
  const kind = value.trim().toLowerCase();
  if (Object.hasOwn(text.gameNames, kind)) return kind as Kind;
  throw new Error(text.badGame(value));
}

/** A person's own moves, and the army or plan that they are watching, if any. */
export class Game {
  readonly kind: Kind;
  readonly bound: Bound;
  readonly own: Campaign;
  #target: number;
  #shown?: Campaign;

  /** Soldiers reach as far as single tokens do, which is the bound for n = 0. */
  constructor(kind: Kind, bound = boundFor(kind === "soldiers" ? "0" : USUAL_N)) {
    this.kind = kind;
    this.bound = bound;
    this.#target = this.#usualColumn;
    this.own = new Campaign(this.#n, this.#target, false);
  }

  /** From attributes. A bad one is reported, and the rest still hold. */
  static read(host: Host, kept?: Game): Game {
    const implied = host.attribute("n") === null ? "soldiers" : "infinite";
    const kind = host.read("game", readKind, kept?.kind) ?? implied;
    const keptBound = kept?.kind === "infinite" ? kept.bound : undefined;
    const game = new Game(
      kind,
      kind === "infinite" ? host.read("n", boundFor, keptBound) : undefined,
    );
    if (!game.bound.playable) return game;
    const isOther = kept && (kept.kind !== kind || kept.bound.n !== game.bound.n);
    for (const name of ["moves", "at", "solution", "column"]) {
      if (isOther && host.reflected(name)) host.reflect({ [name]: null });
    }
    game.aim(host.read("column", (value) => readTarget(value, game.reach)) ?? game.column);
    host.read("moves", (written) => game.own.replay(written));
    const [hasMoves, hasAt, solution, autoplay] = ["moves", "at", "solution", "autoplay"].map(
      (name) => host.attribute(name) !== null,
    );
    const watches = solution || (!hasMoves && (hasAt || autoplay));
    if (watches && !host.shows("solution")) return game;
    if (watches) game.watch();
    const { campaign } = game;
    campaign.seek(
      host.read("at", (value) => campaign.readMoveNumber(value)) ??
        (autoplay ? 0 : campaign.cursor),
    );
    return game;
  }

  get campaign(): Campaign {
    return this.#shown ?? this.own;
  }

  get watching(): "standard" | undefined {
    return this.#shown && "standard";
  }

  get reach(): number {
    return Number(this.bound.reach);
  }

  /** A plan always goes as far as can be, and an army as far as the target if that can be reached. */
  get column(): number {
    return this.#shown ? this.#shownColumn : this.#target;
  }

  /** The column that the person chose. */
  get target(): number {
    return this.#target;
  }

  aim(column: number): void {
    this.#target = column;
    this.#shown = undefined;
    this.own.aim(column);
  }

  watch(): void {
    this.#shown = new Campaign(this.#n, this.#shownColumn, true);
  }

  stopWatching(): void {
    this.#shown = undefined;
  }

  attributes(): Attributes {
    const { own, campaign, watching, kind } = this;
    const moves = own.written();
    return {
      game: kind === "soldiers" ? null : kind,
      n: kind === "soldiers" ? null : brief(this.bound.n),
      column: this.#target === this.#usualColumn ? null : this.#target,
      moves: moves || null,
      solution: watching && moves ? "" : null,
      at: watching || own.cursor < own.length ? campaign.cursor : null,
    };
  }

  get #n(): number | undefined {
    return this.kind === "infinite" && this.bound.playable ? Number(this.bound.n) : undefined;
  }

  get #shownColumn(): number {
    return this.kind === "infinite" ? this.reach : Math.min(this.#target, this.reach);
  }

  get #usualColumn(): number {
    return this.#n === undefined ? USUAL_COLUMN : this.reach;
  }
}
