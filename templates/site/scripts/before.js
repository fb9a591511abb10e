// The companion's cards for before a game: which game it is, and which rules and stakes apply.
import {
  actions,
  button,
  buttons,
  card,
  choice,
  choices,
  facts,
  folded,
  list,
  prose,
  rollOnce,
  rollOnTable,
  ruleCard,
  tag,
  ticks,
  typed,
} from "./controls.js";
import { sameGangs } from "./games.js";
import { element } from "./page.js";
import { isLegalStake, likelyChallenges } from "./result.js";
import { rollsPart } from "./rolling.js";
import { boonsOf, hazardOf, rowOf } from "./score.js";

/** Say whether the scenario is still to be chosen. The pack's word for a battle names none either.
 * @param {Play} play */
const isUndecided = ({ game, tables }) =>
  ["", tables.words.battle, tables.freeChoice].some((name) => name?.toLowerCase() === game.scenario.toLowerCase());

/** @param {Play} play */
function scenarioRoll(play) {
  const { game, tables, challenge } = play;
  if (!tables.scenarioTable) return false;
  const { table, offers } = tables.scenarioTable;
  const row = rowOf(table, game.rolls.scenario);
  const offered = offers.find(([name]) => name === row?.name)?.[1] ?? [];
  /** @param {string} name */
  const take = (name) => () => actions.change((now) => Object.assign(now, { scenario: name }));
  const picks = offered.map((name) => button(`Play ${name}`, take(name), { main: name === game.scenario }));
  const body = [prose(table.html), ...rollOnTable(game, "scenario", "Tap what you rolled, or roll here", table)];
  // A draw that has rolled a free choice says in the briefing who picks, and then there is nothing to roll.
  const isToRoll = isUndecided(play) && !challenge?.briefing;
  return folded("scenario-table", [element("b", {}, table.name)], [...body, buttons(...picks)], isToRoll);
}

/** @param {Play} play */
function challengeQuestion(play) {
  const { game, challenge } = play;
  // There is no need to ask about a game that was opened from its challenge.
  const likely = challenge && game.id.startsWith(challenge.id) ? [] : likelyChallenges(play);
  /** @param {string} id @param {string} label @param {boolean} chosen */
  const option = (id, label, chosen) =>
    choice("radio", "challenge", label, chosen, (now) => Object.assign(now, { challenge: id, extra: !id }));
  return (
    likely.length > 0 &&
    choices(
      "Is this their challenge?",
      ...likely.map(({ id, label }) => option(id, `Yes: ${label}`, id === game.challenge)),
      option("", "No, an extra game", game.extra),
    )
  );
}

/** @param {Play} play */
export function whichCard(play) {
  const { game, tables, challenge, scenario, place, setting } = play;
  /** @param {Game} now @param {string} name */
  const setScenario = (now, name) => Object.assign(now, { scenario: name });
  /** @type {[string, string][]} */
  const scenarios = tables.scenarios.map(({ name }) => [name, name || "Another, by name"]);
  /** @type {[string, string][]} */
  const places = tables.places
    .filter((each) => each === place || isLegalStake(play, each))
    .map((each) => [each.name, isLegalStake(play, each) ? each.label : `${each.label}: not allowed`]);
  const staked = places.length > 1 && setting.form.rewarded && !setting.form.kind;
  const gangs = challenge?.gangs ?? tables.gangs.map(({ name }) => name);
  const nameField = element("input", { maxLength: tables.longest.name });
  const body = [
    element(
      "div",
      { className: "pair" },
      staked && list("place", tables.words.territory, places, place.name, (now, at) => Object.assign(now, { at })),
      list("scenario", "Scenario", scenarios, scenario.name, setScenario),
      !scenario.name && typed("other", "Its name", game.scenario, setScenario, nameField),
    ),
    !setting.form.kind && scenarioRoll(play),
    (gangs.length > 2 || !challenge || !game.id.startsWith(challenge.id)) &&
      ticks(`Which ${tables.words.gangs} play?`, gangs, game.gangs, (now, update) => {
        const playing = update(now.gangs);
        now.gangs = gangs.filter((gang) => playing.includes(gang));
      }),
    challengeQuestion(play),
  ];
  if (!(challenge && game.id.startsWith(challenge.id))) return card("Your game", ...body);
  const summary = gangs.length > 2 ? "Another scenario or stake, or somebody missing?" : "Another scenario or stake?";
  return card("", folded("which", [isUndecided(play) ? "Choose the scenario" : summary], body, isUndecided(play)));
}

/** @param {Play} play @param {string} gang */
function stakeOf(play, gang) {
  const { game, place, setting } = play;
  const { stake } = place;
  if (!stake || !setting.at || !isLegalStake(play, place)) return "";
  if (gang === stake.holder) return stake.held;
  if (stake.holder && !game.gangs.includes(stake.holder)) return stake.absent;
  return stake.contested[stake.hindered.find(([name]) => name === gang)?.[1] ?? 0];
}

/** @param {Play} play */
function playerList(play) {
  const { game, tables, challenge, scenario } = play;
  const underdogs = challenge && sameGangs(challenge.gangs, game.gangs) ? challenge.underdogs : [];
  const items = game.gangs.map((gang) => {
    const { about, rating, titles = [] } = tables.gangs.find(({ name }) => name === gang) ?? {};
    const handicap = underdogs.includes(gang) && challenge?.handicaps?.find(([name]) => name === gang)?.[1];
    const underdog = handicap ? "Underdog" : underdogs.includes(gang) ? "Likely Underdog" : "";
    const role = challenge && scenario.roles?.[challenge.gangs.indexOf(gang)];
    const tags = [tag(role ?? ""), tag(underdog, true), ...titles.map((title) => tag(title))];
    const stake = stakeOf(play, gang);
    return element(
      "li",
      {},
      element("b", {}, gang),
      ...tags.flatMap((each) => [" ", each]),
      element("span", { className: "under soft" }, [about, rating].filter(Boolean).join(" · ")),
      handicap && element("span", { className: "under" }, `They get ${handicap}.`),
      stake && element("span", { className: "under" }, `With a win, they ${stake}.`),
    );
  });
  return items.length > 0 && element("ul", { className: "plain players" }, ...items);
}

/** @param {Play} play */
function hazardPart(play) {
  const { game, setting, tables } = play;
  if (!setting.hazard) return [];
  const { check, table, due, unrolled } = hazardOf(play);
  const ask = check ? "One comes up. Roll for which" : "Tap what you rolled, or roll here";
  return [
    element("h3", {}, tables.words.hazard),
    element("p", {}, setting.hazard.text),
    check && rollOnce(game, "check", "Tap what you rolled, or roll here", check.dice, check.totals),
    check && !due && !unrolled && element("p", { className: "rule" }, "All clear."),
    ...(table && due ? rollOnTable(game, "hazard", ask, table) : []),
  ];
}

/** @param {Play} play */
export function beforeCard(play) {
  const { game, tables, challenge, scenario, place, setting } = play;
  const conditional = [...(setting.form.kind ? [] : place.details), ...tables.details].filter(({ among }) =>
    among.every((gangs) => gangs.some((gang) => game.gangs.includes(gang))),
  );
  const bonus = setting.bonus && document.createTextNode(setting.bonus);
  const early = [...setting.rules, ...boonsOf(play)].filter(({ step }) => step === "before");
  // Following this link stores the game, so that "Play it" on the scenario's page leads back to it.
  const link = scenario.page && element("a", { href: scenario.page }, "The scenario's page, with its map");
  if (link) link.onclick = () => actions.change(() => {}, link);
  return card(
    "Before you start",
    challenge?.briefing && element("div", { className: "flavour", innerHTML: challenge.briefing }),
    playerList(play),
    facts([...setting.details, ...conditional.map(({ detail }) => detail), ["A win also earns", bonus]]),
    ...early.map((rule) => ruleCard(rule)),
    ...rollsPart(play),
    ...hazardPart(play),
    scenario.setup.length && folded("setup", [element("b", {}, "Set-up")], [facts(scenario.setup)], game.round === 1),
    link && element("p", {}, link),
  );
}
