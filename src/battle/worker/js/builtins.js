// The built-in functions that the other files keep their own hold on. They are taken before the
// script runs, since it may replace them.

const { isArray } = Array;
const { stringify } = JSON;
// Under another name, `eval` runs in the global scope and cannot see these files' variables.
const evaluateGlobally = eval;
const AsyncFunction = (async () => {}).constructor;
