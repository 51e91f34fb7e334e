// The GM's buttons for time.
import { DAY, HOUR } from "../../rules/wounds/describe.js";
import { currentOptions } from "../world/settings.js";
import { requireGm } from "./submit.js";

/** Moves the world clock on. A round during a combat is that combat's next round. */
export async function letTimePass(span: "round" | "minute" | "hour" | "day"): Promise<void> {
  requireGm();
  const combat = game.combat?.started ? game.combat : game.combats.find(({ started }) => started);
  if (span === "round" && combat) await combat.nextRound();
  else await game.time.advance({ round: currentOptions().roundSeconds, minute: 60, hour: HOUR, day: DAY }[span]);
}
