// The odds as a chat message that everyone sees.
import { post } from "../../foundry/chat.js";
import { templatePath } from "../../foundry/templates.js";
import { inertHtml, t, words } from "../../foundry/text.js";
import { currentCharts } from "../../play/world/charts.js";
import { formatFormula } from "../../rules/dice.js";
import { nameOf, signed } from "../../rules/lines.js";
import type { Odds } from "../../rules/odds/odds.js";
import { fateRows, meanText, methodText, resultRows } from "./numbers.js";
import { chartIn, holdsSecrets, isLeft, lethalityOf, type OddsInput, takesRep } from "./input.js";

function attackText(input: OddsInput): string {
  const { kind, bonus, needed, dice, ac } = input;
  const chart = isLeft(input) ? t("odds.post.left") : words(nameOf("chart", chartIn(currentCharts(), input)));
  if (kind === "rep") return t("odds.post.rep", { rep: input.attackerRep.rep ?? "" });
  if (kind === "rollUnder") return t("odds.post.rollUnder", { needed, dice, chart });
  return t("odds.post.rollHigh", {
    bonus: bonus < 0 ? bonus : `+${bonus}`,
    ac,
    damage: formatFormula(input.damage),
    chart,
  });
}

function targetText(input: OddsInput): string {
  const { hp, fort, reflex, targetRep } = input;
  return takesRep(input)
    ? t("odds.post.repTarget", { rep: targetRep.rep ?? "" })
    : t("odds.post.target", { hp, fort: signed(fort), reflex: signed(reflex) });
}

/** The attack and the target, in a line each. */
export const describeInput = (input: OddsInput): [string, string] => [attackText(input), targetText(input)];

/**
 * Posts finished odds. Where they came from an NPC's token and `reveal` is off, only the target's fates are told:
 * the chance to hit would give away an AC or a bonus, and the damage a margin or hit points.
 */
export async function postOdds(input: OddsInput, odds: Odds, reveal: boolean): Promise<void> {
  const open = reveal || !holdsSecrets(input);
  const { result, systemResult, damage, systemDamage, fate } = odds;
  const shown = open ? [result, systemResult, damage, systemDamage, fate] : [fate];
  const sides = {
    attacker: input.attacker?.publicName || t("odds.post.someone"),
    target: input.target?.publicName || t("odds.post.someone"),
    weapon: input.weapon.name,
  };
  const title = sides.weapon ? "titleWithWeapon" : input.attacker || input.target ? "titleNamed" : "title";
  const fates = fateRows(fate, open ? systemDamage : null, input.hp + input.tempHp);
  const mean = damage &&
    systemDamage && {
      label: t("odds.mean"),
      ours: { text: meanText(damage) },
      system: { text: meanText(systemDamage) },
    };
  const rules =
    takesRep(input) || isLeft(input)
      ? []
      : [t("odds.post.lethality", { name: t(`settings.lethality.${lethalityOf(input)}`) })];

  const html = await foundry.applications.handlebars.renderTemplate(templatePath("odds-card"), {
    // These are HTML already, so that Foundry finds nothing in a name to enrich.
    title: inertHtml(t(`odds.post.${title}`, sides)),
    given: [...(open ? describeInput(input) : []), ...rules].map(inertHtml),
    rows: open ? [...resultRows(result, systemResult), ...(mean ? [mean] : []), ...fates] : fates,
    compared: open && systemResult !== null,
    methods: [...new Set(shown.flatMap((spread) => (spread ? methodText(spread) : [])))],
  });
  await post({ html, flags: {} });
}
