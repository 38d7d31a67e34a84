export function find<T extends HTMLElement = HTMLElement>(selector: string): T {
  const found = document.querySelector<T>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

export function showProblems(problems: string[]): void {
  const line = (textContent: string) => Object.assign(document.createElement("p"), { textContent });
  find("#problems").replaceChildren(...problems.map(line));
}
