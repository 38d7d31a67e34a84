import { html, nothing, type TemplateResult } from "lit-html";
import { readWhole } from "../../engine/core.js";
import { isEven, type Size } from "../../state/sizes.js";
import { CELLS, type Cell, withRow } from "../../state/work.js";
import { grouped } from "../../words/format.js";
import { tableWords } from "../../words/generated/table.js";
import { button } from "../controls/button.js";
import { sizeName } from "../controls/count.js";
import { NumberBox } from "../controls/text-box.js";
import type { Desk } from "../results/desk.js";
import type { Host } from "../shell/figure.js";
import { refusalsFor } from "./refusals.js";
import { type Column, type ShownRow, shortened } from "./rows.js";

/** A pupil's count may be wrong, so it has only to fit in a cell. */
const MOST_IN_CELL = 999_999_999;
const MARKS = { same: "✓", different: "✗" };

const isCell = (column: Column): column is Cell => CELLS.some((cell) => cell === column);

/** The tables themselves: one for equal sides, and one for any others. */
export class Cells {
  readonly #boxes = new Map<string, NumberBox>();

  constructor(
    private readonly host: Host,
    private readonly desk: Desk,
    private readonly play: (size: Size) => void,
  ) {}

  get boxes(): NumberBox[] {
    return [...this.#boxes.values()];
  }

  /** Drops anything half typed. */
  clear(): void {
    this.#boxes.clear();
  }

  render(rows: ShownRow[], columns: Column[]): TemplateResult {
    const unequalColumns = columns.filter(
      (column) => column !== "difference" && column !== "second",
    );
    const unequal = rows.filter((row) => !isEven(row));
    return html`${this.#table("equal", rows.filter(isEven), columns)} ${this.#table("unequal", unequal, unequalColumns)}
      ${rows.filter(({ played }) => played !== undefined).map((row) => this.#disagreement(row))}
      ${rows.filter(({ guess }) => guess !== undefined).map((row) => this.#guessNote(row))}
      ${this.boxes.map((box) => box.problem())}`;
  }

  #table(kind: "equal" | "unequal", rows: ShownRow[], columns: Column[]): unknown {
    if (rows.length === 0) return nothing;
    const words = tableWords(this.host);
    const line = (row: ShownRow) => {
      const options = { icon: "play", bare: true, class: `play-${row.red}-${row.blue}` } as const;
      const play = button(
        words.play({ size: sizeName(this.host, row) }),
        () => this.play(row),
        options,
      );
      return html`<tr><th scope="row"><div class="bar">${play}${words.sizeCell({ ...row, isEven: isEven(row) })}</div></th>
        ${columns.map((column) => this.#cell(row, column))}</tr>`;
    };
    return html`<div class="table"><table aria-label=${words.tables[kind]}>
      <thead><tr><th scope="col">${words.sides[kind]}</th>
        ${columns.map((column) => html`<th scope="col">${words.columns[column]}</th>`)}</tr></thead>
      <tbody>${rows.map(line)}</tbody></table></div>`;
  }

  #disagreement({ played = 0, moves = 0, ...size }: ShownRow): TemplateResult {
    const words = tableWords(this.host);
    return html`<p class="trouble" aria-live="polite">${words.disagrees({ size: sizeName(this.host, size), played, moves })}</p>`;
  }

  #guessNote({ guess = 0, moves, ...size }: ShownRow): TemplateResult {
    const words = tableWords(this.host);
    const name = sizeName(this.host, size);
    const note =
      moves === undefined
        ? words.onlyGuess({ size: name, guess })
        : words.disagrees({ size: name, played: moves, moves: guess });
    return html`<p class="muted guess" aria-live="polite">${note}</p>`;
  }

  #label(size: Size, cell: Cell): string {
    const words = tableWords(this.host);
    return words.cell({ column: words.columns[cell], size: sizeName(this.host, size) });
  }

  #cell(row: ShownRow, column: Column): TemplateResult {
    if (isCell(column) && !(column === "moves" && row.given)) {
      const guess = column === "moves" ? row.guess : undefined;
      const box = this.#box(row, column).input(
        String(guess ?? row[column] ?? ""),
        "numeric",
        this.#label(row, column),
      );
      return html`<td class=${guess === undefined ? nothing : "guess"}>${box}</td>`;
    }
    if (column !== "formula")
      return html`<td>${row[column] === undefined ? nothing : grouped(this.host, row[column])}</td>`;
    const isCompared = row.moves !== undefined && row.formula && !row.isUntold;
    const verdict = isCompared
      ? row.formula === String(row.moves)
        ? "same"
        : "different"
      : undefined;
    const mark =
      verdict &&
      html` <span role="img" aria-label=${tableWords(this.host).marks[verdict]}>${MARKS[verdict]}</span>`;
    return html`<td class=${verdict ?? ""}><bdi>${shortened(row.formula ?? "")}</bdi>${mark}</td>`;
  }

  #box({ red, blue }: Size, cell: Cell): NumberBox {
    const id = `${cell}-${red}-${blue}`;
    const accept = (typed: string) => {
      // The message is under the table, so it must say which box it is about.
      const count = typed.trim()
        ? readWhole(this.#label({ red, blue }, cell), typed, 0, MOST_IN_CELL)
        : undefined;
      this.desk.change((work) =>
        withRow(work, { red, blue }, (row) => ({
          ...row,
          [cell]: count,
          ...(cell === "moves" && count === undefined && { played: undefined }),
        })),
      );
    };
    const box =
      this.#boxes.get(id) ??
      new NumberBox(this.host, id, accept, { problems: refusalsFor(this.desk) });
    this.#boxes.set(id, box);
    return box;
  }
}
