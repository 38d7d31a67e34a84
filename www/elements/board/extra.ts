import { explain } from "../shell/failure.js";
import type { Host } from "../shell/figure.js";
import type { Player } from "./player.js";

/** A part of the board that a plain one does without. */
export interface Part {
  readonly styles: string[];
  render(): unknown;
  /** Called after each `render`, with the result in the document. */
  rendered?(): void;
}

type Load<T> = () => Promise<new (host: Host, player: Player) => T>;

/** A part that is fetched on first need. */
export class Extra<T extends Part> {
  part?: T;
  readonly #host: Host;
  readonly #player: Player;
  readonly #load: Load<T>;
  #loading?: Promise<T | undefined>;

  constructor(host: Host, player: Player, load: Load<T>) {
    this.#host = host;
    this.#player = player;
    this.#load = load;
  }

  /** A failure is reported once. It is tried again only if `afresh`, as when a person asks. */
  fetch(afresh = false): Promise<T | undefined> {
    if (afresh && !this.part) this.#loading = undefined;
    this.#loading ??= this.#make();
    return this.#loading;
  }

  async #make(): Promise<T | undefined> {
    try {
      const Loaded = await this.#load();
      this.part ??= new Loaded(this.#host, this.#player);
      this.#host.addStyles(this.part.styles);
    } catch (error) {
      this.#host.report(explain(error));
    }
    this.#host.redraw();
    return this.part;
  }
}
