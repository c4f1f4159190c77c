/** Version 1 kept the open board, a list of games and a list of drafts, and one board could be in all three. */

import { isBlank } from "../game/board.js";
import { positionKey } from "../game/puzzle.js";
import { attempt, parseIfValid } from "./local.js";
import { editedName } from "./records.js";
import { addEntries, writeSettings } from "./saves.js";
import { isBoard, isCount, isSettings } from "./shapes.js";

/** @import {Board} from "../game/types.js" */

const KEYS = ["board", "games", "drafts", "settings"].map((name) => `pips.v1.${name}`);

/** Moves its saves to the present shape. The old keys go only once the new ones are written. */
export function migrate() {
  const texts = KEYS.map((key) => attempt(() => localStorage.getItem(key)));
  if (!texts.some(Boolean)) return;
  /** @type {(text: string | null | undefined) => any[]} */
  const listIn = (text) => parseIfValid(text, Array.isArray) ?? [];
  /** @type {{board: Board, seconds: number, done: boolean}[]} */
  const games = listIn(texts[1]).filter((game) =>
    attempt(() => isBoard(game.board) && isCount(game.seconds)),
  );
  // The open board is the latest copy of itself, and a draft is later than its game.
  /** @type {Board[]} */
  const copies = [
    parseIfValid(texts[0], isBoard),
    ...listIn(texts[2]),
    ...games.map(({ board }) => board),
  ].filter((board) => attempt(() => isBoard(board) && !isBlank(board)));
  const boards = copies.filter((board, at) => copies.findIndex(({ id }) => id === board.id) === at);
  const now = Date.now();
  const entries = boards.map((board, age) => {
    const game = games.find((each) => each.board.id === board.id);
    const win = game?.done ? { position: positionKey(game.board), seconds: game.seconds } : undefined;
    const name = board.stock === false ? editedName(board.name) : board.name;
    return {
      record: { revision: 1, changed: Math.max(0, now - age), board: { ...board, name }, win },
      clock: game && { rounds: [game.seconds], ticked: 0 },
    };
  });
  const settings = parseIfValid(texts[3], isSettings);
  if (settings) writeSettings(settings);
  if (addEntries(entries).saved) KEYS.forEach((key) => localStorage.removeItem(key));
}
