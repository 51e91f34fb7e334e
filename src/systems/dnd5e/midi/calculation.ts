// Gives each target its own number. Midi has one set of rolls for all targets, but has dnd5e calculate each one's damage
// apart, and so does the tray on its card. The number is exchanged there, before Midi's own listener halves or reduces it.
import { sum } from "../../../rules/dice.js";
import type { Damage } from "../../../rules/hits/attack.js";
import { at } from "../../data.js";
import type { Host } from "../../types.js";
import { hitPoints } from "../hit-points.js";
import { config5e, type Damage5e } from "../shapes.js";
import { clearMark, type Mark, markOf, type Numbers, setMark, weaponDamage, workflowNumbers } from "./numbers.js";
import { type Cards, type DamageOptions, listen, NO_TYPE, type Workflow } from "./shapes.js";
import { numbersInTray } from "./trays.js";

/** A workflow whose damage is being calculated. Some versions calculate a target's bonus damage in a further call. */
interface Calculation {
  workflow: Workflow;
  numbers: Numbers;
  /** By token UUID. */
  marks: Map<string, Mark>;
}

const isHarm = ({ type }: Damage5e): boolean => type !== "midi-none" && Object.hasOwn(config5e().damageTypes, type);

const harmIn = (entries: Damage5e[]): Damage[] =>
  entries
    .filter((entry) => isHarm(entry) && entry.value >= 1)
    .map(({ value, type }) => ({ points: Math.floor(value), type, direct: false, properties: [] }));

/** Replaces `shared` by `given` among dnd5e's entries, and returns the damage that was there besides. */
export function exchange(entries: Damage5e[], shared: Damage[], given: Damage[]): Damage[] {
  const ofType = ({ type }: Damage): Damage5e[] => entries.filter((entry) => entry.type === (type || NO_TYPE));
  for (const part of shared) {
    let left = part.points;
    for (const entry of ofType(part)) {
      const taken = Math.max(0, Math.min(left, entry.value));
      entry.value -= taken;
      left -= taken;
    }
  }
  const added = harmIn(entries);
  for (const part of given) {
    const [entry] = ofType(part);
    if (entry) entry.value += part.points;
    // The first entry's other fields, such as its category, tell Midi that this is the weapon's damage.
    else
      entries.push({
        ...entries[0],
        value: part.points,
        type: part.type || NO_TYPE,
        properties: new Set(part.properties),
      });
  }
  return added;
}

export function giveEachItsOwn(host: Host, cards: Cards): void {
  const running = new Map<string | undefined, Calculation>();
  /** The mark to which the call that is under way adds its total. */
  const totalling = new WeakMap<DamageOptions, Mark>();

  function beforeCalculation(actor: Actor.Implementation, entries: Damage5e[], options: DamageOptions): void {
    const { sourceActorUuid, targetUuid = actor.uuid, uncannyDodge, itemCardUuid } = options.midi ?? {};
    const calculation = running.get(sourceActorUuid);
    // From 14 a call names its card, which tells apart a workflow that a macro runs meanwhile.
    if (calculation && itemCardUuid && itemCardUuid !== calculation.workflow.itemCardUuid) return;
    const earlier = calculation?.marks.get(targetUuid);
    if (calculation && markOf(options)) return;
    if (earlier) {
      earlier.added.push(...harmIn(entries));
      // Versions differ in which call's options they keep.
      setMark(options, earlier);
      return void totalling.set(options, earlier);
    }
    const numbers = calculation?.numbers ?? numbersInTray(entries, options, (source) => cards.hitOn(source, actor));
    if (!numbers) return;
    const given = weaponDamage(numbers, cards.hitOn(numbers.source, actor));
    const added = exchange(entries, numbers.shared, given);
    const temp = hitPoints(actor)?.temp ?? 0;
    const mark = { source: numbers.source, given, added, halved: !!uncannyDodge, points: 0, temp };
    setMark(options, mark);
    totalling.set(options, mark);
    calculation?.marks.set(targetUuid, mark);
  }

  const finish = (workflow: Workflow): void => {
    if (running.get(workflow.actor.uuid)?.workflow === workflow) running.delete(workflow.actor.uuid);
  };

  listen(host, "midi-qol.preAllRollsComplete", (workflow) => {
    const numbers = workflowNumbers.get(workflow);
    if (numbers) running.set(workflow.actor.uuid, { workflow, numbers, marks: new Map() });
  });
  listen(host, "dnd5e.preCalculateDamage", beforeCalculation, { first: true });
  listen(host, "dnd5e.calculateDamage", (_actor, entries, options) => {
    const mark = totalling.get(options);
    totalling.delete(options);
    if (mark) mark.points += Math.max(0, Math.floor(sum(entries.filter(isHarm).map(({ value }) => value))));
    if (options.midi) options.midi.houseDamageHarms = sum(entries.map(({ value }) => value)) > 0;
  });
  listen(host, "midi-qol.preTargetDamageApplication", (_token, { workflow, damageItem }) => {
    finish(workflow);
    // Without "single concentration roll" an activity's other damage is applied afterwards, under the same options.
    if (at(damageItem, "damageSelector") !== "otherDamage") return;
    const options = at(damageItem, "calcDamageOptions");
    if (typeof options === "object" && options) clearMark(options);
  });
  listen(host, "midi-qol.preRollFinished", finish);
}
