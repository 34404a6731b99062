// This function runs before each script, in the script's own runtime. It sets up the globals that a
// bot may use, and returns the functions through which Rust calls the bot. `natives` comes from
// natives.rs.
//
// The hooks' arguments are built here because an object literal is much cheaper than setting
// properties from Rust, and every call gets fresh objects.
(natives) => {
  "use strict";

  const { keepsLog, longestLine, unnamedClass } = natives;
  // These are taken before the script runs, since it may replace them.
  const { isArray } = Array;
  const { stringify } = JSON;
  // Under another name, `eval` runs in the global scope and cannot see this function's variables.
  const evaluateGlobally = eval;

  const AsyncFunction = (async () => {}).constructor;
  const HOOKS = [
    "onGameStart", "onRoundStart", "onTurnStart", "onTurnEnd", "onRoundEnd", "onGameEnd",
  ];

  // ---- Chance and time ----

  // Both are the same whenever a seed is played. The clock moves whenever it is read, so that a
  // loop which waits for it ends.
  Math.random = natives.random;

  const EPOCH = Date.UTC(2020, 0, 1);
  const RealDate = Date;
  let ticks = 0;
  const now = () => EPOCH + ticks++;

  globalThis.Date = function Date(...parts) {
    if (!new.target) return new RealDate(now()).toString();
    return Reflect.construct(RealDate, parts.length > 0 ? parts : [now()], new.target);
  };
  Date.now = now;
  Date.parse = RealDate.parse;
  Date.UTC = RealDate.UTC;
  Date.prototype = RealDate.prototype;
  RealDate.prototype.constructor = Date;

  Object.defineProperty(globalThis, "performance", {
    value: { now: () => ticks++, timeOrigin: EPOCH },
    writable: true,
  });

  // ---- Values as text ----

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

  // ---- The log ----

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

  // ---- Finding the bot ----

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
    if (type.name === unnamedClass) return RANK_OF_UNNAMED;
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
    const BotClass = likeliestClass(findClasses(source, lastValue));
    const globalHooks = HOOKS.filter((hook) => typeof lookUp(hook) === "function");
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

  // ---- Reading what a hook returns ----

  // Cells are numbered from 0 by rows, and this number stands for none.
  const NO_CELL = 9;

  // Returns the item of an array of one, such as `splice` gives. Any other value is left as it is.
  function unwrap(value) {
    return isArray(value) && value.length === 1 ? value[0] : value;
  }

  // Returns a row or a column as a number. It may have been given as a string.
  function toCoordinate(value) {
    if (typeof value === "number") return value;
    return value === "0" || value === "1" || value === "2" ? +value : NaN;
  }

  // Returns the number of the cell that `[row, column]` names.
  function toCell(value) {
    if (isArray(value)) {
      let row = value[0];
      let column = value[1];
      if (typeof row !== "number" || typeof column !== "number") {
        row = toCoordinate(unwrap(row));
        column = toCoordinate(unwrap(column));
      }
      if ((row === 0 || row === 1 || row === 2) && (column === 0 || column === 1 || column === 2)) {
        return row * 3 + column;
      }
    }
    // Returning nothing, or whole numbers outside the zone, is the proper way to choose no cell.
    if (keepsLog && value != null) {
      const isMeant = isArray(value) && Number.isInteger(value[0]) && Number.isInteger(value[1]);
      if (!isMeant) natives.warnNotACell(describeBriefly(value));
    }
    return NO_CELL;
  }

  // Returns the `[row, column]` of a cell's number, or null for no cell.
  function fromCell(cell) {
    return cell < NO_CELL ? [(cell / 3) | 0, cell % 3] : null;
  }

  // The last secret or guess as the hook returned it, to be quoted if it proves invalid.
  let lastNumber;

  // Returns a secret or a guess as text for Rust to judge. 12, "012" and [0, 1, 2] are all "012".
  function toDigits(value) {
    lastNumber = value;
    if (typeof value === "number") {
      return Number.isInteger(value) ? String(value).padStart(3, "0") : "";
    }
    // Four characters are enough to show that there are too many.
    if (typeof value === "string") return value.slice(0, 4);
    if (!isArray(value) || value.length !== 3) return "";

    const digits = [unwrap(value[0]), unwrap(value[1]), unwrap(value[2])];
    const isOneCharacter = (digit) => typeof digit !== "object" && String(digit).length === 1;
    return digits.every(isOneCharacter) ? digits.join("") : "";
  }

  // ---- What Rust calls ----

  // The engine forgets an object's layout with the last object that has it, and would build the
  // layouts of the hooks' arguments again for every call, a key at a time. So one object is kept
  // alive for each start of each list of keys.
  const ARGUMENT_KEYS = [
    ["inning", "is_offence", "ball_count", "score", "runner"],
    ["is_offence", "choice", "result", "ball_count", "score", "runner"],
    ["s", "b", "o"],
    ["me", "op"],
  ];
  const layouts = [];
  for (const keys of ARGUMENT_KEYS) {
    const entries = keys.map((key) => [key, 0]);
    for (let count = 0; count <= entries.length; count++) {
      layouts.push(Object.fromEntries(entries.slice(0, count)));
    }
  }

  let bot;
  // The name that the bot was given because it had none.
  let givenName;

  return {
    layouts,

    // Finds the bot in a script that has just run, and returns whether there is one.
    load(source, lastValue, defaultName) {
      bot = findBot(source, lastValue);
      if (!bot) return false;
      if (lacksName(bot)) {
        givenName = defaultName;
        // Unlike an assignment, this does not throw if the property is read-only.
        Reflect.set(bot, "player_name", defaultName);
      }
      return true;
    },

    // Returns the name that the bot has chosen for itself, or "".
    name() {
      const LONGEST_NAME = 200;
      if (lacksName(bot) || bot.player_name === givenName) return "";
      return describe(bot.player_name).slice(0, LONGEST_NAME);
    },

    has(hook) {
      return typeof bot[hook] === "function";
    },

    isAsync(hook) {
      return bot[hook] instanceof AsyncFunction || lookUp(hook) instanceof AsyncFunction;
    },

    describeLastNumber() {
      return describeBriefly(lastNumber);
    },

    describeThrown(error) {
      const LONGEST_MESSAGE = 500;
      const LONGEST_STACK = 5000;
      return {
        message: describe(error).slice(0, LONGEST_MESSAGE),
        stack: error instanceof Error ? String(error.stack).slice(0, LONGEST_STACK) : "",
      };
    },

    // The rest call the hooks. Their parameters are named as the bot is given them: `s`, `b` and
    // `o` are the strikes, balls and outs, and `me` and `op` are the two players' runs.

    gameStart() {
      bot.onGameStart?.();
    },

    gameEnd(win) {
      bot.onGameEnd?.({ win });
    },

    // Zone.

    roundStart() {
      bot.onRoundStart?.();
    },

    aim(inning, is_offence, s, b, o, runner, me, op) {
      return toCell(
        bot.onTurnStart?.({
          inning,
          is_offence,
          ball_count: { s, b, o },
          score: { me, op },
          runner,
        }),
      );
    },

    pitched(ownCell, opponentCell, result, is_offence, s, b, o, runner, me, op) {
      bot.onTurnEnd?.({
        is_offence,
        choice: { me: fromCell(ownCell), op: fromCell(opponentCell) },
        result,
        ball_count: { s, b, o },
        score: { me, op },
        runner,
      });
    },

    zoneRoundEnd(win, wincnt, losecnt, me, op) {
      bot.onRoundEnd?.({ win, score: { me, op }, wincnt, losecnt });
    },

    // Digits.

    secret() {
      return toDigits(bot.onRoundStart?.());
    },

    guess() {
      return toDigits(bot.onTurnStart?.());
    },

    guessed(strikes, balls, opponentchoice) {
      bot.onTurnEnd?.({ result: [strikes, balls], opponentchoice });
    },

    digitsRoundEnd(win, wincnt, losecnt, opponent_number) {
      bot.onRoundEnd?.({ win, wincnt, losecnt, opponent_number });
    },
  };
}
