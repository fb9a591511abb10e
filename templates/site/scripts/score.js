// Working out who leads and what each gang earns from a game's tallies, and looking up its dice.
import { winnersOf } from "./games.js";

/** @param {Game} game @param {string} tally @param {string} gang */
export const tallyOf = (game, tally, gang) => game.tallies[`${tally}/${gang}`] ?? 0;

/** Say whether the players keep their score here. @param {Play} play */
const isScored = ({ game, scenario }) =>
  scenario.tallies.some((tally) => game.gangs.some((gang) => `${tally}/${gang}` in game.tallies));

/** List the gang that is ahead, or all that tie, or none if the score cannot tell. @param {Play} play */
export function leadersOf(play) {
  const { game, scenario } = play;
  if (!scenario.wins.length || !isScored(play)) return [];
  const { firstTo } = scenario;
  if (firstTo) return game.gangs.filter((gang) => tallyOf(game, scenario.wins[0][0], gang) >= firstTo);
  return scenario.wins.reduce((ahead, [tally, sign]) => {
    const scores = ahead.map((gang) => sign * tallyOf(game, tally, gang));
    return ahead.filter((_, n) => scores[n] === Math.max(...scores));
  }, game.gangs);
}

/** Work out what the score earns a gang: for each counter, a plain number and the dice to roll on top.
 * @param {Play} play @param {string} gang */
export function earningsOf(play, gang) {
  const { game, scenario, setting } = play;
  return scenario.gains.flatMap(({ name, counter, prizes }) => {
    const won = prizes.flatMap((prize) => {
      const count = tallyOf(game, prize.tally, gang);
      const times = { per: count, any: +(count > 0), none: +(count === 0), winner: +winnersOf(game).includes(gang) };
      return times[prize.when] && (prize.when === "winner" || isScored(play))
        ? [{ ...prize, times: times[prize.when] }]
        : [];
    });
    const logged = setting.form.counters.some(([key]) => key === counter);
    if (!won.length || (counter && !logged)) return [];
    const plain = won.reduce((sum, { dice, sign, times }) => sum + (dice.number ? 0 : sign * times * dice.plus), 0);
    return [{ name, counter, plain, rolled: won.filter(({ dice }) => dice.number) }];
  });
}

/** List the counters that simply count a tally's marks. @param {Play} play @param {string} tally */
export const countersOf = ({ scenario }, tally) =>
  scenario.gains.flatMap(({ counter, prizes: [prize, another] }) => {
    const isPlain = prize?.when === "per" && !prize.dice.number && prize.sign * prize.dice.plus === 1;
    return counter && isPlain && prize.tally === tally && !another ? [counter] : [];
  });

/** @param {Dice} dice */
export function rollDice({ number, faces, times, plus }) {
  const fallen = Array.from({ length: number }, () => faces[Math.floor(Math.random() * faces.length)]);
  return fallen.reduce((sum, face) => sum + face, 0) * times + plus;
}

/** @param {DiceTable | null | undefined} table @param {number | undefined} roll */
export const rowOf = (table, roll) => table?.rows.find(([total]) => total === roll)?.[1];

/** @param {Play} play */
export function hazardOf({ game, setting }) {
  const { check, table } = setting.hazard ?? {};
  const due = Boolean(table && (!check || check.hits.includes(game.rolls.check)));
  const row = due ? rowOf(table, game.rolls.hazard) : undefined;
  return { check, table, due, row, unrolled: Boolean(due ? !row : check && !("check" in game.rolls)) };
}

/** List the rules that the gangs at the table bring from what they hold. @param {Play} play */
export const boonsOf = ({ tables, game }) =>
  tables.gangs.flatMap(({ name, boons }) => (game.gangs.includes(name) && boons) || []);

/** List the rules that apply, with any hazard and the gangs' boons, in the order of play. @param {Play} play */
export function rulesOf(play) {
  const { row } = hazardOf(play);
  return [...play.setting.rules, ...boonsOf(play), ...(row ? [row] : [])].sort((a, b) => a.order - b.order);
}
