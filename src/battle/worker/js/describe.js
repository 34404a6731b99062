// A script's values as text, for its log and for messages about it.

// JSON would show both undefined and NaN as null, and they are often the bug.
function spellOut(_key, value) {
  const isLostInJson = value === undefined || (typeof value === "number" && !isFinite(value));
  return isLostInJson ? String(value) : value;
}

// Returns any value as text. Data is shown as JSON.
function describe(value) {
  try {
    if (typeof value !== "object" || value instanceof Error || value instanceof Promise) {
      return String(value);
    }
    const isCollection = value instanceof Set || value instanceof Map;
    return stringify(isCollection ? [...value] : value, spellOut) ?? String(value);
  } catch {
    return Object.prototype.toString.call(value);
  }
}

// Returns a value as text that is short enough to quote in a message.
function describeBriefly(value, depth = 0) {
  const LONGEST_STRING = 60;
  const LONGEST_VALUE = 80;
  const MOST_ITEMS = 4;
  if (typeof value === "string") return `"${value.slice(0, LONGEST_STRING)}"`;
  if (!isArray(value)) return describe(value).slice(0, LONGEST_VALUE);
  if (depth > 1) return "[...]";

  // An array may claim billions of items, so only its start is looked at.
  const length = Math.min(value.length, MOST_ITEMS);
  const items = Array.from({ length }, (_, index) => describeBriefly(value[index], depth + 1));
  const rest = value.length > MOST_ITEMS ? ", ..." : "";
  return `[${items.join(", ")}${rest}]`;
}
