// The wound sheet's two hands, palms to the viewer, so that each is on the same side as on the body figure.
import { t } from "../../foundry/text.js";
import { fingerStates } from "../../rules/wounds/body.js";
import { type Finger, FINGERS, type Harm } from "../../rules/wounds/harm.js";

/** Each finger of the left hand: where it joins the palm, its lean in degrees and its length. */
const SHAPES: Record<Finger, [x: number, y: number, lean: number, length: number]> = {
  thumb: [33, 80, -48, 36],
  index: [35, 54, -9, 42],
  middle: [49, 52, -1, 47],
  ring: [63, 54, 7, 43],
  little: [75, 60, 19, 35],
};

export function handsView(harms: Harm[]): object[] {
  return (["right", "left"] as const).map((side) => {
    const states = fingerStates(harms, side);
    const fingers = FINGERS.map((finger) => {
      const [x, y, lean, length] = SHAPES[finger];
      const state = states[finger];
      const label = t("sheet.hand.finger", {
        finger: { key: `sheet.finger.${finger}` },
        state: { key: `sheet.fingerState.${state}` },
      });
      return { finger, state, label, length, tip: -length, place: `translate(${x} ${y}) rotate(${lean})` };
    });
    const hurt = fingers.filter(({ state }) => state !== "whole");
    const alike = new Set(Object.values(states)).size === 1;
    const notes = alike
      ? [t("sheet.hand.all", { state: { key: `sheet.fingerState.${states.thumb}` } })]
      : hurt.map(({ label }) => label);
    return { side, name: t(`sheet.hand.${side}`), mirrored: side === "right", fingers, notes };
  });
}
