// The functions through which Rust calls the bot.
//
// The hooks' arguments are built here because an object literal is much cheaper than setting
// properties from Rust, and every call gets fresh objects.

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

const api = {
  layouts,
  addGlobalsFor,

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
    bot.onGameEnd?.(given({ win }));
  },

  // Zone.

  roundStart() {
    bot.onRoundStart?.();
  },

  aim(inning, is_offence, s, b, o, runner, me, op) {
    return toCell(
      bot.onTurnStart?.(given({
        inning,
        is_offence,
        ball_count: { s, b, o },
        score: { me, op },
        runner,
      })),
    );
  },

  pitched(ownCell, opponentCell, result, is_offence, s, b, o, runner, me, op) {
    bot.onTurnEnd?.(given({
      is_offence,
      choice: { me: fromCell(ownCell), op: fromCell(opponentCell) },
      result,
      ball_count: { s, b, o },
      score: { me, op },
      runner,
    }));
  },

  zoneRoundEnd(win, wincnt, losecnt, me, op) {
    bot.onRoundEnd?.(given({ win, score: { me, op }, wincnt, losecnt }));
  },

  // Digits.

  secret() {
    return toDigits(bot.onRoundStart?.());
  },

  guess() {
    return toDigits(bot.onTurnStart?.());
  },

  guessed(strikes, balls, opponentchoice) {
    bot.onTurnEnd?.(given({ result: [strikes, balls], opponentchoice }));
  },

  digitsRoundEnd(win, wincnt, losecnt, opponent_number) {
    bot.onRoundEnd?.(given({ win, wincnt, losecnt, opponent_number }));
  },
};
