// Shows the damage to each zone on the token. These effects only mirror the ledger, and nothing is read from them.
import { effectData, type Embedded, putEmbedded } from "../../foundry/effects.js";
import { MODULE_ID, modulePath } from "../../foundry/module.js";
import { inertHtml, t } from "../../foundry/text.js";
import { deriveId } from "../../rules/ids.js";
import { nameOf } from "../../rules/lines.js";
import { woundLevel } from "../../rules/margin/wound-level.js";
import type { Ledger } from "../../rules/wounds/patient.js";
import { activeSystem } from "../../systems/registry.js";
import { currentCharts } from "../world/charts.js";
import { ledgerOf } from "./ledger.js";
import { knownStat } from "./patients.js";
import { bodyOf } from "./snapshot.js";
import { iconOf } from "./statuses.js";

/** Their ids begin with this. */
const PREFIX = "hdZone";

function effectOf(actor: Actor.Implementation, { zone: id, points }: Ledger["tallies"][number]): Embedded {
  const zone = [bodyOf(actor), ...currentCharts().bodies].flatMap(({ zones }) => zones).find((each) => each.id === id);
  const [str, con] = [knownStat(actor, "str"), knownStat(actor, "con")];
  const level = zone && str !== null && con !== null ? woundLevel(zone.role, points, { str, con }) : null;
  return effectData({
    id: PREFIX + deriveId(id).slice(PREFIX.length),
    name: t(`recovery.zone.${level ?? "wounded"}`, { zone: zone ? nameOf("zone", zone) : id }),
    img: level ? modulePath(`icons/zone-${level}.svg`) : iconOf("wounded"),
    description: `<p>${inertHtml(t("recovery.zone.hint"))}</p>`,
    status: `${MODULE_ID}-wounded`,
    flags: {},
  });
}

/** Writes only where a zone's level has changed. Harmless to repeat. */
export async function showZoneWounds(actor: Actor.Implementation): Promise<void> {
  if (!activeSystem().effects) return;
  const wanted = ledgerOf(actor).tallies.map((tally) => effectOf(actor, tally));
  const changed = wanted.filter(({ _id, name }) => actor.effects.get(_id)?.name !== name);
  const stale = actor.effects.contents.flatMap(({ id }) =>
    id?.startsWith(PREFIX) && !wanted.some(({ _id }) => _id === id) ? id : [],
  );
  await putEmbedded(actor, "ActiveEffect", changed, stale);
}
