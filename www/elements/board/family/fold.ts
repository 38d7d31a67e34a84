import { html, nothing } from "lit-html";
import { isLine } from "../../../state/counters.js";
import { boardWords } from "../../../words/generated/board.js";
import type { CounterPlayer } from "../../counters/player.js";
import { LazyPart } from "../../shell/lazy-part.js";
import type { Family } from "./family.js";

/** The fold that holds a board's family, which is fetched when it is opened. */
export class FamilyFold {
  readonly #family: LazyPart<Family>;
  #isOpen = false;

  constructor(private readonly player: CounterPlayer) {
    const make = async () =>
      new (await import("./family.js")).Family(player, () => this.#show(false));
    this.#family = new LazyPart(player.host, make);
  }

  follow(): void {
    this.#isOpen &&= this.#isOffered;
    this.#family.part?.follow(this.#isOpen);
  }

  render(): unknown {
    if (!this.#isOffered) return nothing;
    const toggle = ({ target }: Event) => this.#show((target as HTMLDetailsElement).open);
    const contents = this.#isOpen
      ? (this.#family.part?.render() ?? this.#family.waiting())
      : nothing;
    return html`<details class="family" .open=${this.#isOpen} @toggle=${toggle}>
      <summary><b>${boardWords(this.player.host).family}</b></summary>${contents}</details>`;
  }

  /** The line with equal sides has the first story, and the table. */
  get #isOffered(): boolean {
    const { host, game } = this.player;
    const { drawn, red, blue } = game.setup;
    return (
      host.shown.fewest &&
      (drawn ? !drawn.goal : isLine(game.setup) && red !== blue && host.shown.settings)
    );
  }

  async #show(isOpen: boolean): Promise<void> {
    if (isOpen === this.#isOpen) return;
    this.#isOpen = isOpen;
    const family = await this.#family.fetch(isOpen);
    this.follow();
    if (isOpen) family?.reveal();
    this.player.host.redraw();
  }
}
