import { html, nothing, type TemplateResult } from "lit-html";
import { placeOf, readPlace } from "../../state/place.js";
import { isEven, writeSizes } from "../../state/sizes.js";
import { ruleDetailsWords } from "../../words/generated/ruleDetails.js";
import { worksheetWords } from "../../words/generated/worksheet.js";
import { langPair } from "../controls/links.js";
import { isInFrame, isOnSite } from "../controls/on-site.js";
import { drawQr, LONGEST_QR } from "../controls/qr.js";
import {
  heading,
  LARGEST,
  question,
  results,
  type Sheet,
  squares,
  startOf,
  WIDTH,
} from "./parts.js";

/** The site's page, if this is one of its own that pupils can open at home. */
export function ownAddress({ element }: Sheet): string | undefined {
  const place = placeOf(location);
  const isSites = isOnSite(element) || isInFrame(element);
  return isSites && !place.private ? readPlace(place.page).page : undefined;
}

/** One page, which can be done with coins. Its QR code opens the same boards as levels. */
export function homeworkPage(host: Sheet): TemplateResult {
  const { sizes, rules, address = ownAddress(host) } = host.state;
  const words = worksheetWords(host);
  const link = `${address}#view=levels&sizes=${writeSizes(sizes)}&pupil&rules=${rules}&pieces=${host.pieces}${langPair(host)}`;
  const hasCode = address && !readPlace(address).private && link.length <= LONGEST_QR;
  const start = sizes
    .map(startOf)
    .reduce((one, other) => (other.length > one.length ? other : one));
  const { homework, questions } = words;
  return html`<section class="page">${heading(host, homework.title)}
    <div class="beside"><div><p>${homework.aim}</p><p>${ruleDetailsWords(host)[rules].printed}</p></div>
      ${hasCode ? html`<figure>${drawQr(link, homework.qr)}<figcaption>${homework.scan}</figcaption></figure>` : nothing}</div>
    <h3>${homework.board}</h3>${squares(host, start, Math.min(LARGEST, WIDTH / start.length), "printed")}
    <h3>${homework.results}</h3>${results(host, false)}
    ${[questions.pattern, questions[sizes.every(isEven) ? "equal" : "unequal"]].map(question)}</section>`;
}
