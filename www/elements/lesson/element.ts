import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import boardStyles from "../../drawings/board/board.css";
import dotStyles from "../../drawings/dots.css";
import type { Turn } from "../../state/turns.js";
import { lessonWords } from "../../words/generated/lesson.js";
import { button } from "../controls/button.js";
import { choice } from "../controls/choice.js";
import linkStyles from "../controls/links.css";
import presenterStyles from "../controls/presenter.css";
import { Presenter } from "../controls/presenter.js";
import projectorStyles from "../controls/projector.css";
import { Query } from "../controls/query.js";
import { sizePicker } from "../controls/sizes.js";
import { keptTurns } from "../results/desk.js";
import { enterMove, ignoreMove, type PlayedEvent } from "../results/moves.js";
import turnStyles from "../results/turn-taking.css";
import { TurnTaking } from "../results/turn-taking.js";
import upkeepStyles from "../results/upkeep.css";
import type { Definition, Figure, Host } from "../shell/figure.js";
import { ClassGame } from "./class-game.js";
import { CONTENTS, type Facts } from "./contents.js";
import styles from "./lesson.css";
import {
  canReveal,
  gamesOf,
  type LessonAction,
  type LessonState,
  model,
  nameOf,
  topicOf,
  topicsOf,
} from "./state/lesson.js";
import { notes, preparation, pupilsLink, stageMenu } from "./teacher.js";

/** A board that a table or a plot opens belongs in the lesson, and not in another view. */
const keepInside = (event: Event) => event.stopPropagation();

const ownerOf = ({ pupil }: LessonState) => (pupil ? "pupils" : "lesson");

/** `<swap-lesson>`: ten stages, each a question, a figure and an answer to reveal. */
class LessonFigure implements Figure<LessonState> {
  readonly styles = [
    linkStyles,
    boardStyles,
    dotStyles,
    presenterStyles,
    projectorStyles,
    turnStyles,
    upkeepStyles,
    styles,
  ];
  readonly #presenter: Presenter;
  readonly #game: ClassGame;
  readonly #turns: TurnTaking;
  readonly #facts: Query<Facts>;
  #notesOpen = false;

  constructor(private readonly host: Host<LessonState, LessonAction>) {
    this.#game = new ClassGame(host);
    this.#facts = new Query(host);
    this.#turns = new TurnTaking(host, ownerOf(host.state), {
      changed: () => host.redraw(),
      turned: (left) => this.#exchangeGames(left),
      carriedOn: () => this.#exchangeGames(),
    });
    this.#presenter = new Presenter(host, {
      next: () => this.#next(),
      back: () => host.act({ type: "back" }),
      nextStage: () => host.act({ type: "go", stage: host.state.stage + 1 }),
      backStage: () => host.act({ type: "go", stage: host.state.stage - 1 }),
      meanings: () => lessonWords(host).clicker,
    });
    host.element.addEventListener("swap-erase", () => host.act({ type: "games", written: "" }));
    this.#turns.listen();
  }

  /** It waits for the figure inside, so that `ready` means that there is something to use. */
  async follow(before: LessonState | undefined, isAuthored: boolean): Promise<void> {
    const { host } = this;
    const { facts } = this.#contents;
    const { state } = host;
    const { name } = topicOf(host.state);
    this.#turns.setOwner(ownerOf(state));
    if (!isAuthored) this.#keepGames();
    if (facts) this.#facts.want(name, () => facts(state));
    // The next stage's notes hint at its answer.
    if (before && topicOf(before).name !== name) this.#notesOpen = false;
    if (before && !isAuthored) return this.#announce(before);
    await Promise.resolve(host.redraw());
    await host.root.querySelector<HTMLElementTagNameMap["swap-table"]>(".figure > *")?.ready;
  }

  seen(): void {
    this.#turns.listen();
  }

  removed(): void {
    this.#presenter.stop();
    this.#turns.stop();
  }

  render(): TemplateResult {
    const { host } = this;
    const { title, question } = this.#script;
    const { state } = host;
    const isAtDesk = !state.pupil && !state.projector;
    const { desk, isAsking } = this.#turns;
    const figure = isAsking
      ? this.#turns.render()
      : this.#contents.figure(host, this.#facts.answer ?? {}, desk);
    const screen = topicOf(state).answersEverySize ? topicOf(state).name : nameOf(state);
    const key = `${desk.owner} ${screen}`;
    return html`<div class="lesson projected" tabindex="-1" @swap-open=${keepInside} @swap-played=${(event: PlayedEvent) => this.#played(event)}>
      ${this.#turns.trouble()}
      <div class="bar where"><h2 class=${isAtDesk ? "spoken" : ""}>${lessonWords(host).stageName({ number: state.stage, title })}</h2>
        ${isAtDesk ? stageMenu(host) : nothing} ${this.#topics()}</div>
      <p class="question">${question}</p>
      <div class="matter">${isAsking ? nothing : this.#sizes()}<div class="figure">${keyed(key, html`${figure}`)}${this.#contents.facts && this.#facts.problem()}</div>
        ${state.reveal === undefined ? nothing : this.#answer()}</div>
      ${state.pupil && !isAsking ? html`<div class="change-pupil">${this.#turns.button()}</div>` : nothing}
      ${state.pupil ? nothing : this.#driving()} ${isAtDesk ? this.#desk() : nothing}
      ${this.#presenter.overlay()}</div>`;
  }

  rendered(): void {
    const { state } = this.host;
    this.#game.handOver();
    this.#presenter.update(
      `${nameOf(state)} ${state.reveal === undefined} ${this.#turns.isAsking}`,
    );
  }

  get #contents() {
    return CONTENTS[topicOf(this.host.state).name];
  }

  get #script() {
    return lessonWords(this.host).script[topicOf(this.host.state).name];
  }

  /** A clicker cannot choose, so it takes the way that shows nothing and loses nothing. */
  #next(): void {
    if (this.#turns.isAsking) return void this.#turns.startAfresh();
    const steps = this.#contents.steps?.(this.host.state.size, this.#facts.answer ?? {}) ?? 0;
    this.host.act({ type: "next", steps });
  }

  /** A game at the front of the class would fill in the answers to later stages. */
  #played(event: PlayedEvent): void {
    if (!this.host.state.pupil) return void ignoreMove(event);
    enterMove(event, this.#turns.desk, { mayBeLinked: true, splits: false });
  }

  /** The link holds the games, and the turn has a copy for when another class has had the screen. */
  #keepGames(): void {
    const { desk, isAsking } = this.#turns;
    const lessonGames = gamesOf(this.host.state);
    if (lessonGames && !isAsking && lessonGames !== desk.work.lessonGames)
      desk.change((work) => ({ ...work, lessonGames }));
  }

  /** Games that came with a link are nobody's, and stay. */
  #exchangeGames(left?: Turn): void {
    const games = gamesOf(this.host.state);
    const isLinked = games !== "" && games !== left?.work.lessonGames;
    const written = isLinked ? games : (this.#turns.desk.work.lessonGames ?? "");
    this.host.act({ type: "games", written });
  }

  #announce(before: LessonState): void {
    const { host } = this;
    const script = this.#script;
    const { state } = host;
    const bringIntoView = (selector: string) =>
      queueMicrotask(() => host.root.querySelector(selector)?.scrollIntoView({ block: "nearest" }));
    if (topicOf(before) !== topicOf(state)) {
      host.notices.announce(lessonWords(host).arrived({ ...script, number: state.stage }));
      bringIntoView(".where");
    } else if ((before.reveal === undefined) !== (state.reveal === undefined)) {
      host.notices.announce(state.reveal === undefined ? "" : script.answer);
      bringIntoView(".answer");
    }
  }

  #topics(): unknown {
    const { host } = this;
    const words = lessonWords(this.host);
    if (topicsOf(host.state.stage).length === 1) return nothing;
    const names = Object.fromEntries(words.topicNames.map((name, place) => [place + 1, name]));
    const choose = (topic: string) => host.act({ type: "go", topic: Number(topic) });
    return html`<div class="topics">${choice(words.topics, names, String(host.state.topic), choose)}</div>`;
  }

  #sizes(): unknown {
    const { host } = this;
    const { sizes, answersEverySize } = topicOf(host.state);
    if (!sizes || (host.state.reveal !== undefined && answersEverySize)) return nothing;
    return sizePicker(host, sizes, host.state.size, (size) => host.act({ type: "go", size }));
  }

  #answer(): TemplateResult {
    return html`<section class="answer" aria-label=${lessonWords(this.host).answer}><p>${this.#script.answer}</p>
      ${this.#contents.workings?.(this.host)}</section>`;
  }

  #driving(): TemplateResult {
    const { host } = this;
    const words = lessonWords(this.host);
    const on = host.state.reveal === undefined;
    const reveal = button(
      on ? words.reveal : words.conceal,
      () => host.act({ type: "reveal", on }),
      { class: on ? "primary reveal" : "reveal" },
    );
    const turn = (label: string, icon: "back" | "forward", stage: number) =>
      button(label, () => host.act({ type: "go", stage }), {
        icon,
        bare: true,
        enabled: topicsOf(stage).length > 0,
      });
    return html`<div class="bar driving">${turn(words.previous, "back", host.state.stage - 1)}
      ${canReveal(host.state) ? reveal : html`<p class="muted">${words.withheld}</p>`}
      ${turn(words.next, "forward", host.state.stage + 1)}
      <div class="bar screen">${pupilsLink(host)}${this.#presenter.buttons()}</div></div>`;
  }

  #desk(): TemplateResult {
    const { host } = this;
    const toggle = () => {
      this.#notesOpen = !this.#notesOpen;
      host.redraw();
    };
    return html`<div class="desk"><div class="bar">${button(lessonWords(host).notes, toggle, { expanded: this.#notesOpen })}
      ${host.shown.settings ? preparation(host) : nothing}</div>
      ${this.#notesOpen ? notes(host) : nothing}</div>`;
  }
}

export default {
  model,
  figure: (host) => new LessonFigure(host),
  problems: lessonWords,
  prepare: () => keptTurns.open(),
} satisfies Definition<LessonState, LessonAction>;
