import { html, nothing, type TemplateResult } from "lit-html";
import { Count, readCount } from "../../engine/small.js";
import { readNamed } from "../shared/named.js";
import type { Size } from "../shared/sizes.js";
import { button } from "../shell/button.js";
import { Field } from "../shell/field.js";
import type { Host } from "../shell/figure.js";
import { grouped } from "../shell/text.js";
import { type Column, isEqual, type Line } from "./lines.js";
import { change } from "./store.js";
import { text } from "./text.js";
import { CELLS, type Cell, withRow } from "./work.js";

const isCell = (column: Column): column is Cell => CELLS.some((cell) => cell === column);

/** The tables themselves: one for equal sides, and one for any others. */
export class Grid {
  readonly #host: Host;
  readonly #play: (size: Size) => void;
  readonly #fields = new Map<string, Field>();

  constructor(host: Host, play: (size: Size) => void) {
    this.#host = host;
    this.#play = play;
  }

  /** Takes anything half typed. */
  commit(): void {
    for (const field of this.#fields.values()) field.submit();
  }

  /** Drops anything half typed. */
  clear(): void {
    this.#fields.clear();
  }

  render(lines: Line[], columns: Column[]): TemplateResult {
    const unequalColumns = columns.filter(
      (column) => column !== "difference" && column !== "second",
    );
    return html`${this.#table(lines.filter(isEqual), columns)}
      ${this.#table(
        lines.filter((line) => !isEqual(line)),
        unequalColumns,
      )}
      ${[...this.#fields.values()].map((field) => field.problem())}`;
  }

  #table(lines: Line[], columns: Column[]): unknown {
    const [first] = lines;
    if (!first) return nothing;
    const host = this.#host;
    const row = (line: Line) => {
      const play = button(host.say(text.play(line)), () => this.#play(line), {
        icon: "play",
        bare: true,
        class: `play-${line.red}-${line.blue}`,
      });
      return html`<tr><th scope="row"><div class="bar">${play}${text.sizeCell(line)}</div></th>
        ${columns.map((column) => this.#cell(line, column))}</tr>`;
    };
    const kind = isEqual(first) ? "equal" : "unequal";
    return html`<div class="table"><table aria-label=${text.tables[kind]}>
      <thead><tr><th scope="col">${host.say(text.sides[kind])}</th>
        ${columns.map((column) => html`<th scope="col">${text.columns[column]}</th>`)}</tr></thead>
      <tbody>${lines.map(row)}</tbody></table></div>`;
  }

  #cell(line: Line, column: Column): TemplateResult {
    if (isCell(column) && !(column === "moves" && line.given)) {
      const label = this.#host.say(text.cell(column, line));
      return html`<td>${this.#field(line, column, label).input(String(line[column] ?? ""), "numeric", label)}</td>`;
    }
    if (column !== "formula")
      return html`<td>${line[column] === undefined ? nothing : grouped(line[column])}</td>`;
    const verdict =
      line.moves === undefined || !line.formula
        ? undefined
        : line.formula === String(line.moves)
          ? "same"
          : "different";
    const mark =
      verdict &&
      html` <span role="img" aria-label=${text.marks[verdict][1]}>${text.marks[verdict][0]}</span>`;
    return html`<td class=${verdict ?? ""}>${text.brief(line.formula ?? "")}${mark}</td>`;
  }

  #field({ red, blue }: Size, cell: Cell, label: string): Field {
    const id = `${cell}-${red}-${blue}`;
    const accept = (typed: string) => {
      // The message is under the table, so it must say which box it is about.
      const count = typed.trim()
        ? readNamed(label, () => readCount(Count.Tabulated, typed))
        : undefined;
      change((work) => withRow(work, { red, blue }, (row) => ({ ...row, [cell]: count })));
    };
    const field = this.#fields.get(id) ?? new Field(this.#host, id, accept);
    this.#fields.set(id, field);
    return field;
  }
}
