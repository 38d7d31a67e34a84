import { html, nothing } from "lit-html";
import { problem } from "../../../engine/message.js";
import { CODES, fromCode, type HandIn } from "../../../state/hand-in.js";
import { explain } from "../../../words/explain.js";
import { classWords } from "../../../words/generated/class.js";
import { shellWords } from "../../../words/generated/shell.js";
import { button } from "../../controls/button.js";
import { TextBox } from "../../controls/text-box.js";
import { storesOf } from "../../results/stores.js";
import type { ClassHost } from "../sizes.js";
import { MOST_HAND_INS, PILE } from "./pile.js";
import { checkLengths, readHandIns } from "./reading.js";

const MOST_BYTES = 1_000_000;

export const pileFor = storesOf(PILE);

const textOf = (file: File) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(problem("unreadable_file"));
    reader.readAsText(file);
  });

/** Takes in files and codes. A wrong one is named and skipped. */
export class Intake {
  skipped: { source: string; number?: number; error: unknown }[] = [];
  readonly #host: ClassHost;
  readonly #box: TextBox;

  constructor(host: ClassHost) {
    this.#host = host;
    this.#box = new TextBox(host, "codes", (pasted) => this.#takeCodes(pasted), {
      onLeaving: false,
    });
  }

  async takeFiles(files: File[]): Promise<void> {
    const read = async (file: File) => {
      if (file.size > MOST_BYTES) throw problem("large_file");
      return readHandIns(await textOf(file)).map((one) => ({
        ...one,
        file: one.name ? undefined : file.name,
      }));
    };
    if (files.length === 0) return;
    this.#host.dismiss();
    if (this.#host.state.tab !== "hand-ins") this.#host.act({ tab: "hand-ins" });
    await this.#take(files, read, ({ name }) => name).catch((error) => this.#host.report(error));
  }

  /** The codes may come with the rest of a chat round them. */
  #takeCodes(pasted: string): Promise<void> {
    const codes = pasted.match(CODES);
    if (!codes) throw problem("no_codes");
    const read = async (code: string) => {
      const handIn = fromCode(code);
      if (!handIn) throw problem("bad_code");
      checkLengths(handIn);
      return [handIn];
    };
    return this.#take(codes, read, (code, place) =>
      classWords(this.#host).codeNumber({ number: place + 1, end: code.slice(-6) }),
    );
  }

  async #take<Source>(
    sources: Source[],
    read: (source: Source) => Promise<HandIn[]>,
    nameOf: (source: Source, place: number) => string,
  ): Promise<void> {
    const [host, store] = [this.#host, pileFor(this.#host.element)];
    if (sources.length > MOST_HAND_INS)
      throw problem("many_files", { count: sources.length, most: MOST_HAND_INS });
    const results = await Promise.allSettled(sources.map(read));
    const added = results.flatMap((result) => (result.status === "fulfilled" ? result.value : []));
    const count = store.peek().handIns.length + added.length;
    if (count > MOST_HAND_INS) throw problem("many_hand_ins", { count, most: MOST_HAND_INS });
    const received = added.map((one, place) => ({ ...one, id: 1000 * Date.now() + place }));
    this.skipped = results.flatMap((result, place) =>
      result.status === "rejected"
        ? {
            source: nameOf(sources[place] as Source, place),
            number: sources[place] instanceof File ? place + 1 : undefined,
            error: result.reason,
          }
        : [],
    );
    store.change((pile) => ({ ...pile, handIns: [...pile.handIns, ...received] }));
    host.announce(classWords(host).added({ count: added.length }));
  }

  /** It is there on every tab, for a label or a script to use. */
  fileInput(): unknown {
    const chosen = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      this.takeFiles([...(input.files ?? [])]);
      // The same file may be chosen again.
      input.value = "";
    };
    return html`<input type="file" multiple hidden aria-label=${classWords(this.#host).files} @change=${chosen}>`;
  }

  /** A pupil's file is named for them. */
  render(hidesNames: boolean): unknown {
    const [host, box, words] = [this.#host, this.#box, classWords(this.#host)];
    const choose = () => host.root.querySelector<HTMLElement>("[type=file]")?.click();
    const dismiss = () => {
      this.skipped = [];
      host.redraw();
    };
    const skip = ({ source, number, error }: Intake["skipped"][0]) =>
      html`<p>${words.skipped({ source: hidesNames && number ? words.fileNumber({ number }) : source, why: explain(error, host) })}</p>`;
    return html`<div class="bar intake">${button(words.addFiles, choose, { icon: "more" })}
        <div class="bar codes">${box.label(words.codes)}${box.input("")}${button(words.add, () => box.submit(""))}</div>${box.problem()}</div>
      ${this.skipped.length > 0 ? html`<div class="notice"><div role="alert">${this.skipped.map(skip)}</div>${button(shellWords(host).dismiss, dismiss)}</div>` : nothing}`;
  }
}
