// A hidden hand in the companion: drawing cards, looking at them in private, and claiming them.
// A hidden card is on the page only while its owner has it open in a dialog, which has to be shut to do anything else.
import { cardGains, cardKey, claimedBy, deckOf } from "./claimed.js";
import { actions, button, buttons, card, group, list, optionsOf, prose, ruleName } from "./controls.js";
import { playOf } from "./games.js";
import { element } from "./page.js";
import { sideOf } from "./result.js";

const MOST_TIMES = 40;
const handDialog = element("dialog", { className: "companion hand", ariaLabel: "Hidden cards" });
/** The gang whose hand is in the dialog, and whether its player has asked to see it. This is never stored.
 * @type {{gang: string, isShown: boolean} | undefined} */
let looking;

/** List the cards that a gang has drawn, less any that it swapped. @param {Play} play @param {string} gang */
const handOf = (play, gang) =>
  (deckOf(play)?.cards ?? []).filter((each) => play.game.answers[cardKey("drawn", each, gang)] === "held");

/** List the cards that nobody has drawn or claimed on this phone. @param {Play} play */
function undrawn(play) {
  const { answers, gangs } = play.game;
  const isUsed = (/** @type {HandCard} */ each) =>
    gangs.some((gang) => answers[cardKey("drawn", each, gang)] || answers[cardKey("claimed", each, gang)]);
  return (deckOf(play)?.cards ?? []).filter((each) => !isUsed(each));
}

/** Fill a gang's hand. A full hand stays as it is, so a second tap or tab draws nothing.
 * @param {Game} game @param {string} gang */
function fillHand(game, gang) {
  const play = playOf(game);
  const left = undrawn(play);
  for (let held = handOf(play, gang).length; held < (deckOf(play)?.size ?? 0) && left.length; held++) {
    const [drawn] = left.splice(Math.floor(Math.random() * left.length), 1);
    game.answers[cardKey("drawn", drawn, gang)] = "held";
  }
}

/** @param {string} key @param {string} value @returns {(game: Game) => unknown} */
const answering = (key, value) => (game) => Object.assign(game.answers, { [key]: value });

function hideHand() {
  looking = undefined;
  handDialog.replaceChildren();
  handDialog.close();
}

/** @param {Play} play @param {string} gang @param {HandCard} held */
function heldCard(play, gang, held) {
  const isClaimed = Boolean(play.game.answers[cardKey("claimed", held, gang)]);
  // Claiming shuts the hand, since the phone is about to be shown to the opponent.
  const claim = () => {
    hideHand();
    actions.change(answering(cardKey("claimed", held, gang), "0"));
  };
  const redraw = () =>
    actions.change((game) => {
      game.answers[cardKey("drawn", held, gang)] = "swapped";
      fillHand(game, gang);
    });
  const canRedraw = held.redraws && undrawn(play).length > 0;
  return element(
    "div",
    { className: "rule" },
    element("span", { className: "label" }, held.kind),
    ruleName(held),
    prose(held.html),
    element("p", {}, element("b", {}, "Reward: "), held.reward),
    checkLine(play, gang, held),
    isClaimed
      ? element("p", { className: "soft" }, "Claimed.")
      : buttons(
          button("Claim", claim, { ariaLabel: `Claim ${held.name}` }),
          canRedraw && button("Redraw", redraw, { ariaLabel: `Redraw ${held.name}` }),
        ),
  );
}

/** @param {Play} play @param {string} gang @param {HandCard} claimed */
const checkLine = (play, gang, claimed) =>
  claimed.checked.includes(sideOf(play, gang)) &&
  element("p", {}, element("b", {}, `${deckOf(play)?.check}: `), `roll ${claimed.check} after the game.`);

/** Bring the dialog up to date. It asks for one more tap first, so that a wrong tap gives nothing away.
 * @param {Play} play */
function drawDialog(play) {
  if (!looking || !play.game.gangs.includes(looking.gang)) return hideHand();
  const { gang, isShown } = looking;
  const show = () => {
    looking = { gang, isShown: true };
    actions.redraw();
  };
  const body = isShown
    ? handOf(play, gang).map((held) => heldCard(play, gang, held))
    : [element("p", {}, "Nobody else should see the screen."), buttons(button("Show my cards", show, { main: true }))];
  handDialog.replaceChildren(
    element("h2", { className: "name" }, `For ${gang} only`),
    ...body,
    buttons(button(isShown ? "Hide my cards" : "Not now", hideHand, { main: isShown, key: "hide-hand" })),
  );
  if (!handDialog.open) document.body.appendChild(handDialog).showModal();
}

/** @param {Play} play @param {string} gang @param {ReturnType<typeof claimedBy>[number]} claim */
function claimedCard(play, gang, { card: claimed, reward, times, against, opponents }) {
  /** @param {string} what @param {string} label @param {[string, string][]} options @param {unknown} value */
  const asked = (what, label, options, value) => {
    const key = cardKey(what, claimed, gang);
    return list(key, label, options, String(value), (game, chosen) => answering(key, chosen)(game));
  };
  const { rewards } = claimed;
  const numbers = Array.from({ length: MOST_TIMES + 1 }, (_, n) => String(n));
  const takeBack = () => actions.change(answering(cardKey("claimed", claimed, gang), ""));
  return element(
    "div",
    { className: "rule" },
    ruleName(claimed),
    prose(claimed.html),
    element("p", {}, element("b", {}, "Reward: "), claimed.reward),
    rewards.length > 1 &&
      asked(
        "claimed",
        "Which reward?",
        rewards.map(({ label }, n) => [String(n), label]),
        rewards.indexOf(reward),
      ),
    reward.per && asked("times", "How many?", optionsOf(numbers, "").slice(1), times),
    reward.opponent.length > 0 &&
      opponents.length > 1 &&
      asked("against", "Against whom?", optionsOf(opponents, "").slice(1), against),
    checkLine(play, gang, claimed),
    buttons(button("Claimed by mistake", takeBack, { ariaLabel: `${claimed.name} was claimed by mistake` })),
  );
}

/** Show what everybody may know of one gang's hand. @param {Play} play @param {Deck} deck @param {string} gang */
function gangHand(play, deck, gang) {
  const [held, claims] = [handOf(play, gang), claimedBy(play, gang)];
  const unclaimed = deck.cards.filter((each) => !claims.some((claim) => claim.card === each));
  const swapped = deck.cards.filter((each) => play.game.answers[cardKey("drawn", each, gang)] === "swapped").length;
  const look = () => {
    looking = { gang, isShown: false };
    actions.change((game) => fillHand(game, gang));
  };
  const hidden = held.filter((each) => unclaimed.includes(each)).length;
  const count = `${hidden} hidden${swapped ? `, ${swapped} redrawn` : ""}`;
  const key = `hand/${gang}`;
  const names = unclaimed.map(({ name }) => name).sort();
  /** @param {Game} game @param {string} name */
  const claimByName = (game, name) => {
    const named = unclaimed.find((each) => each.name === name);
    if (named) answering(cardKey("claimed", named, gang), "0")(game);
  };
  // A gang that drew here is offered no list of names, since trying each would give its hand away.
  const controls = held.length
    ? [buttons(button("Look", look, { key }), element("span", { className: "soft" }, count))]
    : [
        !claims.length && undrawn(play).length > 0 && buttons(button(`Draw ${deck.drawn}`, look, { key })),
        claims.length < deck.size &&
          list(`${key}/named`, `Claim ${deck.one} that was drawn elsewhere`, optionsOf(names, "–"), "", claimByName),
      ];
  return group(gang, ...controls, ...claims.map((claim) => claimedCard(play, gang, claim)));
}

/** @param {Play} play */
export function handCard(play) {
  const deck = deckOf(play);
  if (!deck || play.game.gangs.length < 2) return false;
  drawDialog(play);
  return card(deck.name, ...play.game.gangs.map((gang) => gangHand(play, deck, gang)));
}

/** Say what claimed cards add to a gang's gains, so that nobody types it too. @param {Play} play @param {string} gang */
export function cardGainsLine(play, gang) {
  const gains = cardGains(play, gang).map(({ name, value }) => `${value > 0 ? "+" : "−"}${Math.abs(value)} ${name}`);
  const lead = element("b", {}, `${deckOf(play)?.name}: ${gains.join(", ")}.`);
  return gains.length > 0 && element("p", {}, lead, " This is added for you, so type only the rest.");
}

// Escape and a phone's Back gesture cancel the dialog.
handDialog.addEventListener("cancel", hideHand);
addEventListener("hashchange", hideHand);
document.addEventListener("visibilitychange", hideHand);
