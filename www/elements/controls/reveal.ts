import type { Host } from "../shell/figure.js";

const nextFrame = () => new Promise(requestAnimationFrame);

/**
 * Keeps work that a person has started on the screen: its progress now, and its answer when `work`
 * has ended, unless they have scrolled away meanwhile. `selector` holds both.
 */
export async function reveal(host: Host, selector: string, work?: Promise<void>): Promise<void> {
  const part = () => host.root.querySelector(selector);
  await nextFrame();
  part()?.scrollIntoView({ block: "nearest" });
  const scrolled = part()?.getBoundingClientRect().top;
  await work;
  await nextFrame();
  const top = part()?.getBoundingClientRect().top;
  if (top === scrolled) part()?.scrollIntoView({ block: "nearest" });
}
