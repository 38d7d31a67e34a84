import { html, nothing } from "lit-html";
import type { Attributes } from "../../state/attributes.js";
import { type Size, writeSizes } from "../../state/sizes.js";
import { controlsWords } from "../../words/generated/controls.js";
import { hiding, opened, passedOn } from "../controls/opened.js";
import type { Desk } from "../results/desk.js";
import { enterMove, type PlayedEvent } from "../results/moves.js";
import type { Host } from "../shell/figure.js";
import type { TableState } from "./state.js";

const GAME = ["moves", "at", "helped"];

/** The board that a row opens. Its game is part of the work, and so comes back after a reload. */
export class OpenedBoard {
  /** `game` is how it was found. The board has its own attributes from then on. */
  #opened?: { size: Size; rules: string; game: Attributes };

  constructor(
    private readonly host: Host<TableState>,
    private readonly desk: Desk,
  ) {
    this.follow();
  }

  get isOpen(): boolean {
    return this.#opened !== undefined;
  }

  /** Opens the board that the work was left on, if it was left on one from this table. */
  follow(): void {
    const { opened } = this.desk.work;
    this.#opened = opened?.table === this.#table ? this.#found(opened, true) : undefined;
  }

  /** With no `size` it closes. */
  open(size?: Size): void {
    if (size && !this.host.emit("swap-open", { red: size.red, blue: size.blue })) return;
    const last = this.#opened?.size;
    const opened = size && { red: size.red, blue: size.blue, table: this.#table };
    this.#opened = opened && this.#found(opened, false);
    this.desk.change((work) => ({ ...work, opened }));
    this.host.redraw(size ? ".opened button" : `.play-${last?.red}-${last?.blue}`);
  }

  /** It never tells the answer, whatever the table may. */
  render(showsSplit: boolean): unknown {
    const { host } = this;
    if (this.#opened && this.#opened.rules !== host.state.rules)
      this.#opened = this.#found(this.#opened.size, false);
    if (!this.#opened) return nothing;
    const { size, rules, game } = this.#opened;
    // In class, the hops and the slides are a later stage's answer.
    const splits = showsSplit || this.desk.owner === "reader";
    const board = html`<swap-board red=${size.red} blue=${size.blue} rules=${rules} pieces=${passedOn(host, "pieces")}
      moves=${game.moves ?? nothing} at=${game.at ?? nothing} helped=${game.helped ?? nothing}
      hide=${hiding(host, `minimum solution controls ${showsSplit ? "" : "split"}`)}
      @swap-played=${(event: PlayedEvent) => enterMove(event, this.desk, { mayBeLinked: false, splits })}
      @swap-change=${(event: Event) => this.#keepGame(event.target as HTMLElementTagNameMap["swap-board"])}></swap-board>`;
    return opened(controlsWords(host).closeBoard, () => this.open(), this.#opened, board);
  }

  /** The stages of a lesson, and the tasks of the levels, each have their own. */
  get #table(): string {
    const { sizes, show } = this.host.state;
    return sizes ? `${writeSizes(sizes)} ${show}` : "";
  }

  #keyOf(size: Size): string {
    return `${writeSizes([size])} ${this.host.state.rules}`;
  }

  #found(size: Size, evenIfOver: boolean) {
    const kept = this.desk.work.tableGames?.[this.#keyOf(size)];
    const game = kept && (evenIfOver || !kept.isOver) ? kept.attributes : {};
    return { size, rules: this.host.state.rules, game };
  }

  #keepGame(board: HTMLElementTagNameMap["swap-board"]): void {
    // A list that is being watched is not the pupil's game.
    if (!this.#opened || !board.isConnected || board.history?.watching) return;
    const key = this.#keyOf(this.#opened.size);
    const names = GAME.filter((name) => board.hasAttribute(name));
    const attributes = Object.fromEntries(
      names.map((name) => [name, board.getAttribute(name) ?? ""]),
    );
    const kept = this.desk.work.tableGames?.[key]?.attributes ?? {};
    if (JSON.stringify(attributes) === JSON.stringify(kept)) return;
    const game = { attributes, isOver: Boolean(board.values.verdict) };
    this.desk.change((work) => ({ ...work, tableGames: { ...work.tableGames, [key]: game } }));
  }
}
