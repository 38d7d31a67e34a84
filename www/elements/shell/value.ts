/** `<swap-value>`, which has no shadow and no styles, as it is a word in the page's own sentence. */
export class ValueText {
  ready = Promise.resolve();
  readonly #element: HTMLElement;
  #stop?: () => void;

  constructor(element: HTMLElement) {
    this.#element = element;
  }

  connected(): void {
    const start = ({ showValue }: typeof import("./following.js")) => {
      this.disconnected();
      if (this.#element.isConnected) this.#stop = showValue(this.#element);
    };
    // If that cannot be loaded, the author's own text stays.
    this.ready = import("./following.js").then(start, () => {});
  }

  disconnected(): void {
    this.#stop?.();
  }

  attributeChanged(_: string): void {
    if (this.#stop) this.connected();
  }
}
