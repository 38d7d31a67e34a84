import { html } from "lit-html";
import type { ChainPoint, Chains } from "../../../engine/tasks.js";
import { markerInText } from "../plot/marker.js";
import type { Scene } from "../plot/scene.js";
import { text as pellText } from "../text.js";
import { text } from "./text.js";

const LONGEST_LABEL = 5;

export const chainOf = ({ term }: ChainPoint) => (term.chain === "A" ? 0 : 1);

export const chainKeys = () =>
  ["A", "B"].map((name, chain) => html`${markerInText(chain)} ${pellText.chain(name)}`);

/** The terms, each labelled with its n. */
export function sceneOf(
  { points, curve }: Chains,
  state: Pick<Scene, "scale" | "selected" | "select">,
): Scene {
  const dots = points.map((point) => {
    const { index, n } = point.term;
    const label = index > 0 && n.length <= LONGEST_LABEL ? text.label(n) : undefined;
    return { logs: point.logs, chain: chainOf(point), label, hollow: index === 0 };
  });
  const describe = (place: number) => text.describe(points[place] as ChainPoint);
  return { ...state, dots, chains: 2, curve, describe };
}
