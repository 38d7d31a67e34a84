import { html, nothing } from "lit-html";
import markStyles from "../../../board/marks.css";
import { rowPen } from "../../../board/marks.js";
import type { Review } from "../../../engine/tasks.js";
import progressStyles from "../../shared/progress.css";
import { progressBar } from "../../shared/progress.js";
import { Query } from "../../shared/query.js";
import { button } from "../../shell/button.js";
import type { Part } from "../../shell/extra.js";
import { Field } from "../../shell/field.js";
import type { Host } from "../../shell/figure.js";
import { GAP_BUTTON } from "../controls.js";
import type { Player } from "../player.js";
import { type Advice, caveat } from "./advice.js";
import styles from "./coach.css";
import { hint, LAST_STEP } from "./hint.js";
import { astray, loss } from "./loss.js";
import { readPasted, stopped } from "./paste.js";
import { Question, type Topic } from "./question.js";
import { text } from "./text.js";
import { waste } from "./waste.js";

/** The panel that gives hints, finishes a game and judges one. It speaks only when asked. */
export class Coach implements Part {
  readonly styles = [markStyles, progressStyles, styles];
  open = false;
  readonly #host: Host;
  readonly #player: Player;
  readonly #query: Query<Review>;
  readonly #field: Field;
  #question?: Question;
  #step = 1;
  /** The dead end that was last explained, so that closing the panel is the end of it. */
  #deadEnd?: Question;
  #pasted?: string;

  constructor(host: Host, player: Player) {
    this.#host = host;
    this.#player = player;
    this.#query = new Query(host, (review) => this.#answered(review));
    this.#field = new Field(host, "moves", (written) => this.#check(written), { onLeaving: false });
  }

  hint(): void {
    if (this.#question?.topic !== "hint" || this.#query.failure) this.#ask("hint");
    else this.#step = Math.min(this.#step + 1, LAST_STEP);
    this.#host.redraw();
  }

  toggle(): void {
    this.open = !this.open;
    this.cancel();
    this.#host.redraw();
  }

  explainDeadEnd(): void {
    if (this.#deadEnd?.appliesTo(this.#player.game)) return;
    this.#deadEnd = this.#ask("review");
  }

  cancel(): void {
    this.#question = undefined;
    this.#query.forget();
  }

  render(): unknown {
    const { game, stage } = this.#player;
    if (this.#question && !this.#question.appliesTo(game)) this.cancel();
    const relevant = game.watching !== "standard" && game.watching !== "own";
    const advice = this.open && relevant && this.#host.shows("hints") ? this.#advice() : undefined;
    stage.marks = (first) => advice?.marks?.(game.setup.grid?.pen ?? rowPen(first));
    if (!advice) return nothing;
    const close = () => {
      this.toggle();
      this.#host.redraw(GAP_BUTTON);
    };
    const closeByKey = (event: KeyboardEvent) => {
      if (event.key !== "Escape" || event.defaultPrevented) return;
      event.preventDefault();
      close();
    };
    return html`<section class="coach" aria-label=${text.panel} @keydown=${closeByKey}>
      ${button(text.close, close, { icon: "close", bare: true, class: "close" })}
      <div class="says" aria-live="polite">${advice.fault ? html`<p class="problem">${this.#host.say(advice.fault)}</p> ` : nothing}
        <p>${this.#host.say(advice.says.filter(Boolean).join(" "))}</p></div>
      ${advice.shows} ${game.watching === "finish" ? nothing : this.#actions()}</section>`;
  }

  #ask(topic: Topic, cursor?: number): Question {
    const question = new Question(topic, this.#player.game, cursor);
    this.cancel();
    this.open = true;
    this.#question = question;
    this.#step = 1;
    this.#query.ask((options) => question.answer(options)).run();
    return question;
  }

  #answered({ route, distance }: Review): void {
    const [question, player] = [this.#question, this.#player];
    if (question?.topic !== "finish" || !route || !distance) return;
    player.watch("finish", question.continued(route));
    this.#question = new Question("finishing", player.game);
    this.#host.redraw(".toggle");
  }

  #check(written: string): void {
    // The last verdict must not seem to be about a list that is then refused.
    this.cancel();
    const { timeline, stop } = readPasted(this.#player.game, written, this.#host);
    this.#pasted = written;
    timeline.seek(0);
    this.#player.watch("trial", timeline);
    this.#ask("review", timeline.length).stop = stop;
  }

  #advice(): Advice {
    const [host, player, question] = [this.#host, this.#player, this.#question];
    const { answer: review, failure, pending } = this.#query;
    if (pending) return this.#waiting();
    if (failure) return { says: [], shows: this.#query.problem() };
    if (!question || !review) return { says: [text.idle] };
    if (question.topic === "finishing") {
      return { says: review.exact ? [text.finishing] : [text.finishingSomehow, caveat(player)] };
    }
    if (question.topic !== "review" && review.distance === 0) return { says: [text.nothingLeft] };
    if (question.topic === "finish" && review.distance) return { says: [text.tooLong] };
    const context = { host, player, question, review };
    if (question.topic === "hint" && review.hint !== undefined) {
      return hint(context, review.hint, this.#step, () => this.hint());
    }
    const { fatal, rejoin } = review;
    const verdict = fatal
      ? loss(context, fatal)
      : rejoin === undefined
        ? waste(context)
        : astray(context, rejoin);
    return question.stop ? stopped(context, question.stop, verdict) : verdict;
  }

  #waiting(): Advice {
    const cancel = () => {
      this.cancel();
      this.#host.redraw(".coach .close");
    };
    return { says: [], shows: progressBar(text.thinking, this.#query.progress, cancel) };
  }

  #actions(): unknown {
    const [field, player] = [this.#field, this.#player];
    const keep = () => {
      player.game.takeOver();
      player.seek(player.history.length);
      this.#host.redraw(GAP_BUTTON);
    };
    const lost = this.#query.answer?.fatal && player.cursor >= this.#query.answer.fatal.number;
    const finish = this.#host.shows("solution")
      ? button(text.finish, () => this.#ask("finish"), { enabled: !lost })
      : nothing;
    const own = [finish, button(text.review, () => this.#ask("review"))];
    return html`<div class="bar actions">${player.game.watching ? button(text.keep, keep) : own}</div>
      <details><summary>${text.check}</summary>${field.label(text.moves)}
        <div class="bar">${field.input(this.#pasted ?? "")}
          ${button(text.replay, () => field.submit(this.#pasted ?? ""))}</div>${field.problem()}
      </details>`;
  }
}
