import type { TemplateResult } from "lit-html";
import { button } from "../shell/button.js";
import { text } from "./text.js";

export function zoomButton(way: "in" | "out", zoom: () => void, enabled: boolean): TemplateResult {
  return button(text.zoom[way], zoom, {
    icon: way === "in" ? "more" : "less",
    bare: true,
    enabled,
  });
}
