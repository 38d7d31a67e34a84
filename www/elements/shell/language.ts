import { isMissingPart } from "../../engine/message.js";
import { TRANSLATIONS } from "../../words/generated/embed/translations.js";
import { ENGLISH, loadLanguage } from "../../words/language.js";
import type { Host } from "./figure.js";

const hostOf = (node: Node) => (node.getRootNode() as Partial<ShadowRoot>).host;

/** The `lang` that an element is under, which may be outside its own shadow tree. */
function langOf(element?: Element): string {
  if (!element) return "";
  return element.closest("[lang]")?.getAttribute("lang") ?? langOf(hostOf(element));
}

export const languageOf = (element: Element) => loadLanguage(TRANSLATIONS, langOf(element));

/** Keeps an element in the language of its `lang`. Until new words have come, it keeps the old. */
export class ElementLanguage {
  current = ENGLISH;
  readonly #changes = new MutationObserver(() => this.host.redraw());
  /** The `lang` whose words were last asked for. */
  #asked?: string;

  constructor(private readonly host: Host) {}

  connected(): void {
    for (let part: Element | undefined = this.host.element; part; part = hostOf(part))
      this.#changes.observe(part.getRootNode(), { subtree: true, attributeFilter: ["lang"] });
  }

  disconnected(): void {
    this.#changes.disconnect();
  }

  get isStale(): boolean {
    const { element } = this.host;
    return element.isConnected && langOf(element) !== this.#asked;
  }

  readonly load = async (): Promise<void> => {
    const { element, notices } = this.host;
    const lang = langOf(element);
    this.#asked = lang;
    notices.failures.delete(this.load);
    try {
      const language = await languageOf(element);
      if (lang === this.#asked) this.current = language;
    } catch (error) {
      // A snippet with no host has only the words that it came with.
      const isSnippet = isMissingPart(error) && error.details.cause === "merged";
      if (lang === this.#asked && !isSnippet) notices.failures.set(this.load, error);
    }
    this.host.redraw();
  };
}
