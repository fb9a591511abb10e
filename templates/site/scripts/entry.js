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
  const lines = Object.entries(entry).map(([key, value]) => `${key}: ${flowText(value)}`);
  const parts = Object.entries({ collect, stats }).filter(([, value]) => value);
  return `# ${heading}\n- ${lines.join("\n  ")}\n${parts.map(([key, value]) => `- ${key}: ${flowText(value)}\n`).join("")}`;
}
