// The view model of the volley dialog.
import { t } from "../../../foundry/text.js";
import { isRound, type Order } from "../../../play/actions/own-attack/order.js";
import { KINDS } from "../../../play/actions/own-attack/settings.js";
import { attackerName, fallenRefusal } from "../../../play/actions/own-attack/standing.js";
import { takingPart } from "../../../play/actions/own-attack/volley.js";
import { SHOOTING_CIRCUMSTANCES } from "../../../rules/rep/attack.js";
import { labelled, optionsOf } from "../options-view.js";
import { shotView } from "../shot-view.js";
import { targetChoices } from "../targets.js";
import { mannerOf, mannersFor, orderView } from "../view.js";

/** The value that all share, or else an empty one. */
const shared = (values: string[]): string => (new Set(values).size === 1 ? (values[0] ?? "") : "");

function figureView(order: Order, figure: number, orders: Order[]): object {
  const name = attackerName(order);
  const targets = targetChoices(order).filter(([uuid]) => !orders.some(({ token }) => token?.uuid === uuid));
  const view = orderView(order);
  const aimed = order.shots.some(({ target }) => target);
  const label = (key: string): string => t(`volley.label.${key}`, { name });
  return {
    ...view,
    figure,
    name,
    labels: { weapon: label("weapon"), target: label("target"), modifier: label("modifier"), more: label("more") },
    asked: aimed ? view.values.filter(({ asked }) => asked) : [],
    known: view.values.filter(({ asked }) => !asked),
    warnings: aimed ? view.warnings : [],
    shots: order.shots.map((shot, index) => ({
      ...shotView(order, shot, index, targets),
      figure,
      targets: optionsOf([["", t("volley.holds")], ...targets], shot.target?.uuid ?? ""),
      idle: !shot.target,
      ticked: shot.circumstances.flatMap((id) => (id.includes(".") ? [] : t(`attack.circumstance.${id}`))),
    })),
    addLabel: isRound(order) ? null : t(order.missile ? "attack.addShot" : "attack.addBlow"),
  };
}

export function volleyView(orders: Order[]): object {
  const able = orders.filter((order) => !fallenRefusal(order));
  const shots = able.flatMap((order) => order.shots);
  const shooters = able.filter(({ kind, missile }) => kind === "rep" && missile).flatMap((order) => order.shots);
  const kind = shared(able.map((order) => order.kind));
  const manners = mannersFor(able.every((order) => order.kind === "rollUnder"));
  return {
    kinds: optionsOf([...(kind ? [] : [["", t("volley.mixed")] as const]), ...labelled(KINDS, "attack.kinds")], kind),
    manners: optionsOf(manners, shared(able.map(mannerOf))),
    modifier: shared(shots.map((shot) => shot.modifier)),
    boxes: (shooters.length ? SHOOTING_CIRCUMSTANCES : []).map((id) => ({
      id,
      label: t(`attack.circumstance.${id}`),
      chosen: shooters.every(({ circumstances }) => circumstances.includes(id)),
    })),
    figures: orders.flatMap((order, index) => (able.includes(order) ? figureView(order, index, orders) : [])),
    fallen: orders.flatMap((order) => fallenRefusal(order)?.message ?? []),
    unpaired: !takingPart(orders).length,
    submit: t("volley.roll", { count: takingPart(orders).flatMap((order) => order.shots).length }),
  };
}
