import { html } from "lit-html";
import { MOST_PROJECTED } from "../../../drawings/grid/cube.js";
import { fit } from "../../../drawings/grid/fit.js";
import { Geometry } from "../../../drawings/grid/geometry.js";
import surfaceStyles from "../../../drawings/grid/grid.css";
import { GridSurface, type Scene } from "../../../drawings/grid/surface.js";
import { problem } from "../../../engine/message.js";
import { gridOf, isGrid } from "../../../state/counters.js";
import { countsShown } from "../../../state/game.js";
import { sentences } from "../../../words/format.js";
import { gridWords } from "../../../words/generated/grid.js";
import { choice } from "../../controls/choice.js";
import numberStyles from "../../controls/numbers.css";
import { TextBox } from "../../controls/text-box.js";
import type { CounterPlayer } from "../../counters/player.js";
import type { Host } from "../../shell/figure.js";
import type { BoardAction, BoardState } from "../state.js";
import { Formula } from "./formula.js";
import styles from "./grids.css";
import { gridLayout, layerNames, shapeName } from "./layout.js";
import { Shortest } from "./shortest.js";

/** In ems, as in bare.css. */
const CORNER = 2.4;
const PRESETS = [
  [3, 3],
  [5, 5],
  [7, 7],
  [3, 3, 3],
  [3, 3, 3, 3],
].map(shapeName);

/** All that a board needs to be a grid. A line never loads it. */
export class Grids {
  readonly styles = [numberStyles, surfaceStyles, styles];
  readonly surface: GridSurface;
  readonly #box: TextBox;
  readonly #shortest: Shortest;
  readonly #formula: Formula;
  #geometry = new Geometry([]);
  /** What the geometry was made from. */
  #plan = "";

  constructor(
    host: Host<BoardState, BoardAction>,
    private readonly player: CounterPlayer,
  ) {
    this.#shortest = new Shortest(host, player);
    this.#formula = new Formula(host);
    this.surface = new GridSurface(player.view, (playhead) => this.#sceneAt(playhead));
    this.#box = new TextBox(host, "shape", (typed) => {
      const { setup } = player.game;
      const grid = gridOf(typed, setup.rules);
      if (!isGrid(grid)) throw problem("one_side");
      if (`${grid.sides}` !== `${setup.sides}`) player.turnTo(grid);
    });
    player.gridLayout = () => {
      const { setup } = player.game;
      return isGrid(setup)
        ? { ...gridLayout(host, this.#geometry, setup.rules), verdict: () => this.#verdict() }
        : undefined;
    };
    this.follow();
  }

  follow(): void {
    const { setup } = this.player.game;
    this.#shortest.follow();
    const plan = `${[setup.sides, setup.drawn?.board]}`;
    if (!isGrid(setup) || plan === this.#plan) return;
    this.#plan = plan;
    this.#geometry = new Geometry(setup.sides, setup.drawn?.board.replaceAll("/", ""));
    if (!setup.drawn) this.#formula.follow();
  }

  presets(): unknown {
    const names = Object.fromEntries(PRESETS.map((shape) => [shape, shape]));
    const label = gridWords(this.player.host).shapes;
    return html`<div class="shapes">${choice(label, names, shapeName(this.#geometry.sides), (shape) => this.#box.enter(shape))}</div>`;
  }

  shapeBox(): unknown {
    return this.#box.row(gridWords(this.player.host).shape, shapeName(this.#geometry.sides));
  }

  headline(): unknown {
    return this.#shortest.headline();
  }

  render(): unknown {
    return [this.#shortest.render(), this.#formula.render()];
  }

  /** Only a search earns the word "shortest". */
  #verdict(): string {
    const { host, game } = this.player;
    const { made } = this.player.place;
    const { found } = this.#shortest;
    const words = gridWords(host);
    const isRecipe = game.watched?.kind === "standard";
    if (game.setup.start && !isRecipe) return "";
    const recipe = game.setup.puzzle.solution().length;
    const compared =
      made === recipe
        ? words.asRecipe
        : (made < recipe ? words.beatsRecipe : words.recipeTakes)({ recipe });
    const searched =
      made === found?.lowerBound
        ? words.isShortest
        : found && made > found.length && words.canBeShorter(found);
    return sentences(isRecipe ? words.wasRecipe : compared, searched);
  }

  #sceneAt(playhead: number): Scene {
    const geometry = this.#geometry;
    const { host } = this.player;
    const beside = host.figure ? undefined : this.#shortest.at(playhead);
    const hasCube = !host.figure && geometry.sides.length === 3 && geometry.size <= MOST_PROJECTED;
    const { width, font } = host.size;
    const button = host.figure && this.player.hasAutoplayed ? CORNER * font : 0;
    const fitted = fit(
      geometry,
      { width: width - button, font },
      beside ? "twin" : hasCube ? "cube" : undefined,
      !host.figure,
    );
    return {
      geometry,
      ...fitted,
      hasCube,
      beside,
      layerName: layerNames(host, geometry),
      ...this.#lineSolved(playhead),
    };
  }

  #lineSolved(playhead: number): Pick<Scene, "line" | "caption"> {
    const { host, game } = this.player;
    const { moves } = this.player.place;
    const line = game.watched?.kind === "standard" && moves.recipeLine(Math.ceil(playhead));
    if (!line) return {};
    const words = gridWords(host);
    const caption = countsShown(game, host.shown).moves
      ? html`<b>${words.recipeIn(moves)}</b>${words.line(line)}`
      : html`<b>${words.recipe}</b>`;
    return { line: [...line.squares], caption };
  }
}
