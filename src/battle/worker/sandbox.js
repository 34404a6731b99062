// Runs before each script, in the script's own runtime. It sets up the globals that a bot may use, and
// returns the functions through which Rust calls the hooks. Arguments are built here because an object
// literal is much cheaper than setting properties from outside, and every call gets fresh objects.
(host) => {
  "use strict";
  const { isArray } = Array, { stringify } = JSON, evaluate = eval;
  const AsyncFunction = (async () => {}).constructor;
  const HOOKS = ["onGameStart", "onRoundStart", "onTurnStart", "onTurnEnd", "onRoundEnd", "onGameEnd"];

  // Chance and time come from the seed. The clock moves whenever it is read, so a loop that waits ends.
  Math.random = host.random;
  const EPOCH = Date.UTC(2020, 0, 1);
  let ticks = 0;
  const RealDate = Date, now = () => EPOCH + ticks++;
  globalThis.Date = function Date(...parts) {
    if (!new.target) return new RealDate(now()).toString();
    return Reflect.construct(RealDate, parts.length ? parts : [now()], new.target);
  };
  Object.assign(Date, { now, parse: RealDate.parse, UTC: RealDate.UTC, prototype: RealDate.prototype });
  RealDate.prototype.constructor = Date;
  Object.defineProperty(globalThis, "performance", { value: { now: () => ticks++, timeOrigin: EPOCH }, writable: true });

  // JSON would show both undefined and NaN as null, and they are often the bug.
  const spelt = (_, value) => (value === undefined || (typeof value === "number" && !isFinite(value)) ? String(value) : value);
  const inspect = (value) => {
    try {
      const isData = typeof value === "object" && !(value instanceof Error || value instanceof Promise);
      return (isData ? stringify(value instanceof Set || value instanceof Map ? [...value] : value, spelt) : null) ?? String(value);
    } catch {
      return Object.prototype.toString.call(value);
    }
  };
  // An array may claim billions of elements, so only its start is looked at.
  const brief = (value, depth = 0) => {
    if (!isArray(value)) return (typeof value === "string" ? `"${value.slice(0, 60)}"` : inspect(value)).slice(0, 80);
    if (depth > 1) return "[...]";
    const start = Array.from({ length: Math.min(value.length, 4) }, (_, index) => brief(value[index], depth + 1));
    return `[${start.join(", ")}${value.length > 4 ? ", ..." : ""}]`;
  };

  let wantsLog = host.keepsLog;
  const printLog = (globalThis.printLog = (first, ...rest) => {
    // It is worked out even when nobody reads it, so that a game goes the same way with or without a log.
    const text = typeof first === "string" && rest.length === 0 ? first : [first, ...rest].map(inspect).join(" ");
    if (wantsLog) wantsLog = host.log(text.slice(0, host.longestLine));
  });
  globalThis.console = { assert: (isTrue, ...parts) => { if (!isTrue) printLog("Assertion failed:", ...parts); } };
  for (const name of ["log", "info", "warn", "error", "debug", "trace", "dir", "table", "group", "groupCollapsed"]) console[name] = printLog;
  for (const name of ["groupEnd", "time", "timeLog", "timeEnd", "count", "countReset", "clear"]) console[name] = () => {};

  // `let`, `const` and `class` make no property of the global object, so names are looked up by evaluating them.
  const named = (name) => { try { return evaluate(name); } catch { return undefined; } };
  const isClass = (value) => typeof value === "function" && /^class\b/.test(Function.prototype.toString.call(value));
  const hooksOf = (type) => HOOKS.filter((hook) => hook in type.prototype || new RegExp(`\\b${hook}\\s*=`).test(type)).length;
  const rank = (type) => (type.name === host.anonymous ? 100 : /^Player[12]?$/.test(type.name) && hooksOf(type) ? 50 : hooksOf(type));
  let bot;

  function findBot(source, lastValue) {
    const names = source.matchAll(/\bclass\s+([\w$\x80-\uffff]+)|\b(?:const|let|var)\s+([\w$\x80-\uffff]+)\s*=\s*class\b/g);
    const classes = [...new Set(Array.from(names, (match) => match[1] ?? match[2]))].slice(0, 200).map(named).concat([lastValue]).filter(isClass);
    const leaves = classes.filter((type) => !classes.some((other) => other.prototype instanceof type));
    const best = leaves.reduce((best, type) => (rank(type) > rank(best) ? type : best), leaves[0]);
    const functions = HOOKS.filter((hook) => typeof named(hook) === "function");
    if (best && (!functions.length || rank(best) >= 50)) return new best();
    if (!functions.length) return undefined;
    // A bot may replace its own hook in mid-game, so each is looked up when it is called.
    const live = (name) => [name, { get: evaluate(`() => (typeof ${name} === "undefined" ? undefined : ${name})`) }];
    const globals = Object.defineProperties({}, Object.fromEntries([...HOOKS, "player_name"].map(live)));
    const bound = (hook) => [hook, (...parts) => globals[hook]?.apply(globalThis, parts)];
    return Object.defineProperty(Object.fromEntries(functions.map(bound)), "player_name", {
      get: () => globals.player_name,
      set: (name) => { try { evaluate(`player_name = ${stringify(name)}`); } catch {} },
    });
  }

  const part = (value) => (isArray(value) && value.length === 1 ? value[0] : value);
  const axis = (value) => (typeof value === "number" ? value : /^[012]$/.test(typeof value === "string" ? value : "") ? +value : NaN);
  function cell(value) {
    if (isArray(value)) {
      let row = value[0], col = value[1];
      if (typeof row !== "number" || typeof col !== "number") (row = axis(part(row))), (col = axis(part(col)));
      if ((row === 0 || row === 1 || row === 2) && (col === 0 || col === 1 || col === 2)) return row * 3 + col;
    }
    const isMeant = !host.keepsLog || value == null || (isArray(value) && Number.isInteger(value[0]) && Number.isInteger(value[1]));
    if (!isMeant) host.doubt(brief(value));
    return 9;
  }
  const pair = (index) => (index < 9 ? [(index / 3) | 0, index % 3] : null);

  let returned;
  function number(value) {
    returned = value;
    if (typeof value === "number") return Number.isInteger(value) ? String(value).padStart(3, "0") : "";
    if (!isArray(value) || value.length !== 3) return typeof value === "string" ? value.slice(0, 4) : "";
    const digits = [0, 1, 2].map((place) => part(value[place]));
    return digits.every((digit) => typeof digit !== "object" && String(digit).length === 1) ? digits.join("") : "";
  }

  // The engine forgets an object layout with the last object that has it, and would build these again
  // for every call, a key at a time. One object with each start of each list keeps them known.
  const layouts = ["inning is_offence ball_count score runner", "is_offence choice result ball_count score runner", "s b o", "me op"]
    .map((keys) => keys.split(" ").map((key) => [key, 0]))
    .flatMap((entries) => [[], ...entries].map((_, count) => Object.fromEntries(entries.slice(0, count))));

  let seatName;
  return {
    layouts,
    load(source, lastValue, fallback) {
      if (!(bot = findBot(source, lastValue))) return false;
      if (bot.player_name == null || bot.player_name === "_will be replaced_") Reflect.set(bot, "player_name", (seatName = fallback));
      return true;
    },
    name: () => (bot.player_name == null || bot.player_name === seatName || bot.player_name === "_will be replaced_" ? "" : inspect(bot.player_name).slice(0, 200)),
    has: (hook) => typeof bot[hook] === "function",
    isAsync: (hook) => bot[hook] instanceof AsyncFunction || named(hook) instanceof AsyncFunction,
    returned: () => brief(returned),
    explain: (error) => [inspect(error).slice(0, 500), error instanceof Error ? String(error.stack).slice(0, 5000) : ""],

    gameStart() { bot.onGameStart?.(); },
    roundStart() { bot.onRoundStart?.(); },
    aim: (inning, is_offence, s, b, o, runner, me, op) =>
      cell(bot.onTurnStart?.({ inning, is_offence, ball_count: { s, b, o }, score: { me, op }, runner })),
    pitched(mine, theirs, result, is_offence, s, b, o, runner, me, op) {
      bot.onTurnEnd?.({ is_offence, choice: { me: pair(mine), op: pair(theirs) }, result, ball_count: { s, b, o }, score: { me, op }, runner });
    },
    zoneRoundEnd(win, wincnt, losecnt, me, op) { bot.onRoundEnd?.({ win, score: { me, op }, wincnt, losecnt }); },
    secret: () => number(bot.onRoundStart?.()),
    guess: () => number(bot.onTurnStart?.()),
    guessed(strikes, balls, opponentchoice) { bot.onTurnEnd?.({ result: [strikes, balls], opponentchoice }); },
    digitsRoundEnd(win, wincnt, losecnt, opponent_number) { bot.onRoundEnd?.({ win, wincnt, losecnt, opponent_number }); },
    gameEnd(win) { bot.onGameEnd?.({ win }); },
  };
}
