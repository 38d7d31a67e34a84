import { html, nothing } from "lit-html";
import { settle } from "../../drawings/glide.js";
import { problem } from "../../engine/message.js";
import { explain } from "../../words/explain.js";
import { saveWords } from "../../words/generated/save.js";
import { download, type GifMaker } from "../controls/download.js";
import { toCanvas, toSvg } from "../controls/standalone.js";
import type { Film, Host } from "../shell/figure.js";
import { toGif } from "./gif.js";
import styles from "./save.css";

export interface Workshop {
  /** An unseen place in the figure, where a drawing gets the figure's styles. */
  bench: HTMLElement;
  progress(fraction: number): void;
}

/** Something to save, with a way to make it in each format. */
export interface Subject {
  name: string;
  formats: Record<string, (workshop: Workshop) => Promise<Blob>>;
}

type Drawing = SVGSVGElement | HTMLCanvasElement;

export function still(name: string, draw: (bench: HTMLElement) => Drawing): Subject {
  const SVG = async ({ bench }: Workshop) =>
    new Blob([toSvg(draw(bench))], { type: "image/svg+xml" });
  const PNG = async ({ bench }: Workshop) => {
    const canvas = await toCanvas(toSvg(draw(bench)));
    return new Promise<Blob>((resolve, reject) =>
      canvas.toBlob((blob) => (blob ? resolve(blob) : reject(problem("undrawable")))),
    );
  };
  return { name, formats: { SVG, PNG } };
}

export const animation = (host: Host, make: GifMaker, caption?: string): Subject => ({
  name: saveWords(host).animation,
  formats: { GIF: ({ progress }) => make(caption, progress) },
});

export const filmed = (host: Host, film: () => Film) =>
  animation(host, async (...given) => toGif(host, film(), ...given));

/** The picture and the GIF of a figure that is inside another. */
export function inside(host: Host, figure: Element | undefined, caption: string): Subject[] {
  const drawing = () =>
    figure?.shadowRoot?.querySelector("svg[viewBox]:not(button *)") as Drawing | null;
  const make: GifMaker | undefined = figure && Reflect.get(figure, "gifMaker");
  const picture = still(saveWords(host).figure, () => drawing() as Drawing);
  return [...(drawing() ? [picture] : []), ...(make ? [animation(host, make, caption)] : [])];
}

/** The drawings that match `selector` and are on screen, each called `name` or by its own label. */
export function onScreen(host: Host, selector: string, name?: string): Subject[] {
  const found = [...host.root.querySelectorAll<Drawing>(selector)];
  const shown = found.filter((drawing) => drawing.getClientRects().length > 0);
  return shown.map((drawing) => still(name ?? drawing.dataset.name ?? "", () => drawing));
}

/** The list of a figure's pictures, each of which can be saved as a file. */
export class Saver {
  readonly styles = [styles];
  open = false;
  readonly #list: () => Subject[];
  #subjects: Subject[] = [];
  #status = "";
  #failed = false;
  #busy = false;

  constructor(
    private readonly host: Host,
    more?: () => Subject[],
  ) {
    this.#list = () => [...(more?.() ?? []), ...onScreen(host, "svg[data-name]")];
  }

  toggle(): void {
    this.open = !this.open;
    this.#subjects = this.#list();
    this.#say("");
  }

  render(): unknown {
    if (!this.open) return nothing;
    const words = saveWords(this.host);
    // Other languages have their own rules for capitals.
    const inSentence = (name: string) =>
      this.host.language.tag === "en" ? name.toLowerCase() : name;
    const choice = (name: string, format: string) =>
      html`<button aria-label=${words.saveAs({ name: inSentence(name), format })} @click=${() => this.#save(name, format)}>${format}</button>`;
    const row = ({ name, formats }: Subject) =>
      html`<div class="bar"><span>${name}</span>${Object.keys(formats).map((format) => choice(name, format))}</div>`;
    return html`<section class="saver" aria-label=${words.panel}>
      ${this.#subjects.length > 0 ? this.#subjects.map(row) : words.nothing}
      <p class=${this.#failed ? "problem" : "muted"} aria-live="polite">${this.#status}</p></section>`;
  }

  relist(): void {
    if (!this.open) return;
    const names = () => this.#subjects.map(({ name }) => name).join();
    const before = names();
    this.#subjects = this.#list();
    if (names() !== before) this.host.redraw();
  }

  #say(status: string, failed = false): void {
    this.#status = status;
    this.#failed = failed;
    this.host.redraw();
  }

  /** A picture is of where the figure is going, and so is one of a figure inside it. */
  async #showEnd(): Promise<void> {
    settle();
    await new Promise(requestAnimationFrame);
  }

  async #save(name: string, format: string): Promise<void> {
    const make = this.#subjects.find((subject) => subject.name === name)?.formats[format];
    if (!make || this.#busy) return;
    const file = `swapping-counters-${name}.${format}`.toLowerCase().replaceAll(" ", "-");
    const bench = Object.assign(document.createElement("div"), { hidden: true });
    this.host.root.querySelector(".card")?.append(bench);
    this.#busy = true;
    try {
      await this.#showEnd();
      const progress = (fraction: number) =>
        this.#say(saveWords(this.host).working({ percent: Math.round(100 * fraction) }));
      download(file, await make({ bench, progress }));
      this.#say(saveWords(this.host).saved({ file }));
    } catch (error) {
      this.#say(explain(error, this.host), true);
    }
    this.#busy = false;
    bench.remove();
  }
}
