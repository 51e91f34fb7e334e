// What a Modern20 creature's stat block prints of its build. Modern20 itself reads these lines in English only.
import type { Anatomy } from "../anatomy.js";
import { listAt, numberAt, textAt, textsAt } from "../data.js";
import { isNatural, printedAttacks } from "./stat-block.js";

const SIZES = ["fine", "diminutive", "tiny", "small", "medium", "large", "huge", "gargantuan", "colossal"];

/** A character has the size of its species, or is Medium. */
export function sizeOf(actor: unknown): number {
  const species = listAt(actor, "items").find((item) => textAt(item, "type") === "species");
  const place = SIZES.indexOf(textAt(actor, "system.size") || textAt(species, "system.size"));
  return place < 0 ? 0 : place - SIZES.indexOf("medium");
}

export function anatomyOf(actor: unknown): Anatomy {
  const line = textAt(actor, "system.speed.value");
  const speed = (id: string): number => Number(new RegExp(`${id} (\\d+)`, "i").exec(line)?.[1] ?? 0);
  const printed = ["attack", "fullAttack"].map((key) => textAt(actor, `system.${key}`)).join("; ");
  const names = printedAttacks(printed).flatMap((choice) => choice.map(({ name }) => name.toLowerCase()));
  const isOwn = (name: string): boolean => isNatural(name) || /tentacle|pincer|beak|wing|rake|touch/.test(name);
  const qualities = [...textsAt(actor, "system.specialQualities"), textAt(actor, "system.specialAttacks")];
  const kinds = [textAt(actor, "system.type.base"), ...textsAt(actor, "system.type.subtypes")];
  return {
    kinds: kinds.map((kind) => kind.toLowerCase().replaceAll(" ", "")),
    size: sizeOf(actor),
    speeds: {
      walk: /^\D*[a-z]/i.test(line) ? 0 : numberAt(actor, "system.speed.ft"),
      fly: speed("fly"),
      swim: speed("swim"),
      climb: speed("climb"),
    },
    attacks: names.filter(isOwn),
    features: [...qualities.map((one) => one.toLowerCase()), ...(/poison/i.test(printed) ? ["poison"] : [])],
    armed: names.some((name) => !!name && !isOwn(name) && !/ray|spit|breath|web|swarm/.test(name)),
    speaks: textsAt(actor, "system.languages").length > 0,
  };
}
