// Writing a result as YAML, for an Arbitrator who pastes it into the cycle's file by hand.

/** @param {unknown} value @returns {string} */
function flowText(value) {
  if (Array.isArray(value)) return `[${value.map(flowText).join(", ")}]`;
  if (value && typeof value === "object") {
    const pairs = Object.entries(value).map(([key, inner]) => `${flowText(key)}: ${flowText(inner)}`);
    return `{${pairs.join(", ")}}`;
  }
  // JSON's quoting is YAML's too.
  return /^(-?\d+|\p{L}([\p{L}\d '!_-]*[\p{L}\d!])?)$/u.test(String(value)) ? String(value) : JSON.stringify(value);
}

/** Write an entry with each key on one line, so that a chat which drops the indents does no harm.
 * @param {string} heading @param {Record<string, unknown>} entry */
export function entryText(heading, { stats, collect, ...entry }) {
  /** @param {Record<string, unknown>} keys */
  const item = (keys) => {
    const lines = Object.entries(keys).map(([key, value]) => `${key}: ${flowText(value)}`);
    return `- ${lines.join("\n  ")}\n`;
  };
  const tie = entry.game ? { game: entry.game } : {};
  const parts = Object.entries({ collect, stats }).map(([key, value]) => (value ? item({ [key]: value, ...tie }) : ""));
  return `# ${heading}\n${item(entry)}${parts.join("")}`;
}
