// A result, as the YAML entry that goes in the log.
"use strict";
function entryText(heading, fields) {
  const clean = (text) => text.toWellFormed().replace(/[^\P{Cc}\n]|[\u2028\u2029\ufffe\uffff]/gu, " ");
  // JSON's quoting is YAML's too.
  const scalar = (value) => (/^(-?\d+|\p{L}([\p{L}\d '!_-]*[\p{L}\d!])?)$/u.test(value) ? value : JSON.stringify(clean(value)));
  const flow = (value) => {
    if (Array.isArray(value)) return `[${value.map(flow).join(", ")}]`;
    if (value instanceof Map) return `{${[...value].map(([key, inner]) => `${scalar(key)}: ${flow(inner)}`).join(", ")}}`;
    return scalar(String(value));
  };
  const lines = Object.entries(fields)
    .filter(([, value]) => value === 0 || (value && value.length !== 0 && value.size !== 0))
    .map(([key, value]) =>
      value instanceof Map
        ? `${key}:${[...value].map(([name, inner]) => `\n    ${scalar(name)}: ${flow(inner)}`).join("")}`
        : `${key}: ${flow(value)}`);
  return `# ${heading}\n- ${lines.join("\n  ")}\n`;
}
