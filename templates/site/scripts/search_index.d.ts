// The types of the search index, which site/search_index.py writes.

/** A title, a kind, an address and a text. */
type SearchPassage = [string, string, string, string];

/** A page's topics, and the sections of its other text. */
type SearchPage = [SearchPassage[], SearchPassage[]];

/** Words with spaces between them, and a table in base 64 of which pieces have each. The table has a column for each
 * eight pieces, one after the other. A column has a byte for each word, whose lowest bit is for its first piece. */
type WordTable = [string, string];

interface Directory {
  /** Each piece's name and version. */
  pieces: [string, string][];
  /** The words of the topics' titles, and all other words. */
  titles: WordTable;
  texts: WordTable;
}

interface Window {
  searchDirectory: Directory;
  searchPieces: Record<string, SearchPage[]>;
  /** Yield the hits as they come in. Those in `kept` stay first, and a further batch is added to them. */
  hitsFor(
    text: string,
    kept: SearchPassage[],
  ): AsyncGenerator<{ passages: SearchPassage[]; links: HTMLElement[]; summary: string; hasMore: boolean }>;
}
