// A browser's Translate puts a <font> in place of each text node, and lit-html goes on using the node.

const NUMBERS_AND_NOTATION = "svg, code, var, td, .digits, .tally b, .formula, .letters";

export function keepUntranslated(root: ParentNode): void {
  for (const part of root.querySelectorAll(`:is(${NUMBERS_AND_NOTATION}):not([translate])`))
    part.setAttribute("translate", "no");
}

/** For each translation, the node that it stands for and that node's own words. */
const originals = new WeakMap<Node, [Text, string]>();

/** Puts a node back, empty, beside its translation, which goes when the node is next written. */
function restore(text: Text, translation: ChildNode): void {
  if (text.parentNode) text.replaceWith(text.data);
  originals.set(translation, [text, text.data]);
  text.data = "";
  translation.before(text);
  Object.defineProperty(text, "data", {
    configurable: true,
    get: () => text.nodeValue,
    set(data) {
      translation.remove();
      text.nodeValue = data;
    },
  });
}

function mend(records: MutationRecord[]): void {
  const added = records.flatMap(({ addedNodes }) => [...addedNodes]);
  for (const { removedNodes, addedNodes, previousSibling, nextSibling } of records) {
    const [removed] = removedNodes;
    const [substitute] = addedNodes;
    const translation = [substitute, previousSibling, nextSibling].find(
      (node) => node?.nodeName === "FONT" && added.includes(node),
    );
    if (translation && removed instanceof Text) restore(removed, translation as ChildNode);
    // Show original takes the translation away again.
    const [text, words = ""] = (removed && originals.get(removed)) ?? [];
    if (!text || !substitute) continue;
    if (substitute !== text) (substitute as ChildNode).remove();
    text.data = words;
  }
}

/** Returns a way to draw in `root` that keeps working once its text has been translated. */
export function translatable(root: ParentNode & Node): (draw: () => void) => void {
  const observer = new MutationObserver(mend);
  observer.observe(root, { childList: true, subtree: true });
  return (draw) => {
    mend(observer.takeRecords());
    draw();
    observer.takeRecords();
    keepUntranslated(root);
  };
}
