// The companion's card for a win that is wide enough to take something from the loser at random.
import { actions, button, buttons, card, list, optionsOf } from "./controls.js";
import { element } from "./page.js";
import { seizureOf } from "./result.js";

/** @param {Play} play */
export function seizingCard(play) {
  const seizure = seizureOf(play);
  if (!seizure) return false;
  const { title, key, label, winner, loser, among, chosen } = seizure;
  /** @param {Game} game @param {string} name */
  const choose = (game, name) => Object.assign(game.answers, { [`spoils/${key}`]: name });
  const draw = () => actions.change((game) => choose(game, among[Math.floor(Math.random() * among.length)]));
  return card(
    title,
    element("p", {}, `${winner} take one at random from ${loser}: draw a card, or draw here.`),
    element(
      "div",
      { className: "pair" },
      list(`spoils/${key}`, label, optionsOf(among, "Not drawn yet"), chosen, choose),
    ),
    !chosen && buttons(button("Draw one", draw, { main: true })),
  );
}
