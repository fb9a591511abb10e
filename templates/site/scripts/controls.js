// The controls that the companion's screens are made of: cards, buttons, fields and dice.
import { element } from "./page.js";
import { rollDice, rowOf } from "./score.js";

/** @typedef {import("./page.js").Child} Child */
/** @typedef {(game: Game) => unknown} Change */

/** How a control reaches the game that is shown. The companion's main script fills these in. */
export const actions = {
  /** Change the game and redraw it. The card that holds `typing`, the field in use, is left as it is.
   * @type {(change: Change, typing?: HTMLElement) => void} */
  change: () => {},
  redraw: () => {},
};

/** Give a control a key, by which it is found again after its card has been redrawn.
 * @template {HTMLElement} Control @param {string} key @param {Control} control */
function keyed(key, control) {
  control.dataset.key = key;
  return control;
}

/** @param {string} title @param {Child[]} children */
export const card = (title, ...children) =>
  element("section", { className: "card" }, title && element("h2", {}, title), ...children);

/** @param {Child[]} children */
export const notice = (...children) => element("p", { className: "card notice" }, ...children);

/** @param {Child[]} children */
export const buttons = (...children) => element("p", { className: "buttons" }, ...children);

/** @param {string} text @param {boolean} bright */
export const tag = (text, bright = false) => text && element("span", { className: bright ? "tag won" : "tag" }, text);

/** Show HTML that the build made. Never pass it anything that a player typed. @param {string} html */
export const prose = (html) => element("div", { innerHTML: html });

/** @param {string} label @param {() => unknown} onclick
 * @param {Partial<HTMLButtonElement> & {main?: boolean, key?: string}} more */
export function button(label, onclick, { main, key, ...more } = {}) {
  const className = main ? "button main" : "button";
  return keyed(key ?? more.ariaLabel ?? label, element("button", { className, onclick, ...more }, label));
}

/** @param {"radio" | "checkbox"} type @param {string} name @param {string} label @param {boolean} checked
 * @param {Change} change */
export function choice(type, name, label, checked, change) {
  const input = element("input", { type, name, checked, onchange: () => actions.change(change) });
  return element("label", { className: checked ? "chosen" : "" }, keyed(`${name}/${label}`, input), label);
}

/** @param {string} legend @param {Child[]} children */
export const group = (legend, ...children) => element("fieldset", {}, element("legend", {}, legend), ...children);

/** @param {string} legend @param {Child[]} children */
export const choices = (legend, ...children) => group(legend, element("div", { className: "choices" }, ...children));

/** Make a tick box for each gang. A tap sets a value and does not toggle, so an outdated tab cannot get it backwards.
 * @param {string} legend @param {string[]} gangs @param {string[]} ticked
 * @param {(game: Game, update: (list: string[], wanted?: boolean) => string[]) => unknown} change */
export function ticks(legend, gangs, ticked, change) {
  const boxes = gangs.map((gang) => {
    const on = !ticked.includes(gang);
    /** @param {string[]} list */
    const update = (list, wanted = true) => [
      ...list.filter((other) => other !== gang),
      ...(on === wanted ? [gang] : []),
    ];
    return choice("checkbox", legend, gang, !on, (game) => change(game, update));
  });
  return choices(legend, ...boxes);
}

/** @param {string} label @param {HTMLElement} control */
const field = (label, control) => element("label", { className: "field" }, element("span", {}, label), control);

/** @param {string} key @param {string} label @param {[string, string][]} options @param {string} value
 * @param {(game: Game, value: string) => unknown} change */
export function list(key, label, options, value, change) {
  const select = element("select", {}, ...options.map(([each, text]) => new Option(text, each, false, each === value)));
  select.onchange = () => actions.change((game) => change(game, select.value));
  return field(label, keyed(key, select));
}

/** @param {string[]} names @param {string} none @returns {[string, string][]} */
export const optionsOf = (names, none) => ["", ...names].map((name) => [name, name || none]);

/** @param {string} key @param {string} label @param {string} value @param {(game: Game, value: string) => unknown} change
 * @param {HTMLInputElement | HTMLTextAreaElement} input */
export function typed(key, label, value, change, input) {
  Object.assign(input, { value, autocomplete: "off" });
  // A number field reports anything but a number as empty. "?" keeps that from being taken for no answer.
  input.oninput = () => actions.change((game) => change(game, input.validity.badInput ? "?" : input.value), input);
  return field(label, keyed(key, input));
}

/** @param {Game} game @param {string} key @param {string} label @param {HTMLInputElement | HTMLTextAreaElement} input */
export function answer(game, key, label, input) {
  return typed(
    key,
    label,
    game.answers[key] ?? "",
    (now, value) => Object.assign(now.answers, { [key]: value }),
    input,
  );
}

/** Mark the fields that hold a mistake, and say under each one's row what is wrong.
 * @param {HTMLElement} box @param {[string, string][]} mistakes */
export function markMistakes(box, mistakes) {
  for (const old of box.querySelectorAll(".mistake")) old.remove();
  for (const [n, input] of [...box.querySelectorAll("input")].entries()) {
    const [, text] = mistakes.find(([key]) => key === input.dataset.key) ?? [];
    input.ariaInvalid = text ? "true" : null;
    input.removeAttribute("aria-describedby");
    if (!text) continue;
    input.setAttribute("aria-describedby", `_mistake-${n}`);
    input.closest(".counters")?.append(element("p", { className: "mistake", id: `_mistake-${n}` }, text));
  }
}

/** Which folds the player has opened or shut. @type {Map<string, boolean>} */
export const folds = new Map();

/** @param {string} key @param {Child[]} summary @param {Child[]} body @param {boolean} open */
export function folded(key, summary, body, open = false) {
  if (!folds.has(key)) folds.set(key, open);
  const top = keyed(key, element("summary", {}, ...summary));
  const details = element("details", { open: folds.get(key) }, top, element("div", {}, ...body));
  top.onclick = () => folds.set(key, !details.open);
  return details;
}

/** List labels with their values. A string is taken for HTML that the build made. @param {[string, Child][]} rows */
export function facts(rows) {
  const shown = rows.flatMap(([label, body]) => {
    const value = typeof body === "string" ? element("dd", { innerHTML: body }) : element("dd", {}, body);
    return body ? [element("div", {}, element("dt", {}, label), value)] : [];
  });
  return shown.length > 0 && element("dl", { className: "passages" }, ...shown);
}

/** @param {{name: string, icon: string}} rule */
export const ruleName = ({ name, icon }) => element("b", { innerHTML: icon }, name);

/** @param {Rule} rule */
export const ruleTitle = (rule) => [ruleName(rule), " ", element("span", { className: "when" }, rule.when)];

/** @param {Rule | undefined} rule @param {Child} before */
export const ruleCard = (rule, before = "") =>
  rule && element("div", { className: "rule" }, before, ...ruleTitle(rule), prose(rule.html));

/** Offer a roll that is made once, on the phone or with real dice. If a phone's roll is changed, the button says so.
 * @param {Game} game @param {string} key @param {string} legend @param {Dice} dice @param {number[]} totals */
export function rollOnce(game, key, legend, dice, totals) {
  const [value, thrown] = [game.rolls[key], game.thrown[key]];
  /** @param {Game} now @param {number} total */
  const set = (now, total) => Object.assign(now.rolls, { [key]: total });
  /** @param {Game} now */
  const roll = (now) => {
    if (totals.includes(now.rolls[key])) return;
    now.thrown[key] = rollDice(dice);
    set(now, now.thrown[key]);
  };
  const faces =
    totals.length <= 12
      ? totals.map((total) => choice("radio", key, String(total), value === total, (now) => set(now, total)))
      : [list(key, "What fell", optionsOf(totals.map(String), "–"), String(value), (now, n) => n && set(now, +n))];
  const done = totals.includes(value);
  const changed = thrown === value ? "" : `, changed to ${value}`;
  const label = !done
    ? `Roll ${dice.name}`
    : thrown === undefined
      ? `You rolled ${value}`
      : `Rolled ${thrown}${changed}`;
  const roller = button(label, () => actions.change(roll), {
    main: !done,
    ariaDisabled: `${done}`,
    key: `roll/${key}`,
  });
  return group(legend, element("div", { className: "choices faces" }, ...faces, roller));
}

/** @param {Game} game @param {string} key @param {string} legend @param {DiceTable} table */
export function rollOnTable(game, key, legend, table) {
  const totals = table.rows.map(([total]) => total);
  return [rollOnce(game, key, legend, table.dice, totals), ruleCard(rowOf(table, game.rolls[key]))];
}

/** Offer dice tables that can be rolled on any number of times. Every roll stays on the screen.
 * @param {DiceTable[]} tables @param {Record<string, number[]>} draws @param {(key: string, total: number) => void} add */
export function tablesCard(tables, draws, add) {
  const each = tables.map((table, n) => {
    const key = `table/${n}/${table.name}`;
    const rolls = draws[key] ?? [];
    const options = table.rows.map(([total, { name }]) => new Option(`${total}: ${name}`, String(total)));
    const lookUp = element(
      "select",
      { ariaLabel: `Your own roll on ${table.name}` },
      new Option("Or your own roll", ""),
    );
    lookUp.append(...options);
    lookUp.onchange = () => add(key, Number(lookUp.value));
    const label = `Roll ${table.dice.name}${rolls.length ? " again" : ""}`;
    const roller = button(label, () => add(key, rollDice(table.dice)), { main: true, key: `${key}/roll` });
    const fallen = rolls.map((total) =>
      ruleCard(rowOf(table, total), element("span", { className: "pip" }, `${total}`)),
    );
    const body = [prose(table.html), buttons(roller, keyed(`${key}/own`, lookUp)), ...fallen.reverse()];
    return folded(key, [element("b", {}, table.name)], body, rolls.length > 0);
  });
  return tables.length > 0 && card("Dice tables", ...each);
}
