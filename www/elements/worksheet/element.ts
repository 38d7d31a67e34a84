import { html, nothing, type TemplateResult } from "lit-html";
import pieceStyles from "../../drawings/board/board.css";
import { problem } from "../../engine/message.js";
import { readPlace } from "../../state/place.js";
import { writeSizes } from "../../state/sizes.js";
import { worksheetWords } from "../../words/generated/worksheet.js";
import { storedList } from "../../words/marks.js";
import { button } from "../controls/button.js";
import { menu, piecesMenu, rulesMenu, tickBox } from "../controls/menus.js";
import { isOnSite } from "../controls/on-site.js";
import { TextBox } from "../controls/text-box.js";
import type { Definition, Figure, Host } from "../shell/figure.js";
import { chairsPage } from "./chairs.js";
import { homeworkPage, ownAddress } from "./homework.js";
import { boardsPage, keyPage, recordPage } from "./pages.js";
import { model, readBoards, type WorksheetState } from "./state.js";
import styles from "./worksheet.css";

/** Some browsers open their print dialog only after a moment. */
const PRINT_MILLISECONDS = 1000;

/** `<swap-worksheet>`: pages to print, and their answer key. */
function figure(host: Host<WorksheetState, Partial<WorksheetState>>): Figure<WorksheetState> {
  const box = new TextBox(host, "sizes", (list) =>
    host.act({ sizes: readBoards(storedList(host, list)) }),
  );
  const addressBox = new TextBox(
    host,
    "address",
    (typed) => {
      const place = typed.trim() ? readPlace(typed) : undefined;
      if (place?.private) throw problem("own_address");
      host.act({ address: place?.page });
    },
    { isVerbatim: true },
  );
  /** Whoever was sent a worksheet without its key cannot ask for it. */
  let offersKey = isOnSite(host.element) || !host.state.keyless;

  /** A sandbox ignores the request without a word. */
  function printPages(): void {
    let hasBegun = false;
    const begin = () => {
      hasBegun = true;
    };
    addEventListener("beforeprint", begin, { once: true });
    print();
    setTimeout(() => hasBegun || host.notices.report(problem("no_printing")), PRINT_MILLISECONDS);
  }

  function options(isKeyed: boolean): TemplateResult {
    const { sheet, address = "", sizes, rules } = host.state;
    const words = worksheetWords(host);
    const asksAddress = sheet === "homework" && (address || !ownAddress(host));
    return html`<div class="bar options">${menu(host, "sheet", words.sheet, words.sheets, sheet)}
      <div class="bar">${box.label(words.sizes)}${box.input(writeSizes(sizes).replaceAll(",", ", "))}</div>
      ${rulesMenu(host, rules)} ${piecesMenu(host)}
      ${offersKey && host.shown.answerKey ? tickBox(words.key, isKeyed, () => host.act({ keyless: isKeyed })) : nothing}
      ${button(words.print, printPages, { class: "primary" })}
      ${box.problem()}<p class="muted">${words.sizesHelp}</p>
      ${asksAddress ? html`<p>${address ? nothing : words.noAddress}</p><div class="address">${addressBox.row(words.address, address)}</div>` : nothing}</div>`;
  }

  return {
    styles: [pieceStyles, styles],
    follow(before, isAuthored) {
      if (isAuthored && before && before.keyless !== host.state.keyless)
        offersKey = isOnSite(host.element) || !host.state.keyless;
    },
    render() {
      const isKeyed = !host.state.keyless && host.shown.answerKey;
      const pages = {
        boards: () => [boardsPage(host), recordPage(host)],
        chairs: () => host.state.sizes.map((size) => chairsPage(host, size)),
        homework: () => homeworkPage(host),
      }[host.state.sheet];
      return html`${host.shown.settings ? options(isKeyed) : nothing}
        <div class="pages">${pages()}${isKeyed ? keyPage(host) : nothing}</div>`;
    },
  };
}

export default { model, figure, problems: worksheetWords } satisfies Definition<
  WorksheetState,
  Partial<WorksheetState>
>;
