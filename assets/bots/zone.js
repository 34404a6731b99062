// A zone battle bot. Try it with:
//   dugout bots check zone "My bot"
//   dugout battle zone "My bot" level1 --games 100
//
// Both players pick a cell [row, col] of a 3x3 zone at once. If the pitch stays in the zone, the same
// cell is a home run, the same row a single, and anything else a strike. A pitch drifts out 5 times in 9
// from a corner, 1 in 3 from a side, and never from the centre: then a swing is a strike, and waiting
// earns a ball. Any hook may be left out. printLog(text) writes to the log pane.
class Player {
  player_name = "My bot";

  // Once a game. What you keep on `this` lasts through all its rounds.
  onGameStart() {
    this.pitchedAt = Array(9).fill(0);
  }

  // data: { inning, is_offence, ball_count: { s, b, o }, score: { me, op }, runner }
  // Return [row, col], or null for a deliberate ball or no swing.
  onTurnStart(data) {
    if (!data.is_offence) {
      // One more ball would be a walk, and the centre never drifts.
      if (data.ball_count.b === 3) return [1, 1];
      return [Math.floor(Math.random() * 3), Math.floor(Math.random() * 3)];
    }
    if (data.ball_count.s < 2) return null;
    const favourite = this.pitchedAt.indexOf(Math.max(...this.pitchedAt));
    return [Math.floor(favourite / 3), favourite % 3];
  }

  // turn: { is_offence, choice: { me, op }, result, ball_count, score, runner }
  // result is 0 for a strike, 1 a ball, 2 a single and 3 a home run. A choice may be null.
  onTurnEnd(turn) {
    if (turn.is_offence && turn.choice.op) {
      const [row, col] = turn.choice.op;
      this.pitchedAt[row * 3 + col] += 1;
    }
    if (turn.is_offence && turn.result === 3) printLog(`Gone! ${turn.score.me} to ${turn.score.op}`);
  }

  // round: { win, score: { me, op }, wincnt, losecnt }, where win is 1, 0 or -1.
  onRoundEnd(round) {
    printLog(`${round.wincnt} won, ${round.losecnt} lost`);
  }
}
