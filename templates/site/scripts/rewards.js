// Filling in each gang's gains by the score, and keeping them in step when the score is corrected.
import { playOf } from "./games.js";
import { earningsOf, rollDice } from "./score.js";

/** Work out each gain by the score, under the key of its field. Each die is rolled once, however often this is done.
 * @param {Game} game @returns {[string, number][]} */
function gainsByScore(game) {
  const play = playOf(game);
  return game.gangs.flatMap((gang) => {
    const earnings = earningsOf(play, gang);
    return play.setting.form.counters.map(([counter]) => {
      const { plain = 0, rolled = [] } = earnings.find((each) => each.counter === counter) ?? {};
      const key = `gains/${counter}/${gang}`;
      let total = plain;
      for (const { when, tally, dice, sign, times } of rolled) {
        for (let n = 0; n < times; n++) {
          game.thrown[`${key}/${when}/${tally}/${n}`] ??= rollDice(dice);
          total += sign * game.thrown[`${key}/${when}/${tally}/${n}`];
        }
      }
      return /** @type {[string, number]} */ ([key, total]);
    });
  });
}

/** @param {number | undefined} total */
const filledText = (total) => (total ? String(total) : "");

/** Fill in the gains, but keep any that the player has typed. @param {Game} game */
export function fillInEarnings(game) {
  game.filled = true;
  for (const [key, total] of gainsByScore(game)) {
    if (!game.answers[key] || game.answers[key] === filledText(game.thrown[key])) game.answers[key] = filledText(total);
    game.thrown[key] = total;
  }
}

/** Correct the gains that were filled in. Note any that the player typed, since only they can correct those.
 * @param {Game} game */
export function followScore(game) {
  if (!game.filled) return;
  for (const [key, total] of gainsByScore(game)) {
    if (total === (game.thrown[key] ?? 0)) continue;
    if ((game.answers[key] ?? "") === filledText(game.thrown[key])) game.answers[key] = filledText(total);
    else game.answers[`outdated/${key}`] = game.answers[key];
    game.thrown[key] = total;
  }
}

/** Say which typed gains have stayed as they were since the score changed. @param {Play} play */
export const outdatedGains = ({ game: { gangs, answers, thrown }, setting }) =>
  gangs.flatMap((gang) =>
    setting.form.counters.flatMap(([counter, name]) => {
      const key = `gains/${counter}/${gang}`;
      const isOutdated = answers[key] && answers[key] === answers[`outdated/${key}`] && +answers[key] !== thrown[key];
      return isOutdated ? [`${name} for ${gang}: the score has changed since you typed ${answers[key]}.`] : [];
    }),
  );
