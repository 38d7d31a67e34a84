import { html, nothing } from "lit-html";
import { isMessage } from "../../engine/message.js";
import { runSearch, type WorkOptions } from "../../engine/search.js";
import type { Setup } from "../../state/counters.js";
import { writeSizes } from "../../state/sizes.js";
import { levelsWords } from "../../words/generated/levels.js";
import { problemsWords } from "../../words/generated/problems.js";
import { storedList } from "../../words/marks.js";
import { langPair, pairs, qrLink } from "../controls/links.js";
import { menu, piecesMenu, rulesMenu } from "../controls/menus.js";
import { isOnSite } from "../controls/on-site.js";
import { Query } from "../controls/query.js";
import { TextBox } from "../controls/text-box.js";
import type { Host } from "../shell/figure.js";
import { readExtensions, writeExtensions } from "./state/extensions.js";
import { type LevelsState, readLevels } from "./state/levels.js";

const PLAN = ["sizes", "boards", "until", "rules", "pieces", "theme", "hide"];

async function unsolvableIn(boards: Setup[], options: WorkOptions): Promise<string[]> {
  const found: string[] = [];
  for (const { puzzle } of boards) {
    await runSearch("best", [puzzle.written], options).catch((error) => {
      if (isMessage(error) && error.reason === "unsolvable") found.push(puzzle.start());
    });
  }
  return found;
}

/** The teacher's part: what the activity holds, and its link. Only the site has it. */
export class Planner {
  readonly #sizes: TextBox;
  readonly #boards: TextBox;
  readonly #unsolvable: Query<string[]>;

  constructor(private readonly host: Host<LevelsState>) {
    const box = (name: string, tidied: (text: string) => string) =>
      new TextBox(host, name, (text) =>
        Object.assign(host.element, { [name]: tidied(text) || null }),
      );
    this.#sizes = box("sizes", (list) => writeSizes(readLevels(storedList(host, list))));
    this.#boards = box("boards", (list) =>
      writeExtensions(readExtensions(list, host.state.rules), host.state.rules),
    );
    this.#unsolvable = new Query(host);
  }

  get #isShown(): boolean {
    const { element, state, shown } = this.host;
    return isOnSite(element) && !state.pupil && shown.settings;
  }

  follow(): void {
    const boards = this.#isShown ? this.host.state.boards : [];
    this.#unsolvable.want(
      boards.map(({ puzzle }) => puzzle.written),
      (options) => unsolvableIn(boards, options),
    );
  }

  render(): unknown {
    if (!this.#isShown) return nothing;
    const { host } = this;
    const words = levelsWords(this.host);
    const { labels } = problemsWords(this.host);
    const { sizes, boards, until, rules } = host.state;
    const spaced = (list: string) => list.replaceAll(",", ", ");
    const warning = (board: string) =>
      html`<p class="problem" role="alert">${words.unsolvable({ board })}</p>`;
    return html`<div class="planner"><details><summary><b>${words.setUp}</b></summary><div class="plan">
        ${this.#sizes.row(labels.sizes, spaced(writeSizes(sizes)))} ${rulesMenu(host, rules)} ${piecesMenu(host)}
        ${menu(host, "until", words.until, words.ends, until)}
        ${this.#boards.row(labels.boards, spaced(writeExtensions(boards, rules)))}<p class="muted">${words.boardsHelp}</p>
      </div></details>${qrLink(host, words.pupilsLink, `#view=levels&pupil${pairs(host, ...PLAN)}${langPair(host)}`)}
      ${this.#unsolvable.answer?.map(warning)}</div>`;
  }
}
