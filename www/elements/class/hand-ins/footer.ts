import { html, nothing } from "lit-html";
import { classWords } from "../../../words/generated/class.js";
import { tableWords } from "../../../words/generated/table.js";
import { button } from "../../controls/button.js";
import { download } from "../../controls/download.js";
import { dateOf, Upkeep } from "../../results/upkeep.js";
import type { ClassHost } from "../sizes.js";
import type { ClassBook } from "./class-book.js";
import { classCsv, classFileName, classWorkbook } from "./files/saving.js";
import { present, pupilsOf, type SchoolClass } from "./school-class.js";

/** Under the hand-ins: saving the class, undoing a removal, and the other classes. */
export class Footer {
  readonly #upkeep: Upkeep;

  constructor(
    private readonly host: ClassHost,
    private readonly book: ClassBook,
  ) {
    this.#upkeep = new Upkeep(host);
  }

  render(): unknown {
    const { host } = this;
    const words = classWords(host);
    const { current, earlier, store } = this.book;
    const hasPupils = present(current).length > 0;
    const lastRemoved = current.removed.at(-1);
    const saving = [
      button(tableWords(host).csv, () => this.#save("csv"), { icon: "save" }),
      button(words.workbook, () => this.#save("xlsx"), { icon: "save" }),
    ];
    const undo = (pupil: number) =>
      button(words.bringBack({ count: current.removed.length }), () => this.book.bringBack(pupil), {
        icon: "undo",
      });
    const others = earlier.map((one) => ({
      label: () => this.#labelOf(one),
      takeUp: () => this.book.takeUp(one.id),
    }));
    return html`<div class="bar upkeep"><div class="bar saving">${hasPupils ? saving : nothing}
        ${lastRemoved === undefined ? nothing : undo(lastRemoved)}</div>
      ${hasPupils ? button(words.newClass, () => this.book.startClass(), { icon: "people" }) : nothing}
      ${this.#upkeep.render(store, words.otherClasses, others)}</div>`;
  }

  #labelOf(schoolClass: SchoolClass): unknown {
    const { host } = this;
    const count = pupilsOf(present(schoolClass)).length;
    const time = Math.min(...schoolClass.handIns.map(({ time }) => time));
    return html`<b>${classWords(host).pupils({ count })}</b> <time>${dateOf(host, time)}</time>`;
  }

  async #save(ending: "csv" | "xlsx"): Promise<void> {
    const { host } = this;
    const handIns = present(this.book.current);
    try {
      const file = await (ending === "csv" ? classCsv : classWorkbook)(host, handIns);
      download(classFileName(handIns, ending), file);
    } catch (error) {
      host.notices.report(error);
    }
  }
}
