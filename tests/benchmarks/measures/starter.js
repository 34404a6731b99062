class {
    onTurnStart(data) {
        const [row, col] = [Math.floor(Math.random() * 4), Math.floor(Math.random() * 4)];
        printLog(this.player_name + ' offence: ' + data.is_offence + ', choice: [' + row + ', ' + col + ']');
        return [row, col];
    }
    onTurnEnd(turn) {
        printLog(this.player_name + ' offence: ' + turn.is_offence + ', ' + JSON.stringify(turn.choice) + ', ' + turn.result);
    }
}
