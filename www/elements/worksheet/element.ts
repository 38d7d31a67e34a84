import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import pieceStyles from "../../drawings/board/board.css";
import { writeSizes } from "../../state/sizes.js";
import { worksheetWords } from "../../words/generated/worksheet.js";
import { button } from "../controls/button.js";
import { piecesMenu, rulesMenu } from "../controls/menus.js";
import { TextBox } from "../controls/text-box.js";
import type { Definition, Figure, Host } from "../shell/figure.js";
import { boardsPage, keyPage, recordPage } from "./pages.js";
import { model, readBoards, type WorksheetState } from "./state.js";
import styles from "./worksheet.css";

/** `<swap-worksheet>`: pages to print, and their answer key. */
function figure(host: Host<WorksheetState, Partial<WorksheetState>>): Figure<WorksheetState> {
  const box = new TextBox(host, "sizes", (list) => host.act({ sizes: readBoards(list) }));

  function options(isKeyed: boolean): TemplateResult {
    const [{ sizes, rules }, words] = [host.state, worksheetWords(host)];
    return html`<div class="bar options">
      <div class="bar">${box.label(words.sizes)}${box.input(writeSizes(sizes).replaceAll(",", ", "))}</div>
      ${rulesMenu(host, rules)} ${piecesMenu(host)}
      <label class="bar"><input type="checkbox" .checked=${live(isKeyed)} ?disabled=${!host.shown.answerKey}
        @change=${() => host.act({ keyless: isKeyed })}>${words.key}</label>
      ${button(words.print, () => print(), { class: "primary" })}
      ${box.problem()}<p class="muted">${words.sizesHelp}</p></div>`;
  }

  return {
    styles: [pieceStyles, styles],
    render() {
      const isKeyed = !host.state.keyless && host.shown.answerKey;
      return html`${host.shown.settings ? options(isKeyed) : nothing}
        <div class="pages">${boardsPage(host)}${recordPage(host)}${isKeyed ? keyPage(host) : nothing}</div>`;
    },
  };
}

export default { model, figure } satisfies Definition<WorksheetState, Partial<WorksheetState>>;
