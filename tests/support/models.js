// Each element's model, run as the shell runs it but with no browser.

import { loadSource } from "./source.js";

export const source = await loadSource({
  attributes: "state/attributes",
  counters: "state/counters",
  games: "state/game",
  keys: "page/history-keys",
  armyEngine: "engine/army",
  board: "elements/board/state",
  proof: "elements/proof/state",
  army: "elements/army/state",
  lesson: "elements/lesson/state/lesson",
  levels: "elements/levels/state/levels",
  class: "elements/class/state",
  pell: "elements/pell/state",
  sums: "elements/sums/state",
  table: "elements/table/state",
  worksheet: "elements/worksheet/state",
});
await source.armyEngine.loadArmy();

const { Reader, rewritten } = source.attributes;

export class Modelled {
  /** `attributes` may be written as in a link. */
  constructor(name, attributes = {}, history = {}) {
    this.name = name;
    this.model = source[name].model;
    this.attributes = {};
    this.history = history;
    this.set(
      typeof attributes === "string"
        ? Object.fromEntries(new URLSearchParams(attributes))
        : attributes,
    );
  }

  /** As a page does. Null removes an attribute. */
  set(changes) {
    const changed = Object.keys(changes).filter(
      (name) => changes[name] !== null || name in this.attributes,
    );
    const all = Object.entries({ ...this.attributes, ...changes }).filter(
      ([, value]) => value !== null,
    );
    this.attributes = Object.fromEntries(all.map(([name, value]) => [name, String(value)]));
    const reader = new Reader(this.attributes, changed, this.history);
    this.state = this.model.parse(reader, this.state);
    this.attributes = rewritten(this.attributes, reader.outdated);
    this.history = reader.history;
    this.problems = reader.problems;
    return this;
  }

  act(...actions) {
    for (const action of actions) {
      this.state = this.model.update(this.state, action);
      this.attributes = rewritten(this.attributes, this.model.write(this.state));
      this.history = this.model.history?.(this.state) ?? {};
      this.problems = [];
    }
    return this;
  }

  play(moves) {
    return this.act(...moves.split(" ").map((written) => ({ type: "play", written })));
  }

  reloaded() {
    return new Modelled(this.name, this.attributes, JSON.parse(JSON.stringify(this.history)));
  }

  /** As the site opens the link that it has written. */
  linked() {
    const keys = source.keys.toLinkKeys(this.attributes, this.history);
    const { attributes, history } = source.keys.fromLinkKeys(new Map(Object.entries(keys)));
    return new Modelled(this.name, attributes, history);
  }

  get place() {
    return source.games.onBoard(this.state.game);
  }

  /** The moves that are made on the board. */
  get made() {
    return this.place.moves.written(this.place.made);
  }

  /** The state, with what Rust holds written out. */
  get plain() {
    function written(_, value) {
      if (!value?.__wbg_ptr) return value;
      return value.continued
        ? [value.excerpt?.(0, 0, 20), value.soldiers, value.written(value.length)]
        : value.written;
    }
    return JSON.parse(JSON.stringify(this.state, written));
  }
}
