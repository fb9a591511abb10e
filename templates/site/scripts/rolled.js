// Looking up the rolls that make a game's scenario, and the game that they make.

/** List a game's rolls, table by table, each with its row once it is made.
 * @param {Pick<Play, "game" | "scenario" | "setting">} play */
export function scenarioRolls({ game, scenario, setting }) {
  return (setting.form.kind ? [] : (scenario.rolled ?? [])).flatMap((from) => {
    const { name, rows } = from.table;
    const turns = setting.twice?.includes(name) ? [0, 1] : [0];
    return (from.each ? game.gangs : [""]).flatMap((gang) =>
      turns.map((turn) => {
        const key = `rolled/${name}/${gang}/${turn}`;
        const row = rows.find(([total]) => total === game.rolls[key])?.[1];
        return { from, gang, key, row, adds: from.rows.find((each) => each.name === row?.name) };
      }),
    );
  });
}

/** Join two lists of named things. Where both have one of a name, the row's is used.
 * @template Thing @param {Thing[]} added @param {Thing[]} usual @param {(thing: Thing) => string} nameOf */
const withAdded = (added, usual, nameOf) => [
  ...added,
  ...usual.filter((thing) => !added.some((each) => nameOf(each) === nameOf(thing))),
];

/** Add the rows that came up to a game's scenario and its setting. @param {Play} play @returns {Play} */
export function asRolled(play) {
  let { scenario, setting } = play;
  for (const { adds } of scenarioRolls(play)) {
    if (!adds) continue;
    scenario = {
      ...scenario,
      ...(adds.wins.length > 0 && { wins: adds.wins, firstTo: adds.firstTo }),
      ...(adds.ends && { ends: true, lastRound: adds.lastRound }),
      victory: withAdded(adds.victory, scenario.victory, ([name]) => name),
      tallies: withAdded(adds.tallies, scenario.tallies, (name) => name),
      gains: withAdded(adds.gains, scenario.gains, ({ name }) => name),
    };
    const kept = setting.rules.filter(({ name }) => !adds.rules.some((rule) => rule.name === name));
    setting = { ...setting, rules: [...kept, ...adds.rules] };
  }
  return { ...play, scenario, setting };
}

/** Give the rolls that have been made as the keys of an entry. @param {Play} play */
export function rolledKeys(play) {
  const made = scenarioRolls(play).flatMap(({ from, gang, row }) => (row ? [{ from, gang, name: row.name }] : []));
  const shared = made.filter(({ from }) => !from.each).map(({ from, name }) => [from.table.name, name]);
  const own = play.game.gangs.flatMap((gang) => {
    const names = made.filter((each) => each.gang === gang).map(({ name }) => name);
    return names.length ? [[gang, names]] : [];
  });
  return {
    rolled: shared.length ? Object.fromEntries(shared) : null,
    rolled_for: own.length ? Object.fromEntries(own) : null,
  };
}
