// The types for a scenario that is made from dice tables, as site/rolled.py describes it.
// They add to those in table.d.ts. Tables that an earlier release stored lack these keys.

/** What one row adds to its scenario. */
interface RolledRow
  extends Pick<Scenario, "victory" | "tallies" | "wins" | "firstTo" | "gains" | "lastRound" | "ends"> {
  name: string;
  /** The HTML of its diagram, or "" for none. */
  board: string;
  rules: Rule[];
}

interface RolledTable {
  table: DiceTable;
  /** Who rolls what, in words. */
  who: string;
  /** Whether each gang rolls for itself. */
  each: boolean;
  /** The reward that a gang claims by doing what its row says. */
  claim: string;
  rows: RolledRow[];
}

interface Scenario {
  rolled?: RolledTable[];
  /** How many marks in the first deciding tally win the game. */
  firstTo?: number | null;
  /** What each gang is called, the challenger first. */
  roles?: string[];
}

interface Setting {
  /** The tables on which each gang rolls twice here. */
  twice?: string[];
}

interface Challenge {
  /** The totals that were rolled when it was made, by the keys of a game's `rolls`. */
  rolls?: Record<string, number>;
  /** What each underdog gets. */
  handicaps?: [string, string][];
}

interface Tables {
  /** The scenario of a new game, if the rules have only one. */
  onlyScenario?: string;
}
