// Finds the boards that a text has in nested lists and objects.
import type { CellTable } from "../cell-table.js";
import { damaged } from "../refusals.js";
import { stateOf } from "../state/fields.js";
import type { GameState } from "../state/game-state.js";
import { gridsOfSquares } from "../state/square-objects.js";
import { isRow, tableOfItem } from "./array-tables.js";
import { type BracketList, findLists } from "./brackets.js";

/** One grid, or an object that may spread a game over several keys. */
export type ArrayBoard = CellTable | GameState;

/** The boards in a list, at any depth. */
function boardsIn(list: BracketList): ArrayBoard[] {
  const grids = gridsOfSquares(["", list]);
  if (grids.length > 0) return [{ grids, lists: [], speaksOfRows: false }];
  const board = tableOfItem(list) ?? stateOf(list);
  return board ? [board] : list.items.flatMap((item) => (typeof item === "string" ? [] : boardsIn(item)));
}

/** The boards that a text has in brackets, and the text without them. */
export function findArrays(text: string): { boards: ArrayBoard[]; rest: string } {
  const lists = findLists(text);
  const boards: ArrayBoard[] = [];
  let rest = "";
  let end = 0;
  for (const list of lists) {
    // Lists that are one row each are left to be read as lines.
    const found = isRow(list) && (lists.length > 1 || /\],?\s*\n\s*\[/.test(text)) ? [] : boardsIn(list);
    if (found.length === 0) continue;
    for (const board of found) boards.push(board);
    // The line ends of an array stay, so that the other lines keep their numbers.
    rest += text.slice(end, list.first) + text.slice(list.first, list.end).replace(/[^\n]+/g, "");
    end = list.end;
  }
  rest += text.slice(end);
  // The rows of an object that has lost its beginning would be read without its size and total.
  if (boards.length > 0 && !rest.includes("{") && rest.includes("}") && /"\s*:/.test(rest))
    throw damaged("json", "The JSON cannot be read: it closes a brace that was never opened.");
  return { boards, rest };
}
