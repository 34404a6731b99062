// A digits battle bot. Try it with:
//   dugout bots check digits "My bot"
//   dugout battle digits "My bot" level1 --games 100
//
// Each player hides three different digits, then both guess at once. A right digit in the right place is
// a strike, and in another place a ball. The first to three strikes wins the round; if both get there
// together, the larger secret does. printLog(text) writes to the log pane.
const player_name = "My bot";

const NUMBERS = Array.from({ length: 1000 }, (_, n) => String(n).padStart(3, "0"))
  .filter((number) => new Set(number).size === 3);
const pick = (list) => list[Math.floor(Math.random() * list.length)];

function mark(secret, guess) {
  let strikes = 0, balls = 0;
  for (let place = 0; place < 3; place++) {
    if (guess[place] === secret[place]) strikes++;
    else if (secret.includes(guess[place])) balls++;
  }
  return [strikes, balls];
}

// Variables last through all the rounds of a game.
let possible, guess;

// Return your secret: "012", 12 or [0, 1, 2].
function onRoundStart() {
  possible = NUMBERS;
  return pick(NUMBERS);
}

// Return your guess.
function onTurnStart() {
  guess = pick(possible);
  return guess;
}

// turn: { result: [strikes, balls], opponentchoice }
function onTurnEnd(turn) {
  possible = possible.filter((number) => {
    const [strikes, balls] = mark(number, guess);
    return strikes === turn.result[0] && balls === turn.result[1];
  });
  printLog(`${guess} leaves ${possible.length}`);
}

// round: { win, wincnt, losecnt, opponent_number }, where win is 1, 0 or -1.
function onRoundEnd(round) {
  printLog(`It was ${round.opponent_number}. ${round.wincnt} won, ${round.losecnt} lost`);
}
