// The globals of browsers and of Node.js that bots are written with.

// Returns a deep copy of plain data. `copies` holds those made so far, so that cycles are kept.
function copyOf(value, copies) {
  if (typeof value === "function" || typeof value === "symbol") {
    throw new TypeError(`structuredClone cannot copy a ${typeof value}`);
  }
  if (typeof value !== "object" || value === null) return value;
  if (copies.has(value)) return copies.get(value);

  const remember = (copy) => {
    copies.set(value, copy);
    return copy;
  };
  if (value instanceof RealDate) return remember(new RealDate(value.getTime()));
  if (value instanceof RegExp) return remember(new RegExp(value));
  if (value instanceof Error) return remember(new value.constructor(value.message));
  if (value instanceof ArrayBuffer) return remember(value.slice(0));
  if (ArrayBuffer.isView(value)) {
    const buffer = copyOf(value.buffer, copies);
    const length = value.length ?? value.byteLength;
    return remember(new value.constructor(buffer, value.byteOffset, length));
  }
  if (value instanceof Map) {
    const map = remember(new Map());
    for (const [key, item] of value) map.set(copyOf(key, copies), copyOf(item, copies));
    return map;
  }
  if (value instanceof Set) {
    const set = remember(new Set());
    for (const item of value) set.add(copyOf(item, copies));
    return set;
  }
  const copy = remember(isArray(value) ? new Array(value.length) : {});
  for (const key of Object.keys(value)) copy[key] = copyOf(value[key], copies);
  return copy;
}

const nodeModule = { exports: {} };

// A script that asks whether a name exists has another way without it, and may take the answer to
// mean a whole browser or Node.js. So it is not given that name.
function addGlobalsFor(source) {
  const groups = [
    { window: globalThis, self: globalThis },
    { module: nodeModule, exports: nodeModule.exports },
    { structuredClone: (value) => copyOf(value, new Map()) },
  ];
  for (const group of groups) {
    const names = Object.keys(group).join("|");
    const asks = new RegExp(`(typeof[\\s(]*|globalThis\\??\\.)(${names})\\b`);
    if (asks.test(source)) continue;
    for (const [name, value] of Object.entries(group)) {
      // A variable of the script's own must start as undefined.
      if (!new RegExp(`\\bvar\\s+${name}\\b`).test(source)) globalThis[name] = value;
    }
  }
}
