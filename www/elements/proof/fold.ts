import { html } from "lit-html";
import { proofWords } from "../../words/generated/proof.js";
import { Motion } from "../controls/motion.js";
import { withheld } from "../controls/withheld.js";
import { valuesOf } from "../counters/values.js";
import type { Definition, Figure, Host } from "../shell/figure.js";
import { drawFold } from "./drawings/fold.js";
import styles from "./fold.css";
import { model, type ProofAction, type ProofState } from "./state.js";

const FILM_SECONDS = 4;

/** Why the count is what it is. It is of the standard solution, whatever has been played. */
function figure(host: Host<ProofState, ProofAction>): Figure<ProofState> {
  const motion = new Motion(host);
  const isShown = () => host.shown.countedSolution && host.shown.proofNumbers;
  function sides() {
    const { red, blue } = host.state.game.setup;
    return { long: Math.max(red, blue), short: Math.min(red, blue) };
  }
  function working(): string | undefined {
    const { long, short } = sides();
    const text = `${long} × ${short} + ${long} + ${short} = ${long + 1} × ${short + 1} − 1`;
    return host.shown.formulas ? text : undefined;
  }
  const draw = (progress: number) => drawFold(sides().long, sides().short, progress, working());
  return {
    styles: [styles],
    values: () => valuesOf(host.state.game, host.shown),
    get film() {
      return isShown() ? () => ({ seconds: FILM_SECONDS, draw }) : undefined;
    },
    render() {
      if (!isShown()) return withheld(host);
      const now = motion.towards({ ...sides(), progress: host.state.progress });
      return html`<div role="img" aria-label=${proofWords(host).fold(sides())}>${drawFold(now.long, now.short, now.progress, working())}</div>`;
    },
  };
}

export default { model, figure, problems: proofWords } satisfies Definition<
  ProofState,
  ProofAction
>;
