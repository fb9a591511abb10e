// The companion's controls for a scenario that is made from dice tables: rolling it, and ticking off each gang's task.
import { actions, button, buttons, choice, choices, folded, folds, prose, rollOnce } from "./controls.js";
import { element } from "./page.js";
import { scenarioRolls } from "./rolled.js";
import { rollDice, rowOf } from "./score.js";

/** Make every roll that is missing. A gang that rolls twice on a table gets two different rows.
 * @param {Play} play @param {Game} game */
function rollTheRest(play, game) {
  const rolls = scenarioRolls({ ...play, game });
  for (const { from, gang, key } of rolls.filter(({ row }) => !row)) {
    const others = rolls.filter((each) => each.from === from && each.gang === gang && each.key !== key);
    const had = from.rows.length > others.length ? others.map((each) => rowOf(from.table, game.rolls[each.key])) : [];
    do game.thrown[key] = rollDice(from.table.dice);
    while (had.includes(rowOf(from.table, game.thrown[key])));
    game.rolls[key] = game.thrown[key];
  }
  for (const { key } of rolls) folds.set(key, false);
}

/** Show what was rolled for the game, and offer the rolls that are still to be made. @param {Play} play */
export function rollsPart(play) {
  const rolls = scenarioRolls(play);
  const missing = rolls.filter(({ row }) => !row).length;
  const rest = () => actions.change((now) => rollTheRest(play, now));
  const each = rolls.map(({ from: { table, who }, gang, key, row, adds }) => {
    const totals = table.rows.map(([total]) => total);
    const title = [table.name, gang].filter(Boolean).join(" · ");
    const summary = [
      row && element("span", { className: "pip" }, String(play.game.rolls[key])),
      element("b", {}, row?.name ?? title),
      element("span", { className: "when" }, row ? title : who),
    ];
    const dice = rollOnce(play.game, key, title, table.dice, totals);
    dice.querySelector("legend")?.classList.add("unseen");
    return element(
      "div",
      { className: "rolled" },
      folded(key, summary, [prose(table.html), dice], !row),
      row && prose(row.html),
      ...(adds?.victory ?? []).map(([, html]) => prose(html)),
      adds?.board && prose(adds.board),
    );
  });
  const advice = "Roll here or with your own dice. On a second phone, tap the same numbers.";
  const label = missing === rolls.length ? "Roll the scenario" : "Roll the rest";
  return [
    missing > 0 && element("p", { className: "soft" }, advice),
    missing > 1 && buttons(button(label, rest, { main: true, key: "roll-the-rest" })),
    ...each,
  ];
}

/** Offer a tick box for each row that earns its gang a reward. The ticks set what the result claims.
 * @param {Play} play */
export function tasksPart(play) {
  const { game, scenario, setting } = play;
  const rolls = scenarioRolls(play);
  return (scenario.rolled ?? []).flatMap((from) => {
    const boxes = game.gangs.flatMap((gang) => {
      const claims = `claims/${from.claim}/${gang}`;
      const own = rolls.filter((each) => each.from === from && each.gang === gang && each.row);
      // The result only counts the claims, and that count can be changed there too. Rows that were ticked come first.
      const likeliest = [...own].sort((a, b) => +!game.answers[`done/${a.key}`] - +!game.answers[`done/${b.key}`]);
      const done = likeliest.slice(0, Number(game.answers[claims] || 0));
      return own.map((roll) => {
        const after = done.includes(roll) ? done.filter((each) => each !== roll) : [...done, roll];
        return choice("checkbox", roll.key, `${gang}: ${roll.row?.name}`, done.includes(roll), (now) => {
          for (const each of own) now.answers[`done/${each.key}`] = after.includes(each) ? "yes" : "";
          now.answers[claims] = String(after.length || "");
        });
      });
    });
    const isClaimable = boxes.length > 0 && setting.form.claims?.includes(from.claim);
    return isClaimable ? [choices(`${from.table.name}: tap when done`, ...boxes)] : [];
  });
}
