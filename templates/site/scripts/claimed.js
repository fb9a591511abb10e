// The cards of a hidden hand that have been claimed, and what they add to a result. Nothing here reads a hidden card.

/** Return the game's deck, if it has one. A game without rewards has none. @param {Play} play */
export const deckOf = ({ tables, setting }) => (setting.form.rewarded ? tables.deck : undefined);

/** Make the key of one answer about a gang's card. @param {string} what @param {HandCard} card @param {string} gang */
export const cardKey = (what, card, gang) => `${what}/${card.name}/${gang}`;

/** List the cards that a gang has claimed, each with the reward that it chose. @param {Play} play @param {string} gang */
export function claimedBy(play, gang) {
  const { answers, gangs } = play.game;
  const opponents = gangs.filter((other) => other !== gang);
  return (deckOf(play)?.cards ?? []).flatMap((card) => {
    const chosen = answers[cardKey("claimed", card, gang)];
    if (!chosen) return [];
    const reward = card.rewards[Number(chosen)] ?? card.rewards[0];
    const times = reward.per ? Number(answers[cardKey("times", card, gang)] ?? 1) : 1;
    const against = opponents.find((other) => other === answers[cardKey("against", card, gang)]) ?? opponents[0];
    return [{ card, reward, times, against, opponents }];
  });
}

/** Add up what the claimed cards of all the players do to one gang's counters, in the order of the form.
 * @param {Play} play @param {string} gang */
export function cardGains(play, gang) {
  const amounts = play.game.gangs.flatMap((claimant) =>
    claimedBy(play, claimant).flatMap(({ reward, times, against }) => {
      const gains = claimant === gang ? reward.gains : against === gang ? reward.opponent : [];
      return gains.map(([key, amount]) => ({ key, amount: amount * times }));
    }),
  );
  return play.setting.form.counters.flatMap(([key, name]) => {
    const value = amounts.reduce((sum, each) => sum + (each.key === key ? each.amount : 0), 0);
    return value ? [{ key, name, value }] : [];
  });
}
