// The globals through which a script prints: `printLog` and `console`.

const { keepsLog, longestLine } = natives;
let isLogOpen = keepsLog;

// The text is worked out even when nobody reads it. That can run the script's own code, and a
// game must go the same way with or without a log.
const printLog = (first, ...rest) => {
  const isOneString = typeof first === "string" && rest.length === 0;
  const text = isOneString ? first : [first, ...rest].map(describe).join(" ");
  if (isLogOpen) isLogOpen = natives.log(text.slice(0, longestLine));
};
globalThis.printLog = printLog;

const PRINTING_METHODS = [
  "log", "info", "warn", "error", "debug", "trace", "dir", "table", "group", "groupCollapsed",
];
const SILENT_METHODS = ["groupEnd", "time", "timeLog", "timeEnd", "count", "countReset", "clear"];
globalThis.console = {
  assert(isTrue, ...parts) {
    if (!isTrue) printLog("Assertion failed:", ...parts);
  },
};
for (const name of PRINTING_METHODS) console[name] = printLog;
for (const name of SILENT_METHODS) console[name] = () => {};
