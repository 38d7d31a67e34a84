// The two choices that change which moves the arguments follow.

import type { TemplateResult } from "lit-html";
import type { Rules } from "../../engine/types.js";
import type { Player } from "../board/player.js";
import type { Settings } from "../board/settings.js";
import { choice } from "../shared/choice.js";
import { text as shared } from "../shared/text.js";
import { text } from "./text.js";

export function whoseMoves(player: Player): TemplateResult {
  const { game } = player;
  const choose = (whose: string) => {
    game.watch(whose === "own" ? undefined : "standard");
    player.seek(player.cursor);
  };
  const unavailable = game.hasOwnMoves ? undefined : "own";
  return choice(text.whose, text.whoseOptions, game.watching ?? "own", choose, unavailable);
}

/** The person's moves stay, as far as the new rules allow them. */
export function whichRules(player: Player, settings: Settings): TemplateResult {
  const change = (rules: string) => {
    const { cursor, game } = player;
    const own = game.attributes().moves;
    settings.change({ rules: rules as Rules });
    if (own) player.history.replay(String(own));
    if (game.watching === "standard") player.game.watch("standard");
    player.seek(game.watching === "trial" ? player.history.length : cursor);
  };
  return choice(text.rules, shared.ruleSets, player.game.setup.rules, change);
}
