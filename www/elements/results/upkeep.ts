// What a table, a tablet and a class all need of their storage: its troubles, the way back to
// earlier work, and erasing.

import { html, nothing } from "lit-html";
import { problem } from "../../engine/message.js";
import type { Voice } from "../../words/format.js";
import { controlsWords } from "../../words/generated/controls.js";
import { workWords } from "../../words/generated/work.js";
import { button } from "../controls/button.js";
import { download } from "../controls/download.js";
import type { Host } from "../shell/figure.js";
import type { Store } from "./store.js";

type AnyStore = Pick<Store<unknown>, "trouble" | "shelf" | "eraseEverything">;

/** A turn or a class that was left. */
export interface Earlier {
  /** It is asked for only while the list is open. */
  label(): unknown;
  takeUp(): void;
}

export const dateOf = ({ language }: Voice, time: number) =>
  new Date(time).toLocaleString(`${language.tag}-u-nu-latn`, {
    dateStyle: "medium",
    timeStyle: "short",
  });

export function troubleWith(voice: Voice, { trouble }: AnyStore, isForChild = false): unknown {
  if (!trouble) return nothing;
  const words = workWords(voice);
  const message = isForChild ? words.childsTrouble({ trouble }) : words.troubles[trouble];
  return html`<p class="trouble" role="alert">${message}</p>`;
}

/** It stays until someone has dealt with it, as it may hold names. */
export function unreadableIn(host: Host, { shelf }: AnyStore): unknown {
  const texts = shelf?.unreadable ?? [];
  if (texts.length === 0) return nothing;
  const words = workWords(host);
  const save = () => download("swapping-counters-unreadable.txt", new Blob([texts.join("\n")]));
  const drop = () => {
    shelf?.dropUnreadable();
    host.redraw();
  };
  return html`<div class="trouble bar"><p role="alert">${words.unreadable}</p>
    ${button(words.saveUnreadable, save, { icon: "save" })} ${button(words.dropUnreadable, drop, { icon: "bin" })}</div>`;
}

export class Upkeep {
  #open?: "earlier" | "erase";

  constructor(private readonly host: Host) {}

  close(): void {
    this.#open = undefined;
  }

  /** Two quiet buttons, and the panel that either has opened. It goes in a `.bar`. */
  render(store: AnyStore, earlierName: string, earlier: Earlier[]): unknown {
    const toggle = (panel: "earlier" | "erase", label: string) =>
      button(label, () => this.#show(this.#open === panel ? undefined : panel), {
        class: "quiet",
        expanded: this.#open === panel,
      });
    return html`${earlier.length > 0 ? toggle("earlier", earlierName) : nothing}
      ${toggle("erase", workWords(this.host).erase)}
      ${this.#open === "earlier" ? this.#list(earlier) : nothing}
      ${this.#open === "erase" ? this.#warning(store) : nothing}`;
  }

  #show(panel?: "earlier" | "erase"): void {
    this.#open = panel;
    // The focus brings the panel into sight. In the warning it goes to the safe answer.
    this.host.redraw(panel && ".earlier button, .erasing .primary");
  }

  #list(earlier: Earlier[]): unknown {
    const entry = ({ label, takeUp }: Earlier) => {
      const choose = () => {
        this.close();
        takeUp();
      };
      return html`<li><button @click=${choose}>${label()}</button></li>`;
    };
    return html`<ul class="earlier">${earlier.map(entry)}</ul>`;
  }

  #warning(store: AnyStore): unknown {
    const { host } = this;
    const words = workWords(host);
    const erase = async () => {
      this.close();
      const erasing = store.eraseEverything();
      host.emit("swap-erase", null);
      await erasing.then(
        () => host.notices.announce(words.erased),
        () => host.notices.report(problem("not_erased")),
      );
    };
    return html`<div class="erasing bar" role="group" aria-label=${words.erase}><p role="alert">${words.eraseWarning}</p>
      ${button(controlsWords(host).cancel, () => this.#show(), { class: "primary" })}
      ${button(words.eraseForGood, erase, { icon: "bin", class: "danger" })}</div>`;
  }
}
