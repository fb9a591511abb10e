// What each gang collects after a game, looked up for the result as it stands.
import { winnersOf } from "./games.js";
import { claimsOf, isLegalStake, tiedOf } from "./result.js";

/** Find the gang that takes the stake from another or from nobody, if any does. @param {Play} play */
function takerOf(play) {
  const { game, place, setting } = play;
  const [winner, ally] = winnersOf(game);
  if (!place.stake || !setting.at || !isLegalStake(play, place) || !winner || ally) return undefined;
  const { holder, hindered } = place.stake;
  const isContested = winner !== holder && (!holder || game.gangs.includes(holder));
  return isContested && !hindered.some(([gang]) => gang === winner) ? winner : undefined;
}

/** List a gang's payments with the stake where the result leaves it. @param {Play} play @param {string} gang */
function paymentsOf(play, gang) {
  const { tables, place } = play;
  const usual = tables.gangs.find(({ name }) => name === gang)?.payments ?? [];
  const taker = takerOf(play);
  const changes = taker && (gang === taker || gang === place.stake?.holder) ? place.incomes : [];
  const [, lost = [], gained = []] = changes?.find(([name]) => name === gang) ?? [];
  const [, extra = []] = (play.setting.at && place.extras?.find(([name]) => name === gang)) || [];
  return [...usual.filter((_, n) => !lost.includes(n)), ...gained, ...extra];
}

/** Say what a gang gets after this result, in sentences. @param {Play} play @param {string} gang */
export function incomeOf(play, gang) {
  const { game, place, setting } = play;
  if (!setting.form.rewarded || !game.outcome) return [];
  const result = winnersOf(game).includes(gang) ? "won" : tiedOf(game).includes(gang) ? "drawn" : "lost";
  const claims = claimsOf(play, gang);
  const payments = paymentsOf(play, gang)
    .filter(({ results }) => !results.length || results.includes(result))
    .flatMap((each) => (each.claim ? claims.filter((name) => name === each.claim).map(() => each) : [each]));
  return [...new Set(payments.map(({ heading }) => heading))].map((heading) => {
    const own = payments.filter((each) => each.heading === heading);
    return `${heading}: ${own.map(({ sum, source }) => `${sum} ${source || place.name}`).join("; ")}.`;
  });
}
