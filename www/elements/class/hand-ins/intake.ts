import { html, nothing } from "lit-html";
import { problem } from "../../../engine/message.js";
import { CODES, fromCode, type HandIn } from "../../../state/hand-in.js";
import { explain } from "../../../words/explain.js";
import { sentences } from "../../../words/format.js";
import { classWords } from "../../../words/generated/class.js";
import { shellWords } from "../../../words/generated/shell.js";
import { button } from "../../controls/button.js";
import { TextBox } from "../../controls/text-box.js";
import type { ClassHost } from "../sizes.js";
import type { ClassBook } from "./class-book.js";
import { readHandIns } from "./files/reading.js";
import { checkLengths, MOST } from "./limits.js";
import type { Arrival } from "./school-class.js";

/** A file by its name, or a code by its last letters. `number` is its place among those that came with it. */
type Source = { number: number } & ({ file: string } | { end: string });

type Skipped = Source & { error: unknown };

const textOf = (file: File) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(problem("unreadable_file"));
    reader.readAsText(file);
  });

async function readFile(file: File): Promise<HandIn[]> {
  if (/\.(xlsx?|ods|numbers)$/i.test(file.name)) throw problem("workbook");
  if (file.size > MOST.fileSize) throw problem("large_file", { most: MOST.fileSize / 1e6 });
  return readHandIns(await textOf(file), file.name);
}

async function readCode(code: string): Promise<HandIn[]> {
  const handIn = fromCode(code);
  if (!handIn) throw problem("bad_code");
  checkLengths(handIn);
  return [handIn];
}

/** Takes in files and codes. A wrong one is named and skipped. */
export class Intake {
  readonly #box: TextBox;
  #skipped: Skipped[] = [];
  #outcome?: { added: number; repeated: number };

  constructor(
    private readonly host: ClassHost,
    private readonly book: ClassBook,
  ) {
    this.#box = new TextBox(host, "codes", (pasted) => this.takeCodes(pasted), {
      onLeaving: false,
    });
  }

  get hasSkipped(): boolean {
    return this.#skipped.length > 0;
  }

  /** Drops what it has said of the last files, and any codes that are still in the box. */
  clear(): void {
    this.#skipped = [];
    this.#outcome = undefined;
    this.#box.clear();
  }

  async takeFiles(coming: File[] | Promise<File[]>): Promise<void> {
    const { host } = this;
    try {
      const files = await coming;
      if (files.length === 0) return;
      host.notices.dismiss();
      if (host.state.tab !== "hand-ins") host.act({ tab: "hand-ins" });
      await this.#take(files, readFile, ({ name }) => ({ file: name }));
    } catch (error) {
      host.notices.report(error);
    }
  }

  /** The codes may come with the rest of a chat round them, or in the link that a QR code holds. */
  async takeCodes(pasted: string): Promise<void> {
    const codes = pasted.replace(/%2[bf]/gi, decodeURIComponent).match(CODES);
    if (!codes) throw problem("no_codes");
    await this.#take(codes, readCode, (code) => ({ end: code.slice(-6) }));
  }

  async #take<Item>(
    items: Item[],
    read: (item: Item) => Promise<HandIn[]>,
    describe: (item: Item) => { file: string } | { end: string },
  ): Promise<void> {
    // A pupil's file may well be there twice.
    const most = 2 * MOST.handIns;
    if (items.length > most) throw problem("many_files", { count: items.length, most });
    const now = Date.now();
    const bySource: Arrival[][] = [];
    const skipped: Skipped[] = [];
    let count = 0;
    for (const [place, item] of items.entries()) {
      try {
        const handIns = await read(item);
        bySource.push(handIns.map((one) => ({ ...one, time: one.time ?? now })));
        count += handIns.length;
      } catch (error) {
        skipped.push({ ...describe(item), number: place + 1, error });
      }
      if (count > most) throw problem("many_hand_ins", { count, most: MOST.handIns });
    }
    const added = count > 0 ? this.book.receive(bySource) : 0;
    this.#skipped = skipped;
    this.#outcome = { added, repeated: Math.max(0, count - added) };
    this.host.redraw();
  }

  /** It is there on every tab, for a label or a script to use. */
  fileInput(): unknown {
    const chosen = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      this.takeFiles([...(input.files ?? [])]);
      // The same file may be chosen again.
      input.value = "";
    };
    return html`<input type="file" multiple hidden aria-label=${classWords(this.host).files} @change=${chosen}>`;
  }

  render(showsNames: boolean): unknown {
    const { host } = this;
    const box = this.#box;
    const words = classWords(host);
    const choose = () => host.root.querySelector<HTMLElement>("[type=file]")?.click();
    const dismiss = () => {
      this.#skipped = [];
      host.redraw();
    };
    const { added = 0, repeated = 0 } = this.#outcome ?? {};
    const outcome = sentences(
      added > 0 && this.book.current.waiting.length === 0 && words.added({ count: added }),
      repeated > 0 && words.repeated({ count: repeated }),
    );
    const refusals = this.#skipped.map((one) => html`<p>${this.#refusal(one, showsNames)}</p>`);
    return html`<div class="bar intake">${button(words.addFiles, choose, { icon: "more" })}
        <div class="bar codes">${box.label(words.codes)}${box.input("")}${button(words.add, () => box.submit(""))}</div>${box.problem()}
        <p class="outcome" role="status">${outcome}</p></div>
      ${this.hasSkipped ? html`<div class="notice" part="notice"><div role="alert">${refusals}</div>${button(shellWords(host).dismiss, dismiss)}</div>` : nothing}`;
  }

  /** A pupil's file is named for them, and any cell of it may hold their name. */
  #refusal(skipped: Skipped, showsNames: boolean): string {
    const { host } = this;
    const words = classWords(host);
    const why = explain(skipped.error, host, classWords, (text) => (showsNames ? text : "…"));
    if ("end" in skipped) return words.skipped({ source: words.codeNumber(skipped), why });
    return words.skipped({ source: showsNames ? skipped.file : words.fileNumber(skipped), why });
  }
}
