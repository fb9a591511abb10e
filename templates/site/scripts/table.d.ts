// The types of the companion's data: the tables that site/companion.py makes, and the games that a phone stores.
// The tables are shown with their references to shared values filled in. Phones store them too, so a change that
// makes stored tables unreadable needs a new FORMAT in companion.py.

/** A heading and its HTML. */
type Passage = [string, string];

interface Dice {
  name: string;
  number: number;
  faces: number[];
  times: number;
  plus: number;
}

interface Rule {
  name: string;
  /** The icon's HTML, or "" for none. */
  icon: string;
  when: string;
  step: string;
  order: number;
  html: string;
  brief: string;
  /** Each round's tag and whether it lies in the past, or null if the rule does not matter in that round. */
  rounds: ([string, boolean] | null)[];
}

interface DiceTable {
  name: string;
  html: string;
  dice: Dice;
  rows: [number, Rule][];
}

interface Conditional {
  detail: Passage;
  /** Groups of gangs. The detail holds when at least one gang of each group plays. */
  among: string[][];
}

interface ResultForm {
  /** The kind of entry. */
  key: string;
  kind: { no_winner: string; keys: Record<string, string>; notice: string; closed: boolean } | null;
  rewarded: boolean;
  /** Each counter's key and name, and whether every result should give it. */
  counters: [string, string, boolean][];
  stated: [string, string][];
  /** The rewards that a gang can claim. */
  claims?: string[];
  /** Those of them that a gang can earn only once in this game. */
  once?: string[];
  /** The counters that can be collected after the game, each with the label of its box. */
  collected?: [string, string][];
  captives: string | null;
  /** The rules by which everyone who goes down is taken. */
  captures: string[];
  sides: string | null;
  /** What a sole winner draws from the loser. `needed` is its least tally, by the loser's. */
  seizure?: {
    key: string;
    label: string;
    title: string;
    /** The margin that is needed, in a sentence. */
    brief: string;
    counter: string;
    needed: number[];
    among: [string, string[]][];
  } | null;
  /** What a sole winner is asked: key, label and any choices. */
  spoils: [string, string, string[] | null][];
}

interface Setting {
  at: string | null;
  level: number | null;
  where: string;
  details: Passage[];
  bonus: string | null;
  rules: Rule[];
  hazard: {
    text: string;
    check: { dice: Dice; totals: number[]; hits: number[] } | null;
    table: DiceTable | null;
  } | null;
  scars: DiceTable | null;
  /** Each reward's name and HTML, and what it gives for each new opponent. */
  rewards: [string, string, string][];
  form: ResultForm;
}

/** One thing that a gang can get after a game. site/income.py describes the keys. */
interface Payment {
  heading: string;
  sum: string;
  source: string;
  results: string[];
  claim: string;
}

interface Place {
  id: string;
  name: string;
  label: string;
  stake: {
    holder: string | null;
    held: string;
    absent: string;
    contested: string[];
    hindered: [string, number][];
  } | null;
  details: Conditional[];
  /** Whether any game may be for it now, only one in which its holder plays, or none. */
  open?: "any" | "holder" | "";
  /** If it changes hands: a gang, the positions of the payments that it loses, and those that it gains. */
  incomes?: [string, number[], Payment[]][];
  /** Each gang, with what the place's own rules add to the rewards of a game for it. */
  extras?: [string, Payment[]][];
  /** The setting for each scenario, at the index that its `column` gives. */
  settings: Setting[];
}

interface Gain {
  name: string;
  counter: string | null;
  prizes: { when: "per" | "any" | "none" | "winner"; tally: string; dice: Dice; sign: number }[];
}

interface Scenario {
  id: string;
  name: string;
  column: number;
  page: string | null;
  setup: Passage[];
  victory: Passage[];
  tallies: string[];
  /** Each deciding tally, with 1 if more is better and -1 if fewer is. */
  wins: [string, number][];
  gains: Gain[];
  lastRound: number;
  ends: boolean;
  tables: DiceTable[];
}

interface Gang {
  name: string;
  about: string;
  rating: string;
  /** All that a game can bring the gang, while the stake stays where it is. Tables of earlier releases lack this. */
  payments?: Payment[];
  /** The rules that it brings from what it holds. Tables of earlier releases lack this. */
  boons?: Rule[];
  titles: string[];
  side: string | null;
  /** Each of its fighters who is a captive, with the captor. */
  held?: [string, string][];
  met: string[];
  totals: [string, number][];
}

interface Challenge {
  /** Its name in links. */
  id: string;
  /** Its game's id, as the log has it. */
  game?: string;
  label: string;
  date: string;
  scenario: string;
  at: string;
  gangs: string[];
  briefing: string;
  underdogs: string[];
}

interface PublishedResult {
  cycle: number;
  /** The names in links of the challenge that it settles, and of any other game that it says it is. */
  settles: string;
  game?: string;
  /** The ids of the messages that were filed into it. */
  messages?: string[];
  scenario: string;
  at: string;
  gangs: string[];
  headline: string;
  page: string;
}

/** What site/results.py says of the site. */
interface SiteResults {
  challenges: { id: string }[];
  results: PublishedResult[];
  /** The first cycle that `results` covers. */
  resultsSince: number;
}

/** A game's result on the site, and how much of what this phone has to say was filed into it. */
interface Arrival {
  result: PublishedResult;
  has: "all" | "earlier" | "none";
}

interface Tables extends SiteResults {
  format: number;
  version: string;
  campaign: string;
  cycle: number;
  cycleName: string;
  ended: boolean;
  url: string | null;
  words: Record<"cycle" | "battle" | "gangs" | "fighter" | "arbitrator" | "territory" | "hazard" | "scars", string>;
  draw: string;
  longest: { name: number; number: number };
  gangs: Gang[];
  challenges: Challenge[];
  /** Games that are due: a heading, and the scenario's id. */
  called: [string, string][];
  /** The first scenario and the first place stand for none. */
  scenarios: Scenario[];
  places: Place[];
  details: Conditional[];
  /** The scenario of a challenge whose players are to choose one. */
  freeChoice?: string;
  scenarioTable: { table: DiceTable; offers: [string, string[]][] } | null;
  tables: DiceTable[];
  sides: string[];
  /** The side that a gang with no side stands for, by the side of its opponents. */
  against?: [string, string][];
}

interface Captive {
  fighter: string;
  of: string;
  by: string;
  value: string;
}

/** All that a phone keeps of one game. */
interface Game {
  id: string;
  /** The version of the tables that the game began with. */
  version: string;
  cycle: number;
  began: number;
  touched: number;
  challenge: string;
  /** Whether the player has said that this is an extra game, and not the gangs' challenge. */
  extra: boolean;
  scenario: string;
  at: string;
  gangs: string[];
  round: number;
  /** What each roll counts as. `thrown` has what the phone itself rolled, so that a change can be shown. */
  rolls: Record<string, number>;
  thrown: Record<string, number>;
  /** Every roll on each table that may be rolled on again and again. */
  draws: Record<string, number[]>;
  tallies: Record<string, number>;
  outcome: "" | "win" | "allies" | "draw";
  winners: string[];
  /** The gangs that lost while the others drew. A gang that is added later is not listed, and so draws. */
  beaten: string[];
  captives: Captive[];
  noCaptives: boolean;
  /** Whether the gains were filled in by the score, and so follow it. */
  filled: boolean;
  /** Everything that is typed or chosen from a list. */
  answers: Record<string, string>;
  /** The result as it was last sent, or "" if it has changed since. */
  sent: string;
  /** Whether any form of the result has been sent. */
  wasSent: boolean;
  /** The start of its messages' ids: a random name for the phone in this cycle, and the game's number there. */
  message: string;
  /** The end of its message's id, which rises whenever the result changes. */
  revision: number;
  /** The territory that its result names, or "" if it names none. */
  stake?: string;
}

/** A game, with what its tables say of it. */
interface Play {
  game: Game;
  tables: Tables;
  challenge: Challenge | undefined;
  scenario: Scenario;
  place: Place;
  setting: Setting;
}

/** What a code carries: the campaign, the cycle, the challenge if there is one, and the entry. */
type Parcel = [
  string,
  number,
  string,
  Record<string, unknown> & { gangs: string[]; at?: string; winner?: string | string[]; draw?: string[] },
];
