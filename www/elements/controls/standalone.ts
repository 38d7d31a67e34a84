// Turns a drawing on the page into a file that needs no stylesheet.

import { problem } from "../../engine/message.js";
import { wrapped } from "./wrapping.js";

const SVG = "http://www.w3.org/2000/svg";
const PAINTS = ["fill", "stroke"];
const COPIED = [
  "opacity",
  "stroke-width",
  "stroke-linecap",
  "stroke-linejoin",
  "stroke-dasharray",
  "vector-effect",
];
const COPIED_FOR_TEXT = [
  "font-family",
  "font-size",
  "font-style",
  "font-weight",
  "text-anchor",
  "dominant-baseline",
];
/** In pixels: a picture's usual width, and the longest side, which iOS allows a canvas. */
const WIDTH = 1200;
const LONGEST = 4096;
/** In ems, for a wide font. */
const LETTER_WIDTH = 0.56;
/** The margin, as a part of the shorter side. */
const MARGIN = 0.04;

/** Slide programs know neither `color()` nor an opacity inside a colour. */
function plainColour(colour: string): [rgb: string, opacity: number] {
  const parts = colour.match(/-?[\d.]+(e-\d+)?/g)?.map(Number);
  if (!parts) return [colour, 1];
  const scale = colour.startsWith("color(") ? 255 : 1;
  return [`rgb(${parts.slice(0, 3).map((part) => Math.round(part * scale))})`, parts[3] ?? 1];
}

function copy(original: Element): Element {
  const made = document.createElementNS(SVG, original.localName);
  const style = getComputedStyle(original);
  for (const { name, value } of original.attributes) {
    if (!/^(class|style|role|tabindex|aria-|data-)/.test(name)) made.setAttribute(name, value);
  }
  for (const name of PAINTS) {
    const [rgb, opacity] = plainColour(style.getPropertyValue(name));
    made.setAttribute(name, rgb);
    made.setAttribute(`${name}-opacity`, String(opacity));
  }
  for (const name of original.matches("text, tspan") ? [...COPIED, ...COPIED_FOR_TEXT] : COPIED) {
    made.setAttribute(name, style.getPropertyValue(name));
  }
  for (const child of original.childNodes) {
    if (child instanceof Element) made.append(copy(child));
    else if (child instanceof Text) made.append(child.data);
  }
  // Some readers would anchor a power and its base each by itself.
  if (original instanceof SVGTextElement && original.children.length > 0) {
    made.setAttribute("x", `${original.getBBox().x}`);
    for (const part of [made, ...made.children]) part.setAttribute("text-anchor", "start");
  }
  return made;
}

/** What the page says beside a drawing, in the parts that its `data-key` selects, as lines under it. */
function keyOf(drawing: SVGSVGElement, [left = 0, top = 0, across = 0, down = 0]: number[]) {
  const { key } = drawing.dataset;
  const { fontSize, fontFamily, color } = getComputedStyle(drawing.parentElement ?? drawing);
  const size = 0.85 * Number.parseFloat(fontSize);
  const font = { "font-family": fontFamily, "font-size": size, fill: plainColour(color)[0] };
  const letters = Math.floor(across / size / LETTER_WIDTH) - 2;
  const drawn: Element[] = [];
  let y = top + down;
  for (const entry of key ? (drawing.closest(".card")?.querySelectorAll(key) ?? []) : []) {
    const marker = entry.querySelector("svg");
    if (marker) {
      const scale = size / marker.viewBox.baseVal.width;
      drawn.push(
        element("g", {
          transform: `translate(${left + size / 2} ${y + 1.05 * size}) scale(${scale})`,
        }),
      );
      drawn.at(-1)?.append(...copy(marker).children);
    }
    const isRtl = getComputedStyle(entry).direction === "rtl";
    for (const words of wrapped(entry.textContent, letters, isRtl)) {
      y += 1.4 * size;
      drawn.push(element("text", { x: left + (marker ? 1.4 * size : 0), y, ...font }));
      drawn.at(-1)?.append(words);
    }
  }
  return { drawn, height: y - top + (key ? size / 2 : 0) };
}

function element(name: string, attributes: Record<string, string | number>): Element {
  const made = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  return made;
}

function contentsOf(drawing: SVGSVGElement | HTMLCanvasElement): [Element[], box: number[]] {
  if (drawing instanceof SVGSVGElement) {
    const { x, y, width, height } = drawing.viewBox.baseVal;
    const key = keyOf(drawing, [x, y, width, height]);
    return [
      [...copy(drawing).children, ...key.drawn],
      [x, y, width, key.height],
    ];
  }
  const { clientWidth: width, clientHeight: height } = drawing;
  const crisp = { preserveAspectRatio: "none", style: "image-rendering:pixelated" };
  return [
    [element("image", { width, height, href: drawing.toDataURL(), ...crisp })],
    [0, 0, width, height],
  ];
}

/** The text of an SVG file, on the figure's own background, `pixels` wide if that is not too tall. */
export function toSvg(drawing: SVGSVGElement | HTMLCanvasElement, pixels = WIDTH): string {
  const [contents, [left = 0, top = 0, across = 1, down = 1]] = contentsOf(drawing);
  const margin = MARGIN * Math.min(across, down);
  const box = {
    x: left - margin,
    y: top - margin,
    width: across + 2 * margin,
    height: down + 2 * margin,
  };
  const scale = Math.min(pixels / box.width, LONGEST / box.height);
  const width = Math.round(scale * box.width);
  const height = Math.round(scale * box.height);
  const file = element("svg", { viewBox: Object.values(box).join(" "), width, height });
  const [fill] = plainColour(getComputedStyle(drawing.closest(".card") ?? drawing).outlineColor);
  file.append(element("rect", { ...box, fill }), ...contents);
  return new XMLSerializer().serializeToString(file);
}

export async function toCanvas(svg: string): Promise<HTMLCanvasElement> {
  const image = new Image();
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () => reject(problem("undrawable"));
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  });
  const canvas = Object.assign(document.createElement("canvas"), {
    width: image.width,
    height: image.height,
  });
  canvas.getContext("2d", { willReadFrequently: true })?.drawImage(image, 0, 0);
  return canvas;
}
