// The table companion. All that it knows of the game is looked up in the tables that the build made.
if (document.getElementById("tables")) {
  const $ = (id) => document.getElementById(id);
  const { element } = site;
  const tables = JSON.parse($("tables").textContent);
  const { shelf, form } = tables;
  const [DRAW, ALLIES] = ["draw", "allies "];
  const fresh = () => ({ round: 1, rolls: {}, gangs: [], outcome: "", sharing: [], gains: {}, other: "", pick: "", champion: "", report: "" });

  const recalled = site.recall("table");
  const saved = recalled?.cycle === tables.cycle ? recalled : { cycle: tables.cycle, games: {}, place: "", scenario: tables.scenarios.at(-1).id };
  let challenge, setup, game;

  function choose() {
    saved.game ??= tables.challenges[0]?.id ?? "";
    challenge = tables.challenges.find(({ id }) => id === saved.game);
    const place = tables.places.find(({ id }) => id === saved.place) ?? tables.places[0];
    const scenario = tables.scenarios.findIndex(({ id }) => id === saved.scenario);
    setup = shelf[challenge ? challenge.setup : place.setups.at(scenario)];
    game = saved.games[challenge?.id ?? `${place.id}/${saved.scenario}`] ??= fresh();
    $("game").value = challenge?.id ?? "";
    $("place").value = place.id;
    $("scenario").value = tables.scenarios.at(scenario).id;
    for (const id of ["other", "pick", "champion", "report"]) $(id).value = game[id];
  }

  const gangs = () => challenge?.gangs ?? tables.gangs.filter((gang) => game.gangs.includes(gang));
  const sharing = () => (gangs().length > 2 ? gangs().filter((gang) => game.sharing.includes(gang)) : gangs());
  const scenarioName = () => challenge?.scenario ?? (tables.scenarios.find(({ id }) => id === saved.scenario)?.name || game.other.trim());
  const isClimax = () => setup.kind === "climax";
  const soleWinner = () => gangs().includes(game.outcome);
  const isShared = () => !isClimax() && [DRAW, ALLIES].includes(game.outcome);
  const rowOf = (table, key) => shelf[shelf[table].rows[game.rolls[key]]];
  const scarKeys = () => (setup.scars === null ? [] : (game.outcome === DRAW ? sharing() : [""]).map((gang) => `scar ${gang}`));
  const counts = (gang, counter) => game.gains[`${counter}/${gang}`] ?? "";

  function hazard() {
    const { check, table } = shelf[setup.hazard] ?? {};
    const due = table != null && (!check || check.hits.includes(game.rolls.check));
    return { check, table, due, row: due ? rowOf(table, "hazard") : undefined };
  }

  function roll(ways) {
    let left = Math.random() * ways.reduce((sum, [, count]) => sum + count, 0);
    return ways.find(([, count]) => (left -= count) < 0)[0];
  }

  function choice(type, name, label, checked, onchange) {
    const input = element("input", { type, name, id: `${name}: ${label}`.replaceAll(" ", "_"), checked, onchange: () => change(onchange) });
    return element("label", {}, input, label);
  }

  function dice(key, title, { die, ways }) {
    const set = (total) => (game.rolls[key] = total);
    const faces = ways.length <= 12
      ? ways.map(([total]) => choice("radio", key, String(total), game.rolls[key] === total, () => set(total)))
      : [element("select", { id: `list-${key}`.replaceAll(" ", "_"), ariaLabel: title, onchange: (event) => change(() => set(Number(event.target.value))) },
        new Option("What did you roll?", ""), ...ways.map(([total]) => new Option(total, total, false, game.rolls[key] === total)))];
    const onclick = () => change(() => set(roll(ways)));
    const button = element("button", { className: key in game.rolls ? "button" : "button main", id: `roll-${key}`.replaceAll(" ", "_"), onclick }, `Roll ${die}`);
    return element("fieldset", {}, element("legend", {}, title), element("div", { className: "choices faces" }, ...faces, button));
  }

  const when = (rule) => element("span", { className: "when" }, rule.when === "Always" ? "" : rule.when);
  const prose = (html) => element("div", { innerHTML: html });
  const ruleCard = (rule) => rule && element("div", { className: "rule", role: "status" }, element("b", {}, rule.name), " ", when(rule), prose(rule.html));
  const folded = (name, more, ...body) => element("details", {}, element("summary", {}, element("b", {}, name), " ", more), element("div", {}, ...body));
  const fact = (label, html) => element("div", {}, element("dt", {}, label), html instanceof Node ? html : element("dd", { innerHTML: html }));
  const toggled = (list, item) => (list.includes(item) ? list.filter((other) => other !== item) : [...list, item]);

  function fill(id, children, holder = id) {
    $(id).replaceChildren(...children.filter(Boolean));
    $(holder).hidden = !$(id).children.length;
  }

  function showSetup() {
    $("pick-up").hidden = Boolean(challenge);
    $("other-field").hidden = $("scenario").value !== "";
    $("fixture").textContent = challenge?.label ?? "";
    $("where").textContent = setup.where;
    const wins = setup.stakes.map(([gang, stake]) => element("p", {}, `If ${gang} win, they ${stake}.`));
    fill("facts", [
      ...setup.facts.map(([label, html]) => fact(label, html)),
      wins.length && fact("At stake", element("dd", {}, ...wins)),
      setup.bonus && fact("A win also earns", element("dd", {}, setup.bonus)),
    ]);
    fill("rules", setup.rules.map((n) => folded(shelf[n].name, when(shelf[n]), prose(shelf[n].html))), "applying");
    $("scenario-page").hidden = !setup.page;
    if (setup.page) $("scenario-page").href = setup.page;
    const rewards = shelf[setup.rewards].map(([name, html, byGang]) =>
      folded(name, "", prose(html), ...byGang.map(([gang, text]) => element("p", {}, element("b", {}, `${gang}: `), text))));
    fill("rewards", rewards, "earned");
  }

  function showPlay() {
    const { check, table, due, row } = hazard();
    fill("hazard-rolls", setup.hazard === null ? [] : [
      element("p", {}, shelf[setup.hazard].text),
      check && dice("check", "Tap what you rolled, or roll here", check),
      check && game.rolls.check && !due && element("p", { className: "rule", role: "status" }, "All clear."),
      due && dice("hazard", "One comes up. Roll for which", shelf[table]),
      ruleCard(row),
    ], "hazard");
    $("round").textContent = `Round ${game.round}`;
    $("back").disabled = game.round === 1;
    $("forward").disabled = game.round === tables.lastRound;
    const rules = [...setup.rules.map((n) => shelf[n]), ...(row ? [row] : [])].sort((a, b) => a.order - b.order);
    const reminders = rules.flatMap((rule) => {
      const [before, value] = [game.round - 2, game.round - 1].map((n) => shelf[rule.rounds][n]);
      const tag = value !== true ? value : game.round > 1 && !before && "New";
      return value ? [element("li", {}, element("span", { className: "when" }, rule.when), element("b", {}, rule.name), " ",
        tag && element("span", { className: "tag won" }, tag), " ", rule.brief || prose(rule.html))] : [];
    });
    fill("reminders", reminders.length ? reminders : [element("li", { className: "soft" }, "Nothing extra this round.")]);
  }

  function showResult() {
    const choices = (id, inputs) => {
      $(id).lastChild.replaceChildren(...inputs);
      $(id).hidden = !inputs.length;
    };
    const tick = (id, key, gang) => choice("checkbox", id, gang, game[key].includes(gang), () => (game[key] = toggled(game[key], gang)));
    const outcome = (value, label) => choice("radio", "outcome", label, game.outcome === value, () => {
      game.outcome = value;
      game.sharing = value === DRAW ? gangs() : [];
    });
    const many = gangs().length > 2;
    choices("who", challenge ? [] : tables.gangs.map((gang) => tick("who", "gangs", gang)));
    choices("outcome", gangs().length < 2 ? [] : [
      ...gangs().map((gang) => outcome(gang, gang)),
      outcome(DRAW, isClimax() ? "Nobody" : "A draw"),
      ...(many && !isClimax() ? [outcome(ALLIES, "Allies, together")] : []),
    ]);
    choices("sharing", many && isShared() ? gangs().map((gang) => tick("sharing", "sharing", gang)) : []);
    $("spoils").hidden = !(isClimax() && soleWinner());
    $("pick-field").hidden = !form.picks?.length;
    $("champion-field").hidden = !form.title;
    fill("scar-rolls", scarKeys().flatMap((key) =>
      [dice(key, key.slice(5) || "Tap what the winner rolled, or roll here", shelf[setup.scars]), ruleCard(rowOf(setup.scars, key))]), "scars");
    fill("gains", shelf[setup.counters].length ? gangs().map((gang) => element("fieldset", {},
      element("legend", {}, `${gang}: gained or lost`),
      element("div", { className: "counters" }, ...shelf[setup.counters].map(([counter, name]) => {
        const oninput = (event) => change(() => (game.gains[`${counter}/${gang}`] = event.target.value), []);
        const min = counter === form.points ? 0 : -9999;
        return element("label", { className: "field" }, name, element("input", { type: "number", min, max: 9999, value: counts(gang, counter), oninput }));
      })))) : []);
  }

  function missing() {
    if (isClimax() && form.climaxPlayed) return "This scenario has been played, and cannot be again yet.";
    if (!scenarioName()) return "Choose the scenario, or type its name.";
    if (gangs().length < 2) return "Say who played.";
    if (!soleWinner() && game.outcome !== DRAW && !(game.outcome === ALLIES && gangs().length > 2)) return "Say who won.";
    if (isShared() && sharing().length < 2) return "Tick two or more who shared the result.";
    const wrong = $("gains").querySelector("input:invalid");
    return wrong && `${wrong.parentNode.textContent} needs a whole number from ${wrong.min} to ${wrong.max}.`;
  }

  function outcomeFields() {
    if (isClimax()) {
      const spoils = soleWinner() && { pick: game.pick, champion: game.champion.trim() };
      return { winner: soleWinner() ? game.outcome : "nobody", ...spoils, early: form.early && "yes" };
    }
    if (game.outcome === ALLIES) return { winner: sharing() };
    return game.outcome === DRAW && sharing().length < gangs().length ? { draw: sharing() } : { winner: game.outcome };
  }

  function showEntry() {
    const problem = missing();
    $("missing").textContent = problem || "";
    $("ready").hidden = Boolean(problem);
    $("copied").textContent = "";
    if (problem) return;
    const gained = (gang) => new Map(shelf[setup.counters].filter(([key]) => counts(gang, key) !== "").map(([key]) => [key, Number(counts(gang, key))]));
    $("entry").value = entryText(`${tables.campaign}, ${$("companion").dataset.cycle} ${tables.cycle}`, {
      [setup.kind]: scenarioName(),
      at: setup.at,
      gangs: gangs(),
      ...outcomeFields(),
      level: setup.level,
      hazard: hazard().row?.name,
      scars: scarKeys().filter((key) => rowOf(setup.scars, key)).map((key) => game.rolls[key]),
      gains: new Map(gangs().map((gang) => [gang, gained(gang)]).filter(([, gains]) => gains.size)),
      report: game.report.trim(),
    });
    $("entry").rows = $("entry").value.split("\n").length + 1;
  }

  // Parts are drawn anew, so the control that was in use gets its focus back.
  function change(apply, parts = [showPlay, showResult]) {
    const focused = document.activeElement.id;
    apply();
    for (const show of [...parts, showEntry]) show();
    if (focused) $(focused)?.focus({ preventScroll: true });
    site.remember("table", saved);
  }

  const switchTo = (choice) => change(() => Object.assign(saved, choice), [choose, showSetup, showPlay, showResult]);

  function followLink() {
    const [, kind, id] = location.hash.match(/^#(game|at|scenario)-(.*)/) ?? [];
    switchTo({ game: { game: `game-${id}` }, at: { game: "", place: id }, scenario: { game: "", scenario: id } }[kind]);
    // From here on the saved choice counts, so a reload does not undo a later one.
    if (kind) history.replaceState(null, "", location.pathname);
  }

  const options = (id, pairs) => $(id).append(...pairs.map(([value, label]) => new Option(label, value)));
  options("game", [...tables.challenges.map(({ id, label }) => [id, label]), ["", "Another game"]]);
  options("place", tables.places.map(({ id, name }) => [id, name || "None"]));
  options("scenario", tables.scenarios.map(({ id, name }) => [id, name || "Another scenario"]));
  options("pick", [["", "Not picked yet"], ...(form.picks ?? []).map((zone) => [zone, zone])]);
  $("game-field").hidden = !tables.challenges.length;

  for (const id of ["game", "place", "scenario"]) $(id).onchange = () => switchTo({ [id]: $(id).value });
  for (const id of ["other", "pick", "champion", "report"]) $(id).oninput = () => change(() => (game[id] = $(id).value), []);
  $("back").onclick = () => change(() => game.round--, [showPlay]);
  $("forward").onclick = () => change(() => game.round++, [showPlay]);
  $("reset").onclick = () => confirm("Forget this game's rolls and result?") && (Object.assign(game, fresh()), switchTo({}));
  $("copy").onclick = async () => {
    $("entry").select();
    // Browsers give the clipboard only to secure pages, and the selection is still there to copy by hand.
    const copied = await navigator.clipboard?.writeText($("entry").value).then(() => true, () => false);
    $("copied").textContent = copied ? "Copied." : "Selected. Copy it from here.";
  };
  addEventListener("hashchange", followLink);
  followLink();
  $("companion").hidden = false;
}
