/**
 * Starts the elements for one of Share's blocks, once its files are unpacked. A page has one
 * definition of each element, so where another version's block has made those, this one's figures go
 * in frames of their own.
 *
 * This function's source is what ships, so it can use nothing from outside itself.
 *
 * @param {string} build What marks this version's figures.
 */
export async function startBlock(build) {
  const filesOf = (/** @type {Element | null} */ script) => Reflect.get(script ?? {}, "files");
  const files = await filesOf(document.currentScript);
  const code = files["embed.js"];
  /** @type {(page: Document) => void} */
  const runIn = (page) =>
    page.head.append(Object.assign(page.createElement("script"), { text: code, files }));

  /** @param {HTMLElement} figure */
  function putInFrame(figure) {
    const frame = document.createElement("iframe");
    const { color, colorScheme } = getComputedStyle(figure);
    const caption = figure.querySelector("[slot=caption]") ?? "";
    frame.title = figure.querySelector("img")?.alt ?? "";
    frame.style.cssText = `display:block;width:100%;height:${figure.offsetHeight}px;border:0`;
    frame.srcdoc = "<!doctype html>";
    frame.onload = () => {
      const page = /** @type {Document} */ (frame.contentDocument);
      page.documentElement.lang = frame.closest("[lang]")?.getAttribute("lang") ?? "";
      Object.assign(page.documentElement.style, { color, colorScheme, overflow: "hidden" });
      page.body.style.cssText = "display:flow-root;margin:0";
      page.body.innerHTML = figure.outerHTML;
      runIn(page);
      new ResizeObserver(() => {
        frame.style.height = `${page.body.offsetHeight}px`;
      }).observe(page.body);
    };
    figure.replaceWith(frame, caption);
  }

  // A hosted script has every part, and a block that cannot yield must not be forestalled.
  const until = (/** @type {string} */ type) => new Promise((go) => addEventListener(type, go));
  if (document.readyState === "loading") await until("DOMContentLoaded");
  if (document.readyState !== "complete" && document.querySelector("script[src*='embed.js']"))
    await until("load");
  const blocks = await Promise.all([...document.scripts].map(filesOf));

  const defined = customElements.get("swap-board");
  if (!defined) {
    runIn(document);
    Reflect.set(customElements.get("swap-board") ?? {}, "build", build);
    return;
  }
  const hasRival = blocks.some((other) => other?.["embed.js"] && other["embed.js"] !== code);
  const isOutrun = hasRival && Reflect.get(defined, "build") !== build;
  for (const figure of document.querySelectorAll(`[data-swap-build="${build}"]`)) {
    if (isOutrun) putInFrame(/** @type {HTMLElement} */ (figure));
    // One that was added before these files asks for them again when it is put back.
    else figure.replaceWith(figure);
  }
}
