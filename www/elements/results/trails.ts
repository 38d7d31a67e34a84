// A link's moves look the same whoever made them, so the tab notes the games that were played in it.

const KEY = "swapping-counters.played";
const MOST = 30;

let trails: string[] = [];

function keep(games: string[]): void {
  trails = games;
  try {
    sessionStorage.setItem(KEY, games.join(" "));
  } catch {
    // With storage blocked they last until a reload, as the table does.
  }
}

try {
  trails = sessionStorage.getItem(KEY)?.split(" ") ?? [];
} catch {
  // As above.
}

/** Notes a move that took the written moves from `before` to `after`, if all were made here. */
export function followsOwnMoves(before: string, after: string): boolean {
  const isOwn = !before || trails.some((game) => `${game}.`.startsWith(`${before}.`));
  if (isOwn) keep([...trails.filter((game) => game !== before), after].slice(-MOST));
  return isOwn;
}

export const forgetTrails = () => keep([]);
