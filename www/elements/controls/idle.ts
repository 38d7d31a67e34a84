/** Long enough for what a reader has asked for to arrive. */
const QUIET_MILLISECONDS = 300;

/** For fetching what may be wanted next. It is never done for a reader who has asked to save data. */
export function whenIdle(fetchAhead: () => unknown): void {
  if (!Reflect.get(navigator, "connection")?.saveData) setTimeout(fetchAhead, QUIET_MILLISECONDS);
}
