import { readWhole } from "../../engine/core.js";
import { type Model, unless } from "../../state/attributes.js";
import { Deck } from "../deck/deck.js";
import type { Definition, Figure, Host } from "../shell/figure.js";

interface SlidesState {
  /** From 1. */
  slide: number;
  projector: boolean;
}

type SlidesAction = { type: "projector"; on: boolean } | { type: "go"; slide: number };

const MOST_SLIDES = 999;

const model: Model<SlidesState, SlidesAction> = {
  parse: (reader) => ({
    slide: reader.read("slide", (text) => readWhole("step", text, 1, MOST_SLIDES), 1),
    projector: reader.has("projector"),
  }),
  update: (state, action) =>
    action.type === "go" ? { ...state, slide: action.slide } : { ...state, projector: action.on },
  write: ({ slide, projector }) => ({ slide: unless(1, slide), projector }),
};

/** `<swap-slides>`: the story in its `<template>`, as slides. */
function figure(host: Host<SlidesState, SlidesAction>): Figure<SlidesState> {
  const deck = new Deck(host, (place) => host.act({ type: "go", slide: place + 1 }));
  deck.read(host.element.querySelector("template")?.content.firstElementChild ?? host.element);
  return {
    styles: deck.styles,
    render: () => deck.render(host.state.slide - 1),
    rendered: () => deck.rendered(),
    removed: () => deck.stop(),
  };
}

export default { model, figure } satisfies Definition<SlidesState, SlidesAction>;
