import type { TemplateResult } from "lit-html";
import type { Voice } from "../../words/format.js";
import { controlsWords } from "../../words/generated/controls.js";
import { button } from "./button.js";

export function zoomButton(
  voice: Voice,
  way: "in" | "out",
  zoom: () => void,
  enabled: boolean,
): TemplateResult {
  return button(controlsWords(voice).zoom[way], zoom, {
    icon: way === "in" ? "more" : "less",
    bare: true,
    enabled,
  });
}
