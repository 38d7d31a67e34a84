import { html, nothing } from "lit-html";
import { MOST_PROJECTED } from "../../../board/grid/cube.js";
import { drawGrid, drawMap, penFor } from "../../../board/grid/drawing.js";
import { Geometry } from "../../../board/grid/geometry.js";
import surfaceStyles from "../../../board/grid/grid.css";
import { GridSurface, type Setting } from "../../../board/grid/surface.js";
import { Puzzle, Timeline } from "../../../engine/small.js";
import choiceStyles from "../../shared/choice.css";
import { choice } from "../../shared/choice.js";
import numberStyles from "../../shared/numbers.css";
import progressStyles from "../../shared/progress.css";
import type { Part } from "../../shell/extra.js";
import { Field } from "../../shell/field.js";
import type { Host } from "../../shell/figure.js";
import type { Game, Grid, Setup } from "../game.js";
import type { Player } from "../player.js";
import { showsTally } from "../secrets.js";
import type { Settings } from "../settings.js";
import { fit, TALLEST } from "./fit.js";
import { Formula } from "./formula.js";
import styles from "./grids.css";
import { Rival } from "./rival.js";
import { placeName, shapeName, text, wordsFor } from "./text.js";

const PRESETS = ["3x3", "5x5", "7x7", "3x3x3", "3x3x3x3"];

/** All that a board needs to be a grid. A line never loads it. */
export class Grids implements Part {
  readonly styles = [choiceStyles, numberStyles, progressStyles, surfaceStyles, styles];
  readonly surface: GridSurface;
  readonly #host: Host;
  readonly #player: Player;
  readonly #field: Field;
  readonly #rival: Rival;
  readonly #formula: Formula;
  readonly #geometries = new WeakMap<Grid, Geometry>();
  #latest?: Grid;

  constructor(host: Host, player: Player, settings: Settings) {
    this.#host = host;
    this.#player = player;
    this.#rival = new Rival(host, player);
    this.#formula = new Formula(host);
    this.surface = new GridSurface(player, player.stage, text.board, (playhead) =>
      this.#setting(playhead),
    );
    this.#field = new Field(host, "shape", (typed) => {
      const sized = this.read(typed);
      if (!sized.grid) throw new Error(text.oneSide);
      if (sized.grid !== player.game.setup.grid) settings.change({ ...sized, start: undefined });
    });
  }

  /** A shape with one side is a line. The same shape twice running gives the same grid. */
  read(typed: string): Pick<Setup, "red" | "blue" | "grid"> {
    const { red, blue, written } = Puzzle.grid(typed, "free");
    const [shape = ""] = written.split(" ");
    const sides = shape.split("x").map(Number);
    if (sides.length === 1) return { red, blue, grid: undefined };
    if (this.#latest?.shape !== shape) this.#latest = this.#gridOf(shape, new Geometry(sides));
    return { red, blue, grid: this.#latest };
  }

  presets(): unknown {
    const shape = this.#player.game.setup.grid?.shape ?? "";
    const names = Object.fromEntries(
      PRESETS.map((shape) => [shape, shapeName(shape.split("x").map(Number))]),
    );
    const row = choice(text.shapes, names, shape, (shape) => this.#field.enter(shape));
    return this.#host.shows("controls") ? html`<div class="shapes">${row}</div>` : nothing;
  }

  shapeField(): unknown {
    const field = this.#field;
    return html`<div class="bar">${field.label(text.shape)}${field.input(shapeName(this.#geometry.sides))}</div>${field.problem()}`;
  }

  render(): unknown {
    return [
      this.#rival.render(),
      this.#formula.render(this.#player.game.puzzle.written, this.#geometry.sides),
    ];
  }

  rendered(): void {
    this.#rival.follow();
  }

  removed(): void {
    this.#rival.suspend();
  }

  get #geometry(): Geometry {
    return this.#geometries.get(this.#player.game.setup.grid as Grid) as Geometry;
  }

  #gridOf(shape: string, geometry: Geometry): Grid {
    const layerName = (first: number) => text.layer(geometry, first);
    const grid: Grid = {
      shape,
      words: wordsFor(geometry),
      place: (square) => placeName(geometry, square),
      pen: penFor(geometry),
      draw: (frame, art) => drawGrid(geometry, frame, { art, layerName }),
      miniature: (position) => html`<span class="grid-goal">${drawMap(geometry, position)}</span>`,
      verdict: (game) => this.#verdict(game),
    };
    this.#geometries.set(grid, geometry);
    return grid;
  }

  /** Only a search earns the word "shortest". */
  #verdict({ timeline, watching, puzzle }: Game): string {
    if (!timeline.hasUsualStart) return "";
    const [{ cursor }, { fewest }] = [timeline, this.#rival];
    const against =
      watching === "standard"
        ? text.wasRecipe
        : text.against(cursor, Timeline.standard(puzzle).length);
    if (fewest === undefined) return against;
    return `${against} ${cursor === fewest ? text.isShortest : text.canBeShorter(fewest)}`;
  }

  #setting(playhead: number): Setting {
    const [geometry, { size }] = [this.#geometry, this.#host];
    const rival = this.#rival.at(playhead);
    const hasCube = geometry.sides.length === 3 && geometry.size <= MOST_PROJECTED;
    const { unit, pans, room } = fit(
      geometry,
      size,
      rival ? "rival" : hasCube ? "cube" : undefined,
    );
    this.surface.element.style.setProperty("--room-across", `${room}px`);
    this.surface.element.style.setProperty("--room-down", `${TALLEST}em`);
    const layerName = (first: number) => text.layer(geometry, first);
    return { geometry, unit, pans, hasCube, rival, layerName, ...this.#lineSolved(playhead) };
  }

  #lineSolved(playhead: number): Pick<Setting, "line" | "caption"> {
    const { game } = this.#player;
    if (game.watching !== "standard") return {};
    const { timeline } = game;
    const [number = 0, lines = 0, first = 0, stride = 0, half = 0, made = 0, length = 0] =
      timeline.lineAt(Math.ceil(playhead));
    const line = Array.from({ length: 2 * half + 1 }, (_, place) => first + place * stride);
    const counts = showsTally("count", game, this.#host);
    const caption = counts
      ? html`<b>${text.recipeIn(timeline.length)}</b>${text.line(number + 1, lines, made, length)}`
      : html`<b>${text.recipe}</b>`;
    return { line, caption };
  }
}
