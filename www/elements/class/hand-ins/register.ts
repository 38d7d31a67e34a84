// One row for each hand-in, on the screen and as a file.

import { html, nothing } from "lit-html";
import type { HANDED_IN } from "../../../state/hand-in.js";
import type { Size } from "../../../state/sizes.js";
import { grouped, type Voice } from "../../../words/format.js";
import { classWords } from "../../../words/generated/class.js";
import { tableWords } from "../../../words/generated/table.js";
import { button } from "../../controls/button.js";
import { sizeName } from "../../controls/count.js";
import { csvFile } from "../../results/csv.js";
import { type Listed, rowOn, sizesIn } from "./pile.js";

type Cell = (typeof HANDED_IN)[number];

/** The sizes on which anyone has one of some cells. */
const sizesWith = (list: Listed[], ...cells: Cell[]) =>
  sizesIn(list).filter((size) =>
    list.some((one) => cells.some((cell) => rowOn(one, size)?.[cell] !== undefined)),
  );

const nameOf = (voice: Voice, { name, file }: Listed) =>
  name ?? (file ? classWords(voice).unnamedFile({ file }) : classWords(voice).unnamed);

const turnOf = (voice: Voice, one: Listed) =>
  one.turns > 1 ? classWords(voice).turn(one) : undefined;

export function register(
  voice: Voice,
  list: Listed[],
  showsNames: boolean,
  remove: (one: Listed) => void,
): unknown {
  const [words, { columns }] = [classWords(voice), tableWords(voice)];
  const [played, predicted] = [sizesWith(list, "moves", "helped"), sizesWith(list, "prediction")];
  const number = (value?: number) => (value === undefined ? nothing : grouped(voice, value));
  const group = (name: string, sizes: Size[]) =>
    sizes.length > 0 ? html`<th scope="colgroup" colspan=${sizes.length}>${name}</th>` : nothing;
  function row(one: Listed): unknown {
    const name = showsNames ? nameOf(voice, one) : words.pupil(one);
    const result = (size: Size) => {
      const { moves, helped } = rowOn(one, size) ?? {};
      return html`<td>${number(moves)}${helped === undefined ? nothing : html` <small>${words.withHelp({ moves: helped })}</small>`}</td>`;
    };
    return html`<tr><th scope="row"><bdi translate="no">${name}</bdi>${one.turns > 1 ? html` <small class="again">${turnOf(voice, one)}</small>` : nothing}</th>
      ${played.map(result)}${predicted.map((size) => html`<td>${number(rowOn(one, size)?.prediction)}</td>`)}
      <td class="written" translate="no" dir="ltr">${one.formula}</td>
      <td>${button(words.remove({ name }), () => remove(one), { icon: "close", bare: true })}</td></tr>`;
  }
  return html`<div class="table" tabindex="0" role="group" aria-label=${words.register}><table>
    <thead><tr><th rowspan="2" scope="col">${words.pupilColumn}</th>${group(columns.moves, played)}${group(columns.prediction, predicted)}
        <th rowspan="2" scope="col">${columns.formula}</th><td rowspan="2"></td></tr>
      <tr>${[...played, ...predicted].map((size) => html`<th scope="col">${sizeName(voice, size)}</th>`)}</tr></thead>
    <tbody>${list.map(row)}</tbody></table></div>`;
}

export function registerFile(voice: Voice, list: Listed[]): Blob {
  const words = tableWords(voice);
  const columns = (["moves", "helped", "prediction"] as const).flatMap((cell) =>
    sizesWith(list, cell).map((size) => ({ cell, size })),
  );
  const headings = columns.map(({ cell, size }) =>
    words.cell({ column: words.columns[cell], size: sizeName(voice, size) }),
  );
  return csvFile([
    [words.name, ...headings, words.columns.formula, classWords(voice).note],
    ...list.map((one) => [
      nameOf(voice, one),
      ...columns.map(({ cell, size }) => rowOn(one, size)?.[cell]),
      one.formula,
      turnOf(voice, one),
    ]),
  ]);
}
