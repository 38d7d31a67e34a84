import { html, nothing } from "lit-html";
import { problem } from "../../engine/message.js";
import { HANDED_IN, LONGEST, toCode } from "../../state/hand-in.js";
import { sentences } from "../../words/format.js";
import { problemsWords } from "../../words/generated/problems.js";
import { tableWords } from "../../words/generated/table.js";
import { ENGLISH } from "../../words/language.js";
import { button } from "../controls/button.js";
import { download } from "../controls/download.js";
import { TextBox } from "../controls/text-box.js";
import { csvFile } from "../results/csv.js";
import { storeFor } from "../results/stores.js";
import type { Host } from "../shell/figure.js";
import type { Column, ShownRow } from "./rows.js";

/** All of the pupil's work, shown or not, and nothing that they were given. */
export interface Gathered {
  rows: ShownRow[];
  columns: Column[];
  formula?: string;
}

/** What was last done, and the code if that was asked for. */
type Done = { says: string; code?: string; isOutdated?: boolean };

/** The pupil's name, and the two ways to hand in: a file and a code. */
export class HandingIn {
  readonly box: TextBox;
  readonly #host: Host;
  readonly #gather: () => Promise<Gathered>;
  #done?: Done;

  constructor(host: Host, gather: () => Promise<Gathered>) {
    this.#host = host;
    this.#gather = gather;
    this.box = new TextBox(
      host,
      "name",
      (typed) => {
        const name = typed.replace(/\s+/g, " ").trim() || undefined;
        if (name && name.length > LONGEST.name) throw problem("long_name", { most: LONGEST.name });
        storeFor(host.element).change((work) => ({ ...work, name }));
      },
      { isProse: true },
    );
  }

  get #name(): string | undefined {
    return storeFor(this.#host.element).peek().name;
  }

  /** The work has changed. What was said keeps its room, or a button would move from under a finger. */
  outdate(): void {
    if (this.#done) this.#done.isOutdated = true;
  }

  render(): unknown {
    const [box, done, words] = [this.box, this.#done, tableWords(this.#host)];
    const isOutdated = done?.isOutdated || box.draft !== undefined;
    const code = html`<input type="text" class="code" readonly aria-label=${words.code} .value=${done?.code ?? ""}
      @focus=${({ target }: Event) => (target as HTMLInputElement).select()}>`;
    return html`<div class="bar hand-in ${isOutdated ? "outdated" : ""}"><div class="bar name">${box.label(words.yourName)}${box.input(this.#name ?? "")}</div>
      ${button(words.csv, () => this.#save(), { icon: "save" })} ${button(words.copyCode, () => this.#copy(), { icon: "copy" })}
      ${box.problem()}<p class="done" role="status">${done?.says}</p>${done?.code ? code : nothing}</div>`;
  }

  async #save(): Promise<void> {
    if (!(await this.box.settle())) return;
    const [{ rows, columns, formula = "" }, name] = [await this.#gather(), this.#name];
    // Any class must be able to read the file, whatever its own language.
    const voice = { pieces: this.#host.pieces, language: ENGLISH };
    const [words, { labels }] = [tableWords(voice), problemsWords(voice)];
    const heading = (column: Column) =>
      column === "formula" ? words.formulaHeading({ formula }) : words.columns[column];
    const ifNamed = (text?: string) => (name ? [text] : []);
    const lines = [
      [labels.red, labels.blue, ...columns.map(heading), ...ifNamed(words.name)],
      ...rows.map((row) => [
        row.red,
        row.blue,
        ...columns.map((column) => row[column]),
        ...ifNamed(name),
      ]),
    ];
    const file = `${[...(name?.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []), "swapping-counters-results"].join("-")}.csv`;
    download(file, csvFile(lines));
    this.#say({ says: tableWords(this.#host).saved({ file }) });
  }

  async #copy(): Promise<void> {
    if (!(await this.box.settle())) return;
    const [{ rows, formula }, words] = [await this.#gather(), tableWords(this.#host)];
    const filled = rows.filter((row) => HANDED_IN.some((cell) => row[cell] !== undefined));
    const code = toCode({ name: this.#name, formula, rows: filled });
    try {
      await navigator.clipboard.writeText(code);
      this.#say({ says: words.copied, code });
    } catch {
      this.#say({ says: words.notCopied, code }, ".code");
    }
  }

  #say(done: Done, focus?: string): void {
    const unnamed = !this.#name && tableWords(this.#host).unnamed;
    this.#done = { ...done, says: sentences(done.says, unnamed) };
    this.#host.redraw(focus);
  }
}
