// The types for a hidden hand, as mechanisms/hand/companion.py describes it. They add to those in table.d.ts.

interface HandCard {
  name: string;
  icon: string;
  kind: string;
  html: string;
  /** All its rewards, in a sentence. */
  reward: string;
  /** The rewards to choose from. One with a `per` is multiplied by what the players count. */
  rewards: { label: string; gains: [string, number][]; opponent: [string, number][]; per: string }[];
  redraws: boolean;
  /** The dice for claiming it, and the sides that have to roll them. */
  check: string;
  checked: string[];
}

interface Deck {
  name: string;
  /** The words for one card, and for a whole hand. */
  one: string;
  drawn: string;
  /** What the roll for claiming a card is called. */
  check: string;
  size: number;
  cards: HandCard[];
}

interface Tables {
  deck?: Deck;
}
