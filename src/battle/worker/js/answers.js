// Cells, secrets and guesses, between the forms that a script uses and those that Rust uses.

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
