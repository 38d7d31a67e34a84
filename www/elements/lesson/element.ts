import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import dotStyles from "../../drawings/dots.css";
import { loadSmall } from "../../engine/small.js";
import { lessonWords } from "../../words/generated/lesson.js";
import { button } from "../controls/button.js";
import choiceStyles from "../controls/choice.css";
import { choice } from "../controls/choice.js";
import controlStyles from "../controls/controls.css";
import linkStyles from "../controls/links.css";
import projectorStyles from "../controls/projector.css";
import { Query } from "../controls/query.js";
import { sizePicker } from "../controls/sizes.js";
import stepStyles from "../controls/steps.css";
import type { Definition, Figure, Host } from "../shell/figure.js";
import { ClassGame } from "./class-game.js";
import { CONTENTS, type Facts } from "./contents.js";
import styles from "./lesson.css";
import { Presenter } from "./presenter.js";
import {
  canReveal,
  type LessonAction,
  type LessonState,
  model,
  nameOf,
  topicOf,
  topicsOf,
} from "./state/lesson.js";
import { notes, preparation, pupilsLink, stageList } from "./teacher.js";

/** A board that a table or a plot opens belongs in the lesson, and not in another view. */
const keepInside = (event: Event) => event.stopPropagation();

/** `<swap-lesson>`: ten stages, each a question, a figure and an answer to reveal. */
class LessonFigure implements Figure<LessonState> {
  readonly styles = [
    controlStyles,
    choiceStyles,
    dotStyles,
    linkStyles,
    projectorStyles,
    stepStyles,
    styles,
  ];
  readonly #host: Host<LessonState, LessonAction>;
  readonly #presenter: Presenter;
  readonly #game: ClassGame;
  readonly #facts: Query<Facts>;
  #notesOpen = false;

  constructor(host: Host<LessonState, LessonAction>) {
    this.#host = host;
    this.#game = new ClassGame(host);
    this.#facts = new Query(host);
    this.#presenter = new Presenter(
      host,
      () => this.#contents.steps?.(host.state.size, this.#facts.answer ?? {}) ?? 0,
    );
  }

  /** It waits for the figure inside, so that `ready` means that there is something to use. */
  async follow(before: LessonState | undefined, isAuthored: boolean): Promise<void> {
    const [host, { facts }] = [this.#host, this.#contents];
    const [{ state }, { name }] = [host, topicOf(host.state)];
    if (facts) this.#facts.want(name, () => facts(state));
    // The next stage's notes hint at its answer.
    if (before && topicOf(before).name !== name) this.#notesOpen = false;
    if (before && !isAuthored) return this.#announce(before);
    await Promise.resolve(host.redraw());
    await host.root.querySelector<HTMLElementTagNameMap["swap-table"]>(".figure > *")?.ready;
  }

  seen(): void {
    this.#host.redraw();
  }

  removed(): void {
    this.#presenter.stop();
  }

  render(): TemplateResult {
    const [host, { title, question }] = [this.#host, this.#script];
    const { state } = host;
    const isAtDesk = !state.pupil && !state.projector;
    const figure = this.#contents.figure(host, this.#facts.answer ?? {});
    const key = topicOf(state).answersEverySize ? topicOf(state) : nameOf(state);
    return html`<div class="lesson projected" tabindex="-1" @swap-open=${keepInside} @swap-clear=${() => host.act({ type: "clear" })}>
      ${isAtDesk ? stageList(host) : nothing}
      <h2>${lessonWords(host).stageName({ number: state.stage, title })}</h2>${this.#topics()}
      <p class="question">${question}</p>
      <div class="matter">${this.#sizes()}<div class="figure">${keyed(key, html`${figure}`)}${this.#contents.facts && this.#facts.problem()}</div>
        ${state.reveal === undefined ? nothing : this.#answer()}</div>
      ${state.pupil ? nothing : this.#driving()} ${isAtDesk ? this.#desk() : nothing}
      ${this.#presenter.overlay()}</div>`;
  }

  rendered(): void {
    const { state } = this.#host;
    this.#game.handOver();
    const overlay = this.#host.root.querySelector("dialog");
    if (overlay?.isConnected && !overlay.open) overlay.showModal();
    this.#presenter.update(`${nameOf(state)} ${state.reveal === undefined}`);
  }

  get #contents() {
    return CONTENTS[topicOf(this.#host.state).name];
  }

  get #script() {
    return lessonWords(this.#host).script[topicOf(this.#host.state).name];
  }

  #announce(before: LessonState): void {
    const [host, script] = [this.#host, this.#script];
    const { state } = host;
    const bringIntoView = (selector: string) =>
      queueMicrotask(() => host.root.querySelector(selector)?.scrollIntoView({ block: "nearest" }));
    if (topicOf(before) !== topicOf(state)) {
      host.announce(lessonWords(host).arrived({ ...script, number: state.stage }));
      bringIntoView("h2");
    } else if ((before.reveal === undefined) !== (state.reveal === undefined)) {
      host.announce(state.reveal === undefined ? "" : script.answer);
      bringIntoView(".answer");
    }
  }

  #topics(): unknown {
    const [host, words] = [this.#host, lessonWords(this.#host)];
    if (topicsOf(host.state.stage).length === 1) return nothing;
    const names = Object.fromEntries(words.topicNames.map((name, place) => [place + 1, name]));
    const choose = (topic: string) => host.act({ type: "go", topic: Number(topic) });
    return html`<div class="topics">${choice(words.topics, names, String(host.state.topic), choose)}</div>`;
  }

  #sizes(): unknown {
    const host = this.#host;
    const { sizes, answersEverySize } = topicOf(host.state);
    if (!sizes || (host.state.reveal !== undefined && answersEverySize)) return nothing;
    return sizePicker(host, sizes, host.state.size, (size) => host.act({ type: "go", size }));
  }

  #answer(): TemplateResult {
    return html`<section class="answer" aria-label=${lessonWords(this.#host).answer}><p>${this.#script.answer}</p>
      ${this.#contents.workings?.(this.#host)}</section>`;
  }

  #driving(): TemplateResult {
    const [host, words] = [this.#host, lessonWords(this.#host)];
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
    const host = this.#host;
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
  prepare: loadSmall,
} satisfies Definition<LessonState, LessonAction>;
