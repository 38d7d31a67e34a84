import { html, nothing, type TemplateResult } from "lit-html";
import { Count, readCount, readRules } from "../../engine/small.js";
import choiceStyles from "../shared/choice.css";
import { choice } from "../shared/choice.js";
import { CLASSROOM_RULES } from "../shared/classroom.js";
import dotStyles from "../shared/dots.css";
import { readNamed } from "../shared/named.js";
import stepStyles from "../shared/steps.css";
import { button } from "../shell/button.js";
import type { Figure, Host } from "../shell/figure.js";
import { Course } from "./course.js";
import { FigureHolder } from "./holder.js";
import styles from "./lesson.css";
import { Presenter } from "./presenter.js";
import type { Scene } from "./stage.js";
import { STAGES } from "./stages.js";
import { notes, preparation, stageList } from "./teacher.js";
import { text } from "./text.js";
import { Triangles } from "./triangles.js";
import { STAGE_WORDS, type StageWords } from "./words.js";

/** A board that a table or a plot opens belongs in the lesson, and not in another view. */
const keepInside = (event: Event) => event.stopPropagation();

/** `<swap-lesson>`: ten stages, each a question, a figure and an answer to reveal. */
export class LessonFigure implements Figure {
  readonly styles = [choiceStyles, dotStyles, stepStyles, styles];
  readonly #host: Host;
  readonly #course: Course;
  readonly #presenter: Presenter;
  readonly #triangles: Triangles;
  readonly #holder: FigureHolder;
  #rules = CLASSROOM_RULES;
  #notesOpen = false;

  constructor(host: Host) {
    this.#host = host;
    this.#course = new Course(
      STAGES,
      ({ gives }) => this.#teaches && gives.every((part) => host.shows(part)),
    );
    this.#holder = new FigureHolder(host);
    this.#triangles = new Triangles(host);
    this.#presenter = new Presenter(host, this.#course, (act) => this.#advance(act));
  }

  /** It waits for the figure inside, so that `ready` means that there is something to use. */
  async configure(changed: ReadonlySet<string>): Promise<void> {
    const [host, course] = [this.#host, this.#course];
    this.#rules = host.read("rules", readRules, this.#rules) ?? CLASSROOM_RULES;
    const stage = host.read("stage", (value) => readCount(Count.Stage, value), course.number) ?? 1;
    for (const name of ["topic", "size", "moves", "at"]) {
      if (stage !== course.number && host.reflected(name)) host.reflect({ [name]: null });
    }
    const topic = host.read("topic", (value) => readCount(Count.Stage, value)) ?? 1;
    if (
      stage !== course.number ||
      ["topic", "size", "pupil", "hide"].some((name) => changed.has(name))
    ) {
      course.turnTo(stage, topic);
      course.choose(
        host.read("size", (value) => this.#readSize(value)) ?? course.stage.sizes?.[0] ?? 0,
      );
    }
    if (changed.has("moves") || changed.has("at")) this.#holder.takeUpGame();
    await Promise.resolve(host.redraw());
    await host.element.shadowRoot?.querySelector<HTMLElement & { ready?: Promise<void> }>(
      ".figure > *",
    )?.ready;
  }

  setVisible(): void {
    this.#host.redraw();
  }

  removed(): void {
    this.#presenter.stop();
    this.#triangles.query.suspend();
  }

  render(): TemplateResult {
    const [host, { number, progress }] = [this.#host, this.#course];
    const scene = { ...progress, host, rules: this.#rules, triangles: this.#triangles };
    const words = this.#words;
    return html`<div class="lesson" tabindex="-1" @swap-open=${keepInside}>
      ${this.#teaches && !this.#presenter.projecting ? stageList(number, (to) => this.#advance(() => this.#course.turnTo(to))) : nothing}
      <h2>${text.stageName(number, words.title)}</h2>${this.#topics()}
      <p class="question">${host.say(words.question)}</p>
      <div class="matter">${this.#sizes()}${this.#figure(scene)}
        ${progress.revealed ? this.#answer(scene) : nothing}</div>
      ${this.#teaches ? [this.#driving(), this.#presenter.projecting ? nothing : this.#desk()] : nothing}
      ${this.#presenter.overlay()}</div>`;
  }

  rendered(): void {
    const { number, topic, progress } = this.#course;
    this.#presenter.update(
      this.#teaches,
      `${number} ${topic} ${progress.size} ${progress.revealed}`,
    );
  }

  #readSize(value: string): number {
    const { sizes = [] } = this.#course.stage;
    const size = readNamed(text.size, () => readCount(Count.Red, value));
    if (sizes.includes(size)) return size;
    throw new Error(text.badSize(size, sizes));
  }

  get #teaches(): boolean {
    return this.#host.attribute("pupil") === null;
  }

  get #words(): StageWords {
    return this.#topicWords[this.#course.topic - 1] as StageWords;
  }

  get #topicWords(): StageWords[] {
    const first = STAGE_WORDS[this.#course.number - 1] as StageWords;
    return [first, ...(first.sequels ?? [])];
  }

  #figure(scene: Scene): HTMLElement {
    const { number, topic, stage } = this.#course;
    const place = [number, topic, stage.answersEverySize || scene.size].join();
    return this.#holder.render(place, stage.figure(scene));
  }

  #topics(): unknown {
    const course = this.#course;
    if (course.topics.length === 1) return nothing;
    const names = Object.fromEntries(
      this.#topicWords.map(({ topic = "" }, place) => [place + 1, topic]),
    );
    const choose = (topic: string) =>
      this.#advance(() => course.turnTo(course.number, Number(topic)));
    return html`<div class="topics">${choice(text.topics, names, String(course.topic), choose)}</div>`;
  }

  #advance(act: () => void): void {
    const [host, course] = [this.#host, this.#course];
    const [{ stage }, { revealed }] = [course, course.progress];
    act();
    const { size } = course.progress;
    host.reflect({ size: size === (course.stage.sizes?.[0] ?? size) ? null : size });
    if (course.stage !== stage) {
      // The next stage's notes hint at its answer.
      this.#notesOpen = false;
      host.reflect({ stage: course.number, topic: course.topic > 1 ? course.topic : null });
      host.announce(`${text.stageName(course.number, this.#words.title)}. ${this.#words.question}`);
      this.#bringIntoView("h2");
    } else if (course.progress.revealed !== revealed) {
      host.announce(revealed ? "" : this.#words.answer);
      this.#bringIntoView(".answer");
    }
    host.redraw();
  }

  #bringIntoView(selector: string): void {
    const root = this.#host.element.shadowRoot;
    queueMicrotask(() => root?.querySelector(selector)?.scrollIntoView({ block: "nearest" }));
  }

  #sizes(): unknown {
    const { stage, progress } = this.#course;
    if (!stage.sizes || (progress.revealed && stage.answersEverySize)) return nothing;
    const options = Object.fromEntries(stage.sizes.map((size) => [size, String(size)]));
    const choose = (size: string) => this.#advance(() => this.#course.choose(Number(size)));
    return html`<div class="bar sizes">${choice(text.sizes, options, String(progress.size), choose)} ${text.aSide}</div>`;
  }

  #answer(scene: Scene): TemplateResult {
    return html`<section class="answer" aria-label=${text.answer}><p>${this.#host.say(this.#words.answer)}</p>
      ${this.#course.stage.workings?.(scene)}</section>`;
  }

  #driving(): TemplateResult {
    const course = this.#course;
    const { revealed } = course.progress;
    const act = (action: () => void) => () => this.#advance(action);
    const reveal = button(
      revealed ? text.conceal : text.reveal,
      act(() => course.reveal(!revealed)),
      { class: revealed ? "reveal" : "primary reveal" },
    );
    const turn = (label: string, icon: "back" | "forward", to: number) =>
      button(
        label,
        act(() => course.turnTo(to)),
        { icon, bare: true, enabled: to - 1 in STAGES },
      );
    return html`<div class="bar driving">${turn(text.previous, "back", course.number - 1)}
      ${course.revealable ? reveal : html`<p class="muted">${text.withheld}</p>`}
      ${turn(text.next, "forward", course.number + 1)}
      <div class="bar screen">${this.#presenter.buttons()}</div></div>`;
  }

  #desk(): TemplateResult {
    const host = this.#host;
    const toggle = () => {
      this.#notesOpen = !this.#notesOpen;
      host.redraw();
    };
    return html`<div class="desk"><div class="bar">${button(text.notes, toggle, { expanded: this.#notesOpen })}
      ${host.shows("controls") ? preparation(host, this.#course.number, this.#rules) : nothing}</div>
      ${this.#notesOpen ? notes(host, this.#words) : nothing}</div>`;
  }
}
