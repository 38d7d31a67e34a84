// The lesson and the levels pass from one class or pupil to the next. Work that may be somebody
// else's is not shown until the person here has chosen to carry on with it.

import { html } from "lit-html";
import { drawPosition } from "../../drawings/board/strip.js";
import { BREAK, type Owner, type Turn } from "../../state/turns.js";
import { workWords } from "../../words/generated/work.js";
import { button, ICONS } from "../controls/button.js";
import type { Host } from "../shell/figure.js";
import { Desk } from "./desk.js";
import { earlierOn, turnLabel } from "./turn-label.js";
import { troubleWith, Upkeep } from "./upkeep.js";

const SIGNS_OF_LIFE = ["pointerdown", "keydown", "visibilitychange"];

const PICTURES = {
  carryOn: { position: "BR.BR", icon: ICONS.play },
  afresh: { position: "RR.BB", icon: "M2 6.5h4.5V2h3v4.5H14v3H9.5V14h-3V9.5H2z" },
};

interface Listener {
  /** The work has changed, here or in another tab. */
  changed(): void;
  /** Another turn has taken the place of this one. */
  turned(left: Turn): void;
  carriedOn?(): void;
}

export class TurnTaking {
  desk: Desk;
  readonly #upkeep: Upkeep;
  #lastSeen?: Turn;
  #lastUsed = Date.now();
  #timer?: ReturnType<typeof setTimeout>;
  #wasAskedFor = false;
  #showsUpkeep = false;

  constructor(
    private readonly host: Host,
    owner: Owner,
    private readonly listener: Listener,
  ) {
    this.#upkeep = new Upkeep(host);
    this.desk = new Desk(host.element, owner);
    this.#lastSeen = this.desk.turn;
  }

  /** A tablet asks whenever it is opened. The lesson asks only after a break, and a rehearsal never. */
  get isAsking(): boolean {
    const { owner, isUnclaimed, turn } = this.desk;
    const isStale = Date.now() - (turn?.time ?? 0) > BREAK;
    return (
      this.#wasAskedFor || (isUnclaimed && (owner === "pupils" || (owner === "lesson" && isStale)))
    );
  }

  setOwner(owner: Owner): void {
    if (owner === this.desk.owner) return;
    this.stop();
    this.desk = new Desk(this.host.element, owner);
    this.#lastSeen = this.desk.turn;
    this.listen();
  }

  listen(): void {
    if (!this.host.element.isConnected) return;
    this.desk.store.listeners.add(this.#followStore);
    for (const type of SIGNS_OF_LIFE) addEventListener(type, this.#noteUse, true);
    this.#releaseIfIdle();
    this.#followStore();
  }

  stop(): void {
    this.desk.store.listeners.delete(this.#followStore);
    for (const type of SIGNS_OF_LIFE) removeEventListener(type, this.#noteUse, true);
    clearTimeout(this.#timer);
  }

  /** The way to the question, when it has not been asked. */
  button(): unknown {
    const ask = () => {
      this.#wasAskedFor = true;
      this.host.redraw(".choices button");
    };
    const look = { icon: "people", bare: true, class: "quiet" } as const;
    return button(workWords(this.host).changePupil, ask, look);
  }

  startAfresh(): void {
    this.#answered();
    this.desk.takeTurn();
  }

  trouble(): unknown {
    return troubleWith(this.host, this.desk.store, this.desk.owner === "pupils");
  }

  render(): unknown {
    const { host } = this;
    const words = workWords(host);
    const { turn } = this.desk;
    const carryOn = () => {
      this.#answered();
      this.desk.claim();
      this.listener.carriedOn?.();
    };
    const choice = (name: keyof typeof PICTURES, choose: () => void, about: unknown) =>
      html`<button class=${name} aria-label=${words[name]} aria-describedby="about-${name}" @click=${choose}>
        <svg class="sign" viewBox="0 0 16 16" aria-hidden="true"><path d=${PICTURES[name].icon}/></svg>
        ${drawPosition(PICTURES[name].position, host.art)}<b>${words[name]}</b><span class="about" id="about-${name}">${about}</span></button>`;
    const isForClass = this.desk.owner === "lesson";
    return html`<div class="turn-taking"><div class="choices">
        ${choice("carryOn", carryOn, turn && turnLabel(host, turn))}
        ${choice("afresh", () => this.startAfresh(), isForClass ? words.newClass : words.newPupil)}</div>
      <div class="bar">${this.#teachersPart()}</div></div>`;
  }

  /** On a tablet it is a tap further in, away from a child's finger. */
  #teachersPart(): unknown {
    const { host } = this;
    const words = workWords(host);
    const show = () => {
      this.#showsUpkeep = true;
      host.redraw();
    };
    if (this.desk.owner === "pupils" && !this.#showsUpkeep)
      return button(words.forTeacher, show, { class: "quiet" });
    return this.#upkeep.render(this.desk.store, words.earlier, earlierOn(host, this.desk));
  }

  #answered(): void {
    this.#wasAskedFor = false;
    this.#showsUpkeep = false;
    this.#upkeep.close();
    this.host.redraw();
  }

  readonly #followStore = (): void => {
    const left = this.#lastSeen;
    this.#lastSeen = this.desk.turn;
    if (left && left.id !== this.#lastSeen?.id) {
      this.#answered();
      this.listener.turned(left);
    }
    this.listener.changed();
  };

  readonly #noteUse = ({ type }: Event): void => {
    this.#releaseIfIdle();
    if (type === "visibilitychange") return;
    if (!this.isAsking) this.desk.claim();
    this.#lastUsed = Date.now();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#releaseIfIdle, BREAK);
  };

  /** A timer does not run while a tablet sleeps, so this is also checked as it wakes. */
  readonly #releaseIfIdle = (): void => {
    if (Date.now() - this.#lastUsed < BREAK) return;
    this.desk.release();
    this.host.redraw();
  };
}
