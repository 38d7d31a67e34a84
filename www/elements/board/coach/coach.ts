import { html, nothing } from "lit-html";
import markStyles from "../../../drawings/board/marks.css";
import { rowPen } from "../../../drawings/board/marks.js";
import { type Review, runSearch, type WorkOptions } from "../../../engine/search.js";
import { isLine, solutions } from "../../../state/counters.js";
import { allWritten } from "../../../state/game.js";
import { sentences } from "../../../words/format.js";
import { coachWords } from "../../../words/generated/coach.js";
import { button } from "../../controls/button.js";
import { progressBar } from "../../controls/progress.js";
import { Query } from "../../controls/query.js";
import { TextBox } from "../../controls/text-box.js";
import type { CounterPlayer } from "../../counters/player.js";
import { FOCUSED_SQUARE } from "../../player/controls.js";
import { type Advice, offer } from "./advice.js";
import styles from "./coach.css";
import { hint, LAST_STEP, NUDGE } from "./hint.js";
import { astray, loss } from "./loss.js";
import { readPasted, stopped } from "./paste.js";
import { appliesTo, type Question } from "./question.js";
import { waste } from "./waste.js";

/** The panel that gives hints, finishes a game and judges one. It speaks only when asked. */
export class Coach {
  readonly styles = [markStyles, styles];
  #isOpen = false;
  /** Whether it has been asked something, and its answer may be off the screen. */
  #hasNews = false;
  readonly #query: Query<Review>;
  /** A hint that is not proved best is shown at once, while this looks for a proof or a better one. */
  readonly #proof: Query<Review>;
  /** The last way that was shown, from the game's start. No later hint on it leaves more moves. */
  #plan?: { of: string; written: string };
  readonly #box: TextBox;
  #question?: Question;
  #step = NUDGE;
  /** The dead end that was last explained, so that closing the panel is the end of it. */
  #deadEnd?: Question;
  #pasted = "";

  constructor(private readonly player: CounterPlayer) {
    this.#query = new Query(player.host, (review) => this.#answered(review));
    this.#proof = new Query(player.host, (review) => {
      this.#query.answer = review;
      this.#keepPlan(review);
    });
    this.#box = new TextBox(player.host, "moves", (pasted) => this.#check(pasted), {
      onLeaving: false,
      problems: coachWords,
    });
    player.hinted = () => (this.#step > NUDGE ? this.#query.answer?.hint?.from : undefined);
  }

  hint(): void {
    if (this.#question?.topic !== "hint" || this.#query.failure) this.#ask("hint");
    else this.#step = Math.min(this.#step + 1, LAST_STEP);
    this.#hasNews = true;
    this.player.host.redraw();
  }

  rendered(): void {
    const { root } = this.player.host;
    if (this.#hasNews) root.querySelector(".advice")?.scrollIntoView({ block: "nearest" });
    this.#hasNews &&= this.#query.pending;
  }

  explainDeadEnd(): void {
    const { game, outcome } = this.player;
    if (outcome !== "stuck" || (this.#deadEnd && appliesTo(this.#deadEnd, game))) return;
    this.#ask("review");
    this.#deadEnd = this.#question;
  }

  /** An answer goes with the moves that it was about. */
  follow(): void {
    if (this.#question && !appliesTo(this.#question, this.player.game)) this.#cancel();
  }

  marks(): (first: number) => unknown {
    const advice = this.#advice();
    const { pen, rulers } = this.player.layout;
    return (first) => advice && [rulers, advice.marks?.(pen ?? rowPen(first))];
  }

  render(): unknown {
    const { host, game } = this.player;
    const advice = this.#advice();
    if (!advice) return nothing;
    const words = coachWords(host);
    const close = () => {
      this.#isOpen = false;
      this.#cancel();
      host.redraw(FOCUSED_SQUARE);
    };
    const closeByKey = (event: KeyboardEvent) => {
      if (event.key !== "Escape" || event.defaultPrevented) return;
      event.preventDefault();
      close();
    };
    return html`<section class="coach" aria-label=${words.panel} @keydown=${closeByKey}>
      ${button(words.close, close, { icon: "close", bare: true, class: "close" })}
      <div class="advice"><div class="says" aria-live="polite">${advice.fault ? html`<p class="problem">${advice.fault}</p> ` : nothing}
        <p>${sentences(...advice.says)}</p></div>${this.#proof.pending ? html`<p class="muted">${words.proving}</p>` : nothing}
      ${advice.shows}</div> ${game.watched?.kind === "finish" ? nothing : this.#actions()}</section>`;
  }

  #cancel(): void {
    this.#question = undefined;
    this.#step = NUDGE;
    this.#query.forget();
    this.#proof.forget();
  }

  #ask(topic: Question["topic"], more?: Partial<Question>): void {
    const { place } = this.player;
    const question = { topic, ...place, ...more };
    const review = async (options: WorkOptions) => {
      if (topic === "review" || this.player.isWon) return this.#review(question, "review", options);
      const quick = topic === "hint" && (await this.#review(question, "quickHint", options));
      return quick && (quick.hint || quick.exact) ? quick : this.#review(question, "hint", options);
    };
    this.#cancel();
    this.#isOpen = true;
    this.#question = question;
    this.#query.want(topic, review);
  }

  get #puzzleAndStart(): [string, string | undefined] {
    const { puzzle, start } = this.player.game.setup;
    return [puzzle.written, start];
  }

  #review(
    { moves, made }: Question,
    wanted: "quickHint" | "hint" | "review",
    options: WorkOptions,
  ) {
    const plan = this.#plan?.of === `${this.#puzzleAndStart}` ? this.#plan.written : undefined;
    const solution = solutions.get(this.player.game.setup.puzzle.written);
    const solved = solution && allWritten(solution.moves);
    return runSearch(
      "review",
      [...this.#puzzleAndStart, moves.written(made), wanted, plan, solved, solution?.isShortest],
      options,
    );
  }

  #keepPlan({ route }: Review): void {
    const played = this.#question?.moves.written(this.#question.made);
    if (route) this.#plan = { of: `${this.#puzzleAndStart}`, written: `${played}.${route}` };
  }

  #answered(review: Review): void {
    const { route, distance } = review;
    const question = this.#question;
    const { player } = this;
    this.#keepPlan(review);
    if (question?.topic === "hint" && review.hint && !review.exact)
      this.#proof.ask((options) => this.#review(question, "hint", options));
    if (question?.topic !== "finish" || !route || !distance) return;
    const { moves, made } = question;
    this.#question = { ...question, topic: "finishing" };
    player.watch({
      type: "watch",
      kind: "finish",
      written: allWritten(moves.continued(made, route).moves),
      made,
    });
    player.host.redraw(".lead");
  }

  #check(pasted: string): void {
    const { player } = this;
    // The last verdict must not seem to be about a list that is then refused.
    this.#cancel();
    const { written, stop } = readPasted(player, pasted);
    this.#pasted = pasted;
    player.watch({ type: "watch", kind: "trial", written });
    this.#ask("review", { made: player.place.moves.length, stop });
  }

  #advice(): Advice | undefined {
    const { player } = this;
    const question = this.#question;
    const { host, game } = player;
    if (
      !this.#isOpen ||
      !host.shown.coach ||
      ["standard", "own"].includes(game.watched?.kind ?? "")
    )
      return undefined;
    const { answer: review, failure, pending } = this.#query;
    const words = coachWords(host);
    if (pending) return this.#waiting();
    if (failure) return { says: [], shows: this.#query.problem() };
    if (!question || !review) {
      if (player.outcome !== "playing") return { says: player.isWon ? [words.nothingLeft] : [] };
      return { says: [words.idle], shows: offer(words.another, () => this.hint()) };
    }
    const context = { player, words, question, review };
    if (question.topic === "finishing") {
      return { says: review.exact ? [words.finishing] : [words.finishingSomehow, words.unproved] };
    }
    if (question.topic === "finish" && review.distance === 0) return { says: [words.nothingLeft] };
    if (question.topic === "finish" && review.distance) return { says: [words.tooLong] };
    if (question.topic === "hint" && review.hint)
      return hint(context, review.hint, this.#step, () => this.hint());
    const { fatal, rejoin } = review;
    const verdict = fatal
      ? loss(context, fatal)
      : rejoin === undefined
        ? waste(context)
        : astray(context, rejoin);
    return question.stop ? stopped(context, question.stop, verdict) : verdict;
  }

  #waiting(): Advice {
    const { host } = this.player;
    const cancel = () => {
      this.#cancel();
      host.redraw(".coach .close");
    };
    return {
      says: [],
      shows: progressBar(host, coachWords(host).thinking, this.#query.progress, cancel),
    };
  }

  #actions(): unknown {
    const box = this.#box;
    const { player } = this;
    const words = coachWords(player.host);
    const fatal = this.#query.answer?.fatal;
    const keep = () => {
      player.perform({ type: "takeOver" });
      player.host.redraw(FOCUSED_SQUARE);
    };
    const ask = (topic: Question["topic"]) => () => {
      this.#ask(topic);
      this.#hasNews = true;
    };
    const finish = button(words.finish, ask("finish"), {
      enabled: !fatal || player.place.made < fatal.number,
    });
    const own = [
      player.game.offersSolution ? finish : nothing,
      button(words.review, ask("review")),
    ];
    return html`${player.game.watched ? html`<div class="bar">${button(words.keep, keep)}</div>` : nothing}
      <details><summary>${words.moreHelp}</summary>
        <div class="bar actions">${player.game.watched ? nothing : own}</div>
        ${box.label(isLine(player.game.setup) ? words.moves : words.squares)}
        <div class="bar paste">${box.input(this.#pasted)}
          ${button(words.replay, () => box.submit(this.#pasted))}</div>${box.problem()}
      </details>`;
  }
}
