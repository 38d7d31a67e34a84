// Cuts a story's own markup into slides, each of one figure and one sentence.

import type { Attributes } from "../../state/attributes.js";
import { readSet } from "../authoring/script.js";

export interface Slide {
  /** One of the story's own. */
  figure?: Element;
  /** Copies of the story's words. */
  words: Node[];
  /** What the story's paragraphs have set on that figure so far, by `data-set`. */
  sets: Attributes[];
  section?: Element | null;
  /** The last `data-step` that the story has passed. */
  step: number;
}

const BLOCKS = "h1, p, figure, table, details:not(.spoiler), .spoiler > summary";
const FIGURES = "figure, table";
const SENTENCE_END = /[.?!\u061f](?=\s|$)|[\u3002\uff01\uff1f]/g;

/** A caption with numbers that change belongs to its figure. Any other is a sentence of the story. */
const isLive = (caption: Element) => caption.querySelector("swap-value, swap-input") !== null;

/** A link would lead out of the slides, so only its words stay. */
function withoutLinks<Part extends ParentNode>(part: Part): Part {
  for (const link of part.querySelectorAll("a")) link.replaceWith(...link.childNodes);
  return part;
}

/** A sentence that only sends the reader elsewhere on the site has no slide. */
const isTold = (sentence: DocumentFragment) =>
  sentence.textContent.trim() !== "" && !sentence.querySelector("a[href^='#']");

function sentencesIn(block: Element): Node[] {
  const walker = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
  const range = new Range();
  const sentences: DocumentFragment[] = [];
  range.selectNodeContents(block);
  while (walker.nextNode()) {
    const text = walker.currentNode as Text;
    if (text.parentElement?.closest(".formula, [figure]")) continue;
    for (const { index } of text.data.matchAll(SENTENCE_END)) {
      range.setEnd(text, index + 1);
      sentences.push(range.cloneContents());
      range.collapse();
    }
  }
  range.setEnd(block, block.childNodes.length);
  const all = [...sentences, range.cloneContents()].filter(isTold);
  return all.map((sentence) => {
    const paragraph = document.createElement("p");
    paragraph.append(sentence);
    return withoutLinks(paragraph);
  });
}

export function slidesIn(story: Element): Slide[] {
  const blocks = [...story.querySelectorAll(BLOCKS)].filter(
    (block) => !block.parentElement?.closest(BLOCKS),
  );
  const slides: Slide[] = [];
  let step = 1;
  let reached: Element | undefined;
  const sets = new Map<Element | undefined, Attributes[]>();

  /** The figure that comes next, if the words lead up to it, or else the one before. */
  function figureFor(block: Element, place: number): Element | undefined {
    const section = block.closest("section");
    const spoiler = block.matches("summary") ? null : block.closest(".spoiler");
    const mayShow = (later: Element) =>
      section?.contains(later) && later.closest(".spoiler") === spoiler;
    const next = blocks.slice(place).find((later) => later.matches(FIGURES) && mayShow(later));
    const leadsUp = next === blocks[place + 1] || !section?.contains(reached ?? null);
    const isOwn = next && leadsUp && !block.matches("[data-set], summary");
    return isOwn ? next : (reached ?? next);
  }

  for (const [place, block] of blocks.entries()) {
    const last = slides.at(-1);
    const add = (figure: Element | undefined, words: Node[]) =>
      slides.push({
        figure,
        words,
        sets: sets.get(figure) ?? [],
        section: block.closest("section"),
        step,
      });
    step = Math.max(step, Number(block.closest("[data-step]")?.getAttribute("data-step") ?? 0));
    if (block.matches(FIGURES)) {
      const caption = block.querySelector("figcaption");
      const said = caption && !isLive(caption) ? sentencesIn(caption) : [];
      reached = block;
      for (const sentence of said) add(block, [sentence]);
      // “Show the answer” has no more to say once that is showing.
      const carried = blocks[place - 1]?.matches("summary") ? [] : (last?.words ?? []);
      if (said.length === 0 && last?.figure !== block) add(block, carried);
    } else if (last && block.matches("details, .display:not(.spoiler > *)")) {
      last.words = [...last.words, block.cloneNode(true)];
    } else {
      const figure = figureFor(block, place);
      if (block.matches("[data-set]"))
        sets.set(figure, [...(sets.get(figure) ?? []), readSet(block)]);
      for (const sentence of sentencesIn(block)) add(figure, [sentence]);
    }
  }
  return slides;
}

/** A figure to put on the stage. */
export function copyOf(figure: Element): HTMLElement {
  const copy = document.importNode(figure, true) as HTMLElement;
  const caption = copy.querySelector("figcaption");
  for (const link of caption?.querySelectorAll("a") ?? []) link.remove();
  // A dot stood between the count and the link that has gone.
  const dot = caption?.querySelector("span")?.lastChild;
  if (dot instanceof Text) dot.data = dot.data.replace(/\u00b7\s*$/, "");
  if (caption && !isLive(caption)) caption.remove();
  copy.removeAttribute("class");
  return withoutLinks(copy);
}
