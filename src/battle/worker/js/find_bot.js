// Finding the bot in a script that has run. It may be a class, a set of plain functions, or an export.

const HOOKS = [
  "onGameStart", "onRoundStart", "onTurnStart", "onTurnEnd", "onRoundEnd", "onGameEnd",
];

// Returns the value of a name at the top of the script. `let`, `const` and `class` make no
// property of the global object, so the name is evaluated.
function lookUp(name) {
  try {
    return evaluateGlobally(name);
  } catch {
    return undefined;
  }
}

function isClass(value) {
  return typeof value === "function" && /^class\b/.test(Function.prototype.toString.call(value));
}

// Returns the classes at the top of the script. The source only suggests names to look up, so a
// match in a comment does no harm.
function findClasses(source, lastValue) {
  const MOST_NAMES = 200;
  // It matches `class Name` and `const Name = class`.
  const DECLARATION =
    /\bclass\s+([\w$\x80-\uffff]+)|\b(?:const|let|var)\s+([\w$\x80-\uffff]+)\s*=\s*class\b/g;
  const names = Array.from(source.matchAll(DECLARATION), (match) => match[1] ?? match[2]);
  const values = [...new Set(names)].slice(0, MOST_NAMES).map(lookUp);
  return [...values, lastValue].filter(isClass);
}

// Returns how many hooks a class has, as methods or as fields.
function countHooks(type) {
  const isField = (hook) => new RegExp(`\\b${hook}\\s*=`).test(type);
  return HOOKS.filter((hook) => hook in type.prototype || isField(hook)).length;
}

const RANK_OF_UNNAMED = 100;
const RANK_OF_PLAYER = 50;

// Returns how likely a class is to be the bot. The one that was written without a name comes
// first, then one called Player that has a hook, and then the others by their number of hooks.
function rank(type) {
  if (type.name === natives.unnamedClass) return RANK_OF_UNNAMED;
  const hookCount = countHooks(type);
  return hookCount > 0 && /^Player[12]?$/.test(type.name) ? RANK_OF_PLAYER : hookCount;
}

// Returns the first class of the highest rank, among those that no other class extends.
function likeliestClass(classes) {
  let best;
  for (const type of classes) {
    const isExtended = classes.some((other) => other.prototype instanceof type);
    if (!isExtended && (best === undefined || rank(type) > rank(best))) best = type;
  }
  return best;
}

// Returns a bot whose `hooks` and name are the script's own globals. A script may replace a hook
// in mid-game, so each is looked up when it is called.
function botOfGlobals(hooks) {
  const globals = {};
  for (const name of [...HOOKS, "player_name"]) {
    const get = evaluateGlobally(`() => (typeof ${name} === "undefined" ? undefined : ${name})`);
    Object.defineProperty(globals, name, { get });
  }

  const bot = {};
  for (const hook of hooks) {
    bot[hook] = (...parts) => globals[hook]?.apply(globalThis, parts);
  }
  return Object.defineProperty(bot, "player_name", {
    get: () => globals.player_name,
    set: (name) => {
      try {
        evaluateGlobally(`player_name = ${stringify(name)}`);
      } catch {
        // The script has made it a constant.
      }
    },
  });
}

// Returns the object whose methods are the hooks, or undefined if the script has none.
function findBot(source, lastValue) {
  const exported = lookUp("exported$") ?? nodeModule.exports?.default ?? nodeModule.exports;
  if (typeof exported === "function" && exported.prototype && countHooks(exported) > 0) {
    return new exported();
  }
  const globalHooks = HOOKS.filter((hook) => typeof lookUp(hook) === "function");
  // An export of plain functions may leave out some of them, or the name.
  const exportsHooks = HOOKS.some((hook) => typeof exported?.[hook] === "function");
  if (exportsHooks && globalHooks.length === 0) return exported;

  const BotClass = likeliestClass(findClasses(source, lastValue));
  // Beside hooks that are plain functions, a class is a helper unless its name says otherwise.
  if (BotClass && (globalHooks.length === 0 || rank(BotClass) >= RANK_OF_PLAYER)) {
    return new BotClass();
  }
  return globalHooks.length > 0 ? botOfGlobals(globalHooks) : undefined;
}

// Returns whether a bot's name is missing, or is the placeholder that starter scripts have.
function lacksName(bot) {
  return bot.player_name == null || bot.player_name === "_will be replaced_";
}
