// Resolves a critical: its location row, its d100 row, its wound and its damage.
import { namedAs, type Place, placeOn } from "../bodies/places.js";
import type { LocationRow, Zone } from "../charts/types.js";
import type { Target } from "../combatant.js";
import type { NormalDamage } from "../hits/damage.js";
import type { HitResolver } from "../hits/resolver.js";
import { zoneById } from "../hits/zone.js";
import { nameOf, signed } from "../lines.js";
import { placeName } from "../wounds/describe.js";
import { dcFor, SPRAY_BLEED } from "../wounds/flow.js";
import { type Limb, newWound } from "../wounds/harm.js";
import { PULL_DC } from "../wounds/kinds/wound.js";
import { resolveEffects } from "./effects.js";
import { bleedInstead, comesFree, limitShare } from "./heroic.js";
import { criticalChart, criticalRow, isFitted, locate, showLocation } from "./locate.js";
import { addLine, dcShiftOf, type Strike } from "./strike.js";

/** The DC that stops the bleeding where the chart has a dash for a DC. */
const DASH_DC = 20;

/** An older card knows only the row's own name, and limbs by their role and side. */
function asOnOlderCards({ zone, limb }: Place, row: LocationRow): Place {
  return { zone, location: namedAs(row), limb: limb && { role: limb.role, side: limb.side, part: limb.part } };
}

/** The limb, or its hand if the row can strike that and does. */
function rollHand(resolver: HitResolver, limb: Limb | null, { handOneIn }: LocationRow): Limb | null {
  if (limb?.role !== "arm" || !handOneIn) return limb;
  const total = resolver.roll("location.hand", `1d${handOneIn}`);
  resolver.addWorking({ key: total === 1 ? "working.hand" : "working.notHand", data: { faces: handOneIn, total } });
  return total === 1 ? { ...limb, part: "hand" } : limb;
}

function stick(strike: Strike, damage: NormalDamage): void {
  const { resolver, wound, sticks: provenance } = strike;
  const { weapon, attacker, options } = resolver.card;
  if (!provenance || weapon.natural || strike.severed || comesFree(strike)) return;
  const wielder = weapon.missile || strike.letGo ? null : attacker.actor;
  wound.stuck = { weapon: weapon.name, item: weapon.item, wielder, from: options.roundSeconds, damage: damage(1) };
  if (strike.letGo && !weapon.missile) wound.stuck.letGo = true;
  addLine(strike, { provenance }, strike.letGo ? "stuckLetGo" : "stuck", { dc: dcFor(wound, PULL_DC) });
}

/** Resolves a critical in `zone`. If that is null, the chart's own d20 table gives the location. */
export function resolveCritical(resolver: HitResolver, target: Target, zone: Zone | null, damage: NormalDamage): void {
  const { outcome } = resolver;
  const chart = criticalChart(resolver);
  const place = locate(resolver, target, zone);
  const row = criticalRow(resolver);
  const { numbers } = resolver.hit.draws;

  showLocation(resolver, place.row, zone !== null);
  const d100 = numbers["row.d100"];
  const rowData = { d100: d100 ?? 0, row: nameOf("row", row) };
  resolver.addWorking({
    key: d100 ? "working.row" : "working.rowPicked",
    data: rowData,
    provenance: row.provenance.range,
  });

  const printedDc = row.dc === null ? DASH_DC : Math.max(0, resolver.roll("row.dc", row.dc));
  resolver.addWorking({
    key: row.dc?.includes("d") ? "working.dcRolled" : "working.dc",
    data: { formula: row.dc ?? "", dc: printedDc },
    provenance: row.provenance.dc,
  });
  const dcShift = dcShiftOf(resolver);
  const whose = resolver.card.attacker.dcShift === undefined ? "working.dcShiftOwn" : "working.dcShift";
  if (dcShift) resolver.addWorking({ key: whose, data: { shift: signed(dcShift) }, provenance: "supplied" });
  const dc = Math.max(0, printedDc + dcShift);
  const struck = zoneById(target.body, place.zone);
  const fitted = isFitted(place);
  const onBody = placeOn(target.body, struck, place.side, place.row);
  const spot = fitted ? onBody : asOnOlderCards(onBody, place.row);
  const limb = rollHand(resolver, spot.limb, place.row);
  const wound = newWound({ id: "", ...spot, limb, dc, bleed: target.bloodless ? 0 : row.bleed });
  if (dcShift) wound.dcShift = dcShift;

  outcome.result = "critical";
  outcome.damageOwner = "ours";
  outcome.zone = struck;
  outcome.place = placeName(wound);
  outcome.headline = { key: "outcome.row", data: rowData, provenance: row.provenance.range };

  // The d100 row comes before the location, whose effects it can double or make moot.
  const strike: Strike = {
    resolver,
    target,
    part: place.row.part,
    wound,
    times: 1,
    vital: false,
    severed: false,
    sticks: null,
    letGo: false,
    played: new Set(),
    picked: new Set(),
    graveSaves: new Map(),
    legacy: place.edition === undefined,
    fitted,
  };
  const first = outcome.lines.length;
  resolveEffects(strike, chart.effects, "chart");
  resolveEffects(strike, row.effects, "row");
  resolveEffects(strike, place.row.effects, "location");
  const provenance = bleedInstead(strike) ? "supplied" : row.provenance.bleed;
  stick(strike, damage);
  limitShare(strike, damage);
  // A share takes the place of the damage that would have been multiplied.
  if (outcome.share && !strike.legacy)
    outcome.working = outcome.working.filter(({ key }) => !key.startsWith("working.multiplied"));

  outcome.damage = outcome.share ? [] : damage(strike.times);
  resolver.addConsequence("target", { kind: "harm", key: "wound", harm: wound });
  const points = wound.bleed + (wound.spray ? SPRAY_BLEED : 0);
  const bleeds = wound.stuck ? (wound.spray ? "bleedsStuckSpray" : "bleedsStuck") : "bleeds";
  const data = { points, dc, spray: SPRAY_BLEED };
  if (points) outcome.lines.splice(first, 0, { key: `outcome.${bleeds}`, data, provenance });
  else if (target.bloodless) resolver.addLine({ key: "outcome.bloodless", provenance: "supplied" });
}
