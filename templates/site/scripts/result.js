// Checking a game's result, and turning it into an entry of the log.
import { cardGains } from "./claimed.js";
import { sameGangs, winnersOf } from "./games.js";
import { rolledKeys } from "./rolled.js";
import { hazardOf, leadersOf, rowOf } from "./score.js";

/** @param {Game} game */
export const tiedOf = (game) =>
  game.outcome === "draw" ? game.gangs.filter((gang) => !game.beaten.includes(gang)) : [];

/** Say whether the result is the one that the score gives. @param {Play} play */
export function followsScore(play) {
  const { game, setting } = play;
  const leaders = leadersOf(play);
  if (leaders.length < 2) return sameGangs(leaders, winnersOf(game));
  return game.outcome === "draw" && Boolean(setting.form.kind || sameGangs(leaders, tiedOf(game)));
}

/** List each scar roll's key, with who makes it. @param {Play} play @returns {[string, string][]} */
export function scarRolls({ game, setting }) {
  if (!setting.scars || !game.outcome) return [];
  const tied = tiedOf(game);
  if (tied.length) return tied.map((gang) => [`scar/${gang}`, gang]);
  return [["scar", winnersOf(game).join(" and ") || "The winner"]];
}

/** Find the open challenges that this game might be. @param {Play} play */
export function likelyChallenges({ game, tables, setting }) {
  if (game.gangs.length < 2 || setting.form.kind) return [];
  return tables.challenges.filter(
    ({ gangs, scenario, at }) =>
      game.gangs.every((gang) => gangs.includes(gang)) &&
      (gangs.length === game.gangs.length || scenario === game.scenario || (at && at === game.at)),
  );
}

/** Say whether the game may be for a place. The stake of its own challenge always may. @param {Play} play
 * @param {Place} place */
export function isLegalStake({ game, challenge, setting }, { name, open = "any", stake }) {
  if (open === "any" || name === challenge?.at || !setting.form.rewarded || setting.form.kind) return true;
  return open === "holder" && (game.gangs.length < 2 || game.gangs.includes(stake?.holder ?? ""));
}

/** List the rewards that a gang says it has earned, each as often as it did. @param {Play} play @param {string} gang */
export const claimsOf = ({ game, setting }, gang) =>
  (setting.form.claims ?? []).flatMap((name) => {
    const times = Number(game.answers[`claims/${name}/${gang}`] || 0);
    return Array(setting.form.once?.includes(name) ? Math.min(times, 1) : times).fill(name);
  });

/** Read a whole number, however its thousands are marked, or return NaN. @param {string} typed */
function wholeNumber(typed) {
  const text = typed.trim().replace("−", "-");
  return /^[-+]?(\d+|\d{1,3}([ ,.]\d{3})+)$/.test(text) ? Number(text.replace(/[ ,.]/g, "")) : Number.NaN;
}

/** Remove the characters that a YAML file cannot hold. @param {string | undefined} typed */
const cleaned = (typed = "") => typed.replace(/[^\P{Cc}\n]|[\p{Cs}\u2028\u2029\ufeff\ufffe\uffff]/gu, " ").trim();

/** List the figures that were typed, with the least that each may be. @param {Play} play */
function typedNumbers({ game, setting, tables }) {
  const { counters, stated, collected = [] } = setting.form;
  const least = -tables.longest.number;
  const asked = [
    ...counters.map(([key, name, earned]) => ({ part: "gains", key, name, least: earned ? 0 : least })),
    ...stated.map(([key, name]) => ({ part: "stats", key, name, least })),
    ...collected.map(([key, name]) => ({ part: "collect", key, name, least: 0 })),
  ];
  return game.gangs.flatMap((gang) =>
    asked.flatMap((each) => {
      const typed = game.answers[`${each.part}/${each.key}/${gang}`]?.trim();
      return typed ? [{ ...each, gang, typed, value: wholeNumber(typed) }] : [];
    }),
  );
}

/** List the figures to send: those that were typed, with what claimed cards bring added to the gains.
 * @param {Play} play */
function sentNumbers(play) {
  /** @type {{part: string, key: string, gang: string, value: number}[]} */
  const numbers = typedNumbers(play);
  for (const gang of play.game.gangs) {
    for (const { key, value } of cardGains(play, gang)) {
      const typed = numbers.find((each) => each.part === "gains" && each.key === key && each.gang === gang);
      if (typed) typed.value += value;
      else numbers.push({ part: "gains", key, gang, value });
    }
  }
  return numbers;
}

/** List the captives, without any row that was left empty. @param {Play} play */
const captivesOf = ({ game, setting }) =>
  setting.form.captives ? game.captives.filter(({ fighter, value }) => cleaned(fighter) || value.trim()) : [];

/** @param {Play} play */
function captivesProblem(play) {
  const { game, setting } = play;
  const captives = captivesOf(play);
  if (setting.form.captures.length && !captives.length && !game.noCaptives) {
    return `${setting.form.captures[0]} applies: say who was taken captive, or that nobody was.`;
  }
  for (const { fighter, of, by } of captives) {
    const name = cleaned(fighter);
    if (!name) return "Give each captive a name.";
    if (!game.gangs.includes(of)) return `Say whose ${name} is.`;
    if (game.gangs.length > 2 && (!game.gangs.includes(by) || by === of)) return `Say who took ${name}.`;
  }
  return "";
}

/** Reduce a name to a form in which its spellings are equal, as the log does. @param {string} name */
const foldedName = (name) =>
  cleaned(name)
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/^the /, "");

/** @param {Play} play @returns {[string, string][]} */
function numberMistakes(play) {
  const { tables } = play;
  return typedNumbers(play).flatMap(({ part, key, name, gang, typed, value, least }) => {
    const field = `${part}/${key}/${gang}`;
    if (!(value >= least && value <= tables.longest.number)) {
      return [[field, `${name} for ${gang} needs a whole number${least ? "" : ", 0 or more"}.`]];
    }
    if (part !== "stats" || /^\d/.test(typed)) return [];
    const was = new Map(tables.gangs.find((each) => each.name === gang)?.totals).get(key);
    const sum =
      was !== undefined && was + value >= 0 ? ` It was ${was}, so ${typed} would make it ${was + value}.` : "";
    return [[field, `${name} for ${gang} needs the new total, without + or −.${sum}`]];
  });
}

/** @param {Play} play @returns {[string, string][]} */
function captiveMistakes(play) {
  const { game, tables } = play;
  return captivesOf(play).flatMap((captive, n, captives) => {
    const { fighter, of, value } = captive;
    const [field, name] = [`captive/${game.captives.indexOf(captive)}`, cleaned(fighter)];
    /** @param {string} other */
    const isSame = (other) => foldedName(other) === foldedName(fighter);
    const held = tables.gangs.find((each) => each.name === of)?.held?.find(([other]) => isSame(other));
    if (held) {
      const advice = 'If this is another fighter, or one who was freed and taken again, add a word, like "again".';
      return [[field, `${held[0]} is held by ${held[1]} already. ${advice}`]];
    }
    if (of && captives.slice(0, n).some((other) => other.of === of && isSame(other.fighter))) {
      return [[field, `Two captives are called ${name}. Tell them apart.`]];
    }
    const isValue = !value.trim() || (wholeNumber(value) >= 0 && wholeNumber(value) <= tables.longest.number);
    return isValue ? [] : [[`${field}/value`, `The value of ${name || "a captive"} needs a whole number.`]];
  });
}

/** List what has been typed that cannot be right, each with the key of its field. @param {Play} play */
export const typingMistakes = (play) => [...numberMistakes(play), ...captiveMistakes(play)];

/** Say what keeps the result from being sent, or return "" if it is ready. @param {Play} play */
export function resultProblem(play) {
  const { game, setting } = play;
  const { kind } = setting.form;
  if (kind?.closed) return kind.notice;
  if (!cleaned(game.scenario)) return "Choose the scenario, or type its name.";
  if (game.gangs.length < 2) return "Say who played.";
  if (!isLegalStake(play, play.place)) return `${game.at} cannot be the stake of this game. Choose another, or none.`;
  if (!game.challenge && !game.extra && likelyChallenges(play).length) return "Say whether this is their challenge.";
  const winners = winnersOf(game).length;
  if (game.outcome === "allies" && !kind && winners < 2) return "Tick the allies who won.";
  if (game.outcome === "draw" && !kind && tiedOf(game).length < 2) return "Tick two or more who drew.";
  if (game.outcome !== "draw" && (!winners || (kind && winners > 1))) return "Say who won.";
  return typingMistakes(play)[0]?.[1] ?? captivesProblem(play);
}

/** Find what the winner draws from the loser, if the figures that were typed earn it. @param {Play} play */
export function seizureOf(play) {
  const { game, setting } = play;
  const [{ seizure }, winners] = [setting.form, winnersOf(game)];
  if (!seizure || game.gangs.length !== 2 || winners.length !== 1) return null;
  const [winner, loser = ""] = [...winners, ...game.gangs.filter((gang) => gang !== winners[0])];
  const typed = typedNumbers(play).filter(({ part, key }) => part === "gains" && key === seizure.counter);
  const [own, other] = [winner, loser].map((name) => typed.find(({ gang }) => gang === name)?.value ?? 0);
  const among = new Map(seizure.among).get(loser) ?? [];
  const chosen = among.find((name) => name === game.answers[`spoils/${seizure.key}`]) ?? "";
  return own >= seizure.needed[other] && among.length ? { ...seizure, winner, loser, among, chosen } : null;
}

/** List what the result still lacks, although it can be sent without. @param {Play} play */
export function resultGaps(play) {
  const { game, setting, tables } = play;
  const { counters, spoils, sides } = setting.form;
  const typed = typedNumbers(play);
  const [winners, seizure] = [winnersOf(game), seizureOf(play)];
  const standing = game.gangs.map((gang) => sideOf(play, gang));
  const isOneSided = sides && tables.against?.length && standing.every((side) => side && side === standing[0]);
  return [
    ...(hazardOf(play).unrolled ? [`${tables.words.hazard}: not rolled.`] : []),
    ...scarRolls(play)
      .filter(([key]) => !rowOf(setting.scars, game.rolls[key]))
      .map(([, who]) => `${tables.words.scars}: ${who} have not rolled.`),
    ...counters.flatMap(([key, name, earned]) => {
      const given = typed.filter((each) => each.part === "gains" && each.key === key).map(({ gang }) => gang);
      const lacking = earned ? game.gangs.filter((gang) => !given.includes(gang)) : [];
      const whose = given.length ? ` for ${lacking.join(" and ")}` : "";
      return lacking.length ? [`${name}: none entered${whose}. Type 0 if there were none.`] : [];
    }),
    ...spoils
      .filter(([key]) => winners.length === 1 && !cleaned(game.answers[`spoils/${key}`]))
      .map(([, label]) => `${label}: not given.`),
    ...(seizure && !seizure.chosen ? [`${seizure.label}: not drawn.`] : []),
    ...(isOneSided ? [`${sides}: all are for ${standing[0]}. Say who stood for the other.`] : []),
    ...winners.filter((gang) => sides && !sideOf(play, gang)).map((gang) => `${sides} of ${gang}: not given.`),
  ];
}

/** @param {Play} play @param {string} gang */
const usualSide = ({ tables }, gang) => tables.gangs.find(({ name }) => name === gang)?.side ?? "";

/** @param {Play} play @param {string} gang */
const statedSide = (play, gang) => play.game.answers[`side/${gang}`] || usualSide(play, gang);

/** Find the side that a gang stands for. Between two gangs, one with none may stand against the other's.
 * @param {Play} play @param {string} gang */
export function sideOf(play, gang) {
  const others = play.game.gangs.filter((other) => other !== gang);
  const against = others.length === 1 && new Map(play.tables.against).get(statedSide(play, others[0]));
  return statedSide(play, gang) || against || "";
}

/** @param {Play} play */
function outcomeKeys(play) {
  const { game, setting, tables } = play;
  const { kind, spoils } = setting.form;
  const [winners, tied] = [winnersOf(game), tiedOf(game)];
  if (winners.length > 1) return { winner: winners };
  if (winners.length) {
    const answers = spoils.map(([key]) => [key, cleaned(game.answers[`spoils/${key}`]) || null]);
    const seizure = seizureOf(play);
    if (seizure?.chosen) answers.push([seizure.key, seizure.chosen]);
    return { winner: winners[0], ...Object.fromEntries(answers) };
  }
  if (kind) return { winner: kind.no_winner };
  return tied.length < game.gangs.length ? { draw: tied } : { winner: tables.draw };
}

/** @param {[string, unknown][]} pairs */
const mappingOf = (pairs) => (pairs.length ? Object.fromEntries(pairs) : null);

/** Make what is sent. The result must have no problem. @param {Play} play @returns {Parcel} */
export function parcelOf(play) {
  const { game, setting, tables, challenge } = play;
  const { form } = setting;
  const numbers = sentNumbers(play);
  /** @param {string} part */
  const figures = (part) =>
    mappingOf(
      game.gangs.flatMap(
        /** @returns {[string, unknown][]} */ (gang) => {
          const own = numbers.filter((each) => each.part === part && each.gang === gang);
          // Income that is all in money is written as a bare number.
          if (part === "collect" && own.length && form.collected?.length === 1) return [[gang, own[0].value]];
          return own.length ? [[gang, mappingOf(own.map(({ key, value }) => [key, value]))]] : [];
        },
      ),
    );
  const scars = scarRolls(play).flatMap(([key]) => (rowOf(setting.scars, game.rolls[key]) ? [game.rolls[key]] : []));
  const captives = captivesOf(play).map(({ fighter, of, by, value }) => ({
    fighter: cleaned(fighter),
    of,
    ...(game.gangs.length > 2 && { by }),
    ...(value.trim() && { value: wholeNumber(value) }),
  }));
  const turned = game.gangs.filter((gang) => form.sides && sideOf(play, gang) !== usualSide(play, gang));
  const claimed = game.gangs.filter((gang) => claimsOf(play, gang).length);
  const entry = {
    [form.key]: cleaned(game.scenario),
    at: setting.at,
    gangs: game.gangs,
    ...outcomeKeys(play),
    ...form.kind?.keys,
    pick_up: !challenge && likelyChallenges(play).length ? "yes" : null,
    ...rolledKeys(play),
    hazard: hazardOf(play).row?.name,
    scars: scars.length ? scars : null,
    sides: mappingOf(turned.map((gang) => [gang, sideOf(play, gang)])),
    gains: figures("gains"),
    claims: mappingOf(claimed.map((gang) => [gang, claimsOf(play, gang)])),
    captives: captives.length || (form.captives && game.noCaptives) ? captives : null,
    stats: figures("stats"),
    collect: figures("collect"),
    report: cleaned(game.answers.report) || null,
    as_played: setting.level === null ? null : { cycle: game.cycle, at: setting.at, level: setting.level },
  };
  const given = Object.entries(entry).filter(([, value]) => value !== null && value !== undefined);
  return [tables.campaign, game.cycle, challenge?.label ?? "", { ...Object.fromEntries(given), gangs: game.gangs }];
}

/** Tell a result in a plain sentence. @param {Record<string, any>} entry @param {Tables} tables */
export function resultSentence(entry, tables) {
  const nobody = tables.places[0].settings.map(({ form }) => form.kind?.no_winner);
  const winners = [entry.winner ?? []].flat();
  const drawn = entry.draw ? `${entry.draw.join(" and ")} drew` : winners[0] === tables.draw && "A draw";
  const outcome = drawn || (nobody.includes(winners[0]) ? "Nobody won" : `${winners.join(" and ")} won`);
  const where = entry.at ? ` at ${entry.at}` : "";
  return `${entry.gangs.join(" v ")}, ${Object.values(entry)[0]}${where}. ${outcome}.`.replace(/([.!?])\. /, "$1 ");
}
