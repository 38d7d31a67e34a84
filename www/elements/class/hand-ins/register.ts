// A row for each pupil, under which their earlier hand-ins unfold.

import { html, nothing } from "lit-html";
import type { Size } from "../../../state/sizes.js";
import { grouped } from "../../../words/format.js";
import { classWords } from "../../../words/generated/class.js";
import { tableWords } from "../../../words/generated/table.js";
import { button } from "../../controls/button.js";
import { sizeName } from "../../controls/count.js";
import { pageOf, pager } from "../../controls/pager.js";
import { dateOf } from "../../results/upkeep.js";
import type { ClassHost } from "../sizes.js";
import type { ClassBook } from "./class-book.js";
import { extrasOf, nameOf } from "./naming.js";
import { type Pupil, plainText, type Received } from "./school-class.js";
import { rowOn, sizesIn, tallied } from "./totals.js";

/** A real class fits on one page. */
const PAGE_PUPILS = 40;

interface Columns {
  played: Size[];
  predicted: Size[];
  hasExtras: boolean;
}

/** The names that more than one pupil has. */
export function sharedNames(pupils: Pupil[]): string[] {
  const counts = tallied(pupils.map(({ latest }) => plainText(latest.name)));
  return [...counts].flatMap(([name, count]) => (name && count > 1 ? [name] : []));
}

const isOtherName = (one: Received, other: Received) =>
  Boolean(one.name) && plainText(one.name) !== plainText(other.name);

export const wasRenamed = ({ latest, earlier }: Pupil) =>
  earlier.some((one) => isOtherName(one, latest));

export class Register {
  /** The pupil whose earlier hand-ins are showing. */
  #unfolded?: number;
  #first = 1;

  constructor(
    private readonly host: ClassHost,
    private readonly book: ClassBook,
  ) {}

  clear(): void {
    this.#unfolded = undefined;
    this.#first = 1;
  }

  /** `isInView` says which sizes the charts above it are showing. */
  render(pupils: Pupil[], isInView: (size: Size) => boolean, showsNames: boolean): unknown {
    const { host } = this;
    const words = classWords(host);
    const [first, last] = pageOf(this.#first, pupils.length, PAGE_PUPILS);
    const page = pupils.slice(first - 1, last);
    const handIns = page.flatMap((pupil) => [pupil.latest, ...this.#earlierShown(pupil)]);
    const columns = {
      played: sizesIn(handIns, ["moves", "helped", "typed"]).filter(isInView),
      predicted: sizesIn(handIns, ["prediction"]).filter(isInView),
      hasExtras: handIns.some(({ extras }) => extras?.length),
    };
    const shared = sharedNames(pupils);
    const rows = page.map((pupil, place) => {
      const name = showsNames ? nameOf(host, pupil.latest) : words.pupil({ pupil: first + place });
      const isShared = shared.includes(plainText(pupil.latest.name));
      return [
        this.#latestRow(pupil, name, isShared, columns),
        this.#earlierShown(pupil).map((one) => this.#earlierRow(pupil, one, showsNames, columns)),
      ];
    });
    const turnTo = (row: number) => {
      this.#first = row;
      host.redraw();
    };
    return html`<div class="table" tabindex="0" role="group" aria-label=${words.register}><table>
        ${this.#head(columns)}<tbody>${rows}</tbody></table></div>
      ${pupils.length > PAGE_PUPILS ? pager(host, [first, last], pupils.length, turnTo, pupils.length, PAGE_PUPILS) : nothing}`;
  }

  #earlierShown({ number, earlier }: Pupil): Received[] {
    return number === this.#unfolded ? earlier : [];
  }

  #head({ played, predicted, hasExtras }: Columns): unknown {
    const { host } = this;
    const words = classWords(host);
    const { columns } = tableWords(host);
    const group = (name: string, sizes: Size[]) =>
      sizes.length > 0 ? html`<th scope="colgroup" colspan=${sizes.length}>${name}</th>` : nothing;
    const single = (name: string) => html`<th rowspan="2" scope="col">${name}</th>`;
    return html`<thead><tr>${single(words.pupilColumn)}${group(columns.moves, played)}${group(columns.prediction, predicted)}
        ${single(columns.formula)}${hasExtras ? single(words.extras) : nothing}<td rowspan="2"></td></tr>
      <tr>${[...played, ...predicted].map((size) => html`<th scope="col">${sizeName(host, size)}</th>`)}</tr></thead>`;
  }

  #latestRow(pupil: Pupil, name: string, isShared: boolean, columns: Columns): unknown {
    const { host } = this;
    const words = classWords(host);
    const isUnfolded = pupil.number === this.#unfolded;
    const toggle = () => {
      this.#unfolded = isUnfolded ? undefined : pupil.number;
      host.redraw();
    };
    const count = pupil.earlier.length;
    const unfold = button(words.earlierHandIns({ count }), toggle, {
      expanded: isUnfolded,
      class: "quiet",
    });
    const remove = button(words.remove({ name }), () => this.book.remove(pupil.number), {
      icon: "close",
      bare: true,
      class: "quiet",
    });
    return html`<tr><th scope="row"><bdi translate="no">${name}</bdi>
        ${isShared ? html`<small class="again">${words.sameName}</small>` : nothing}
        ${wasRenamed(pupil) ? html`<small class="again">${words.renamed}</small>` : nothing}</th>
      ${this.#answers(pupil.latest, columns)}<td class="actions">${count > 0 ? unfold : nothing}${remove}</td></tr>`;
  }

  #earlierRow(pupil: Pupil, handIn: Received, showsNames: boolean, columns: Columns): unknown {
    const { host } = this;
    const countApart = button(classWords(host).countApart, () => this.book.countApart(handIn));
    return html`<tr class="superseded"><th scope="row">${showsNames ? html`<bdi translate="no">${nameOf(host, handIn)}</bdi>` : nothing}
        <small>${dateOf(host, handIn.time)}</small></th>
      ${this.#answers(handIn, columns)}<td class="actions">${isOtherName(handIn, pupil.latest) ? countApart : nothing}</td></tr>`;
  }

  #answers(handIn: Received, { played, predicted, hasExtras }: Columns): unknown {
    const { host } = this;
    const words = classWords(host);
    const number = (value?: number) => (value === undefined ? nothing : grouped(host, value));
    const result = (size: Size) => {
      const { moves, helped, typed } = rowOn(handIn, size) ?? {};
      return html`<td>${number(moves)}${helped === undefined ? nothing : html` <small>${words.withHelp({ moves: helped })}</small>`}${
        typed === undefined ? nothing : html` <small>${words.typedIn({ moves: typed })}</small>`
      }</td>`;
    };
    const extras = extrasOf(host, handIn).map((extra) => html`<div>${extra}</div>`);
    return html`${played.map(result)}${predicted.map((size) => html`<td>${number(rowOn(handIn, size)?.prediction)}</td>`)}
      <td class="written" translate="no" dir="ltr">${handIn.formula}</td>${hasExtras ? html`<td class="written">${extras}</td>` : nothing}`;
  }
}
