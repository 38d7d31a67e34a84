import { html, nothing, type TemplateResult } from "lit-html";
import type { ChainPoint, Chains, KnownLine } from "../../../engine/chains.js";
import { problem } from "../../../engine/message.js";
import type { Exploration } from "../../../engine/numbers.js";
import { runSearch } from "../../../engine/search.js";
import { isLong, lineOf, type Setup } from "../../../state/counters.js";
import { controlsWords } from "../../../words/generated/controls.js";
import { pellWords } from "../../../words/generated/pell.js";
import { button } from "../../controls/button.js";
import { hiding, opened, passedOn } from "../../controls/opened.js";
import type { SwapOpenEvent } from "../../types.js";
import { columnWidth } from "../chart.js";
import { type PlotData, type Scale, STYLED_CHAINS } from "../drawings/data.js";
import { crossInText, markerInText } from "../drawings/marker.js";
import type { PellHost } from "../plot.js";
import { legendOf } from "../solver/data.js";
import type { Columns } from "../table.js";
import { type Column, fallenOf, formula, plotOf, symbolsOf, termNumber } from "./data.js";
import { detail } from "./detail.js";

type Board = SwapOpenEvent["detail"];

/** In fewer ems than this the table leaves M(n) and k to the selected term's card. */
const ALL_COLUMNS = 30;
const PLACE: Column[] = ["x", "y", "n"];
/** k gives the fewest moves away as surely as M(n) does. */
const FEWEST: Column[] = ["moves", "k"];
/** A drawn board is offered up to this n, as a longer one may be past the solver. */
const LONGEST_DRAWN = 40;
/** So many points need no close-up. */
const UNCROWDED = 15;
const USUAL_SUMMED = 5;

/** A question's terms: how they are plotted and listed, the board for one, and their sum. */
export class Terms {
  /** The board that is open below the plot. */
  #board?: Board;
  /** Whether the sum has been opened out, with its digits and remainders. */
  #isSumWhole = false;

  constructor(private readonly host: PellHost) {}

  plot(found: Chains, equation?: Exploration): PlotData {
    const { host } = this;
    const { summary, early } = found;
    const hasRows = (summary.chains ?? 0) > 1 && early === 0;
    const isSmall = summary.kind === "line" || summary.equation.d.startsWith("-");
    const isCrowded = hasRows && (summary.chains ?? 0) > STYLED_CHAINS;
    const usual: Scale = isSmall ? "linear" : isCrowded ? "chains" : "log";
    const { scale = usual } = host.state;
    const data = plotOf(
      host,
      found,
      scale === "chains" && !hasRows ? usual : scale,
      host.state.selected,
    );
    const closeUp = pellWords(host).chains.closeUp({ index: data.selected + data.origin });
    return {
      ...data,
      fallen: fallenOf(found, equation),
      closeUp: data.origin === 0 && data.dots.length > UNCROWDED ? closeUp : undefined,
    };
  }

  legend(found: Chains, data: PlotData): unknown[] {
    const words = pellWords(this.host).chains;
    const zero = html`${markerInText(data.dots[0]?.chain, "hollow")} ${formula(`${found.letters[0]} = 0`)}`;
    const hasFallen = data.scale !== "chains" && data.fallen?.length;
    return [
      ...legendOf(this.host, data),
      ...(data.origin === 0 && !this.host.state.descends ? [zero] : []),
      ...(hasFallen ? [html`${crossInText()} ${words.fallen}`] : []),
    ];
  }

  columns(found: Chains): Columns {
    const { host } = this;
    const all = this.#columns(found);
    const isNarrow = columnWidth(host) < ALL_COLUMNS * host.size.font;
    const listed = isNarrow ? all.slice(0, PLACE.length) : all;
    const symbols = symbolsOf(host, found);
    const cells = (place: number) =>
      listed.map((column) => termNumber(host, found.points[place]?.term[column] ?? "", 1));
    return {
      noun: pellWords(host).chains.term,
      headings: listed.map((column) => symbols[column]),
      cells,
    };
  }

  detail(found: Chains, place: number): unknown {
    const point = found.points[place];
    if (!point) return nothing;
    const action = this.#playButton(
      point,
      found.points.some(({ line }) => line),
    );
    return [
      detail(this.host, found, point, this.#columns(found), action),
      this.#board && this.#opened(this.#board),
    ];
  }

  /** `question` is the one that `found` answers. */
  sum(found: Chains, question?: string): unknown {
    const { host } = this;
    const most = found.summary.kind === "finite" ? found.early : Infinity;
    if (most === 0) return nothing;
    const usual = `${Math.min(USUAL_SUMMED, most)}`;
    const { summed } = host.state;
    const terms = summed === undefined || Number(summed) > most ? usual : summed;
    const follow = ({ target }: Event) => {
      const typed = (target as Element).getAttribute("terms") ?? `${USUAL_SUMMED}`;
      if (typed !== terms) host.act({ summed: typed === usual ? undefined : typed });
    };
    const openOut = () => {
      this.#isSumWhole = host.emit("swap-sum", { terms, ...(question && { question }) });
      host.redraw();
    };
    return html`<div class="summing"><swap-sums figure=${this.#isSumWhole ? nothing : "sum"} question=${question ?? nothing} terms=${terms}
      theme=${passedOn(host, "theme")} hide=${hiding(host, "formula")} @swap-change=${follow}></swap-sums>
      ${this.#isSumWhole ? nothing : button(pellWords(host).chains.moreOfSum, openOut)}</div>`;
  }

  /** An unknown that is just one of the letters would repeat that letter's column. */
  #columns({ meanings: [x, y] }: Chains): Column[] {
    const repeats = (column: Column) => Reflect.get({ x, y }, column)?.length === 1;
    return [...PLACE, ...(this.host.shown.fewest ? FEWEST : [])].filter((one) => !repeats(one));
  }

  #playButton({ term, line }: ChainPoint, hasBoards: boolean): unknown {
    const { family } = this.host.state;
    const words = pellWords(this.host).chains;
    const n = Number(term.n);
    const play = (label: string, board: () => Board | Promise<Board>) => {
      const open = () =>
        Promise.resolve(board()).then(this.#open, (error) => this.host.notices.report(error));
      return button(label, open, { icon: "play", class: "primary" });
    };
    if (family && n <= LONGEST_DRAWN)
      return play(words.openMember({ n }), () => memberOf(family, n));
    if (line && !family)
      return play(words.open({ ...line, isEven: line.red === line.blue }), () =>
        this.#boardOf(line),
      );
    return family || hasBoards ? html`<p class="muted">${words.tooMany}</p>` : nothing;
  }

  #boardOf({ red, blue, gaps }: KnownLine): Board {
    if (gaps > 1)
      return {
        red,
        blue,
        board: "R".repeat(red) + ".".repeat(gaps) + "B".repeat(blue),
        rules: "strict",
      };
    // Nobody would play a long row by hand.
    const playsItself = isLong(lineOf(red, blue, "free")) && this.host.shown.solution;
    return { red, blue, ...(playsItself && { autoplay: true }) };
  }

  readonly #open = (board?: Board): void => {
    if (board && !this.host.emit("swap-open", board)) return;
    this.#board = board;
    this.host.redraw(board ? ".opened button" : ".plot");
  };

  #opened(wanted: Board): TemplateResult {
    const { host } = this;
    const { red, blue, board, hop, rules, autoplay } = wanted;
    const element = html`<swap-board red=${red} blue=${blue} board=${board ?? nothing} hop=${hop ?? nothing} rules=${rules ?? nothing}
      theme=${passedOn(host, "theme")} hide=${passedOn(host, "hide")} ?autoplay=${autoplay}></swap-board>`;
    return opened(controlsWords(host).closeBoard, () => this.#open(), wanted, element);
  }
}

async function memberOf({ puzzle, drawn, rules }: Setup, n: number): Promise<Board> {
  const board = await runSearch("member", [puzzle.written, n]);
  if (!board) throw problem("no_member");
  const count = (letter: string) => board.split(letter).length - 1;
  return { red: count("R"), blue: count("B"), board, rules, ...(drawn?.hop && { hop: drawn.hop }) };
}
