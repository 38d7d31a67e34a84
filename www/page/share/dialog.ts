import styles from "./share.css";

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];

/** It goes when it is closed, or when its view does. */
export function showDialog(element: HTMLDialogElement, draw: () => void): void {
  const close = () => element.close();
  addEventListener("hashchange", close);
  element.addEventListener("close", () => {
    removeEventListener("hashchange", close);
    element.remove();
  });
  document.body.append(element);
  draw();
  element.showModal();
}
