/** From a screenshot to a board or a game. */

import { request } from "../app/requests.js";
import { deleteRecord, recall, saveBrought } from "../app/saving.js";
import { set, state } from "../app/store.js";
import { BackendError } from "../engine/index.js";
import { cellsOf, isComplete, newId, regionAt } from "../game/board.js";
import { boardOf, placementKeys } from "../game/puzzle.js";
import { capitalized, today } from "../game/words.js";
import { editor } from "../screens/edit/state.js";
import { check } from "../screens/play/coach.js";
import { fetchDay, knownPuzzles } from "../sources/days.js";
import { openBoard, resume } from "../sources/open.js";
import { blobOf, dataUrlOf, writePicture } from "../storage/pictures.js";
import { isBegun } from "../storage/records.js";
import { readDays } from "../storage/saves.js";
import { urlsOf } from "./pictures.js";
import { presentAmongSaved } from "./saved.js";

/** @import {Mark, Scanned} from "../engine/api.js" */
/** @import {Ask} from "../engine/operations.js" */
/** @import {Board, Doubt} from "../game/types.js" */

/** How long a finished reading waits for today's puzzles, which may not come at all. */
const DAY_WAIT_MS = 4000;
const MOST_PICTURES = 4;
const BY_ITSELF =
  "That picture holds a whole puzzle, so it was read by itself. The earlier reading is in Saved boards.";
/** A picture is compared with the days among this many of the latest boards. */
const BOARDS_COMPARED = 300;

/** @param {Board} board */
const isPartial = (board) => Boolean(board.doubts?.some(({ partial }) => partial));

/**
 * A picture of only the board, or only the tray, is still read. What it lacks becomes its first doubt.
 * @param {Ask} ask @param {Blob[]} files @returns {Promise<{reading: Scanned, lack?: Doubt}>}
 */
async function read(ask, files) {
  try {
    return { reading: await ask("scan", files.length > 1 ? files : files[0]) };
  } catch (error) {
    if (!(error instanceof BackendError) || !error.reply.reading) throw error;
    const template = capitalized(error.message).replace(/\.?$/, ".");
    return {
      reading: /** @type {Scanned} */ (error.reply.reading),
      lack: { template, parts: [template], cells: [], region: null, domino: null, partial: true },
    };
  }
}

/**
 * The board in the pictures: a published puzzle if it matches one, with that one's name, rules and tray.
 * @param {Ask} ask @param {Blob[]} files @param {string[]} keys under which the files are stored
 * @returns {Promise<Board>}
 */
async function boardIn(ask, files, keys) {
  /** @type {(marks?: readonly Mark[]) => Doubt[]} */
  const doubtsOf = (marks = []) =>
    marks.map(({ view, ...mark }) => ({
      ...mark,
      ...(view && { view: { ...view, picture: keys[view.picture] } }),
    }));
  const fetching = !state.supplied || readDays().has(today()) || fetchDay(ask, today()).catch(() => {});
  const { reading, lack } = await read(ask, files);
  await Promise.race([fetching, new Promise((resolve) => setTimeout(resolve, DAY_WAIT_MS))]);
  await recall({ latest: BOARDS_COMPARED });
  const puzzles = knownPuzzles();
  const { reading: matched, marks } = await ask("match", { reading, puzzles }).catch((error) => {
    if (!(error instanceof BackendError)) throw error;
    return { reading: null, marks: undefined };
  });
  if (!matched) {
    const doubts = [...(lack ? [lack] : []), ...doubtsOf(marks ?? reading.marks)];
    const board = { ...boardOf(reading), name: "From your picture", doubts };
    return reading.regions.length ? board : { ...board, rows: 6, columns: 6 };
  }
  const { constructors } = puzzles.find(({ name }) => name === matched.match) ?? {};
  return {
    ...boardOf({ ...matched, name: matched.match, constructors }),
    stock: true,
    doubts: doubtsOf(matched.marks),
  };
}

/**
 * Completes a board that was read from part of a game with the reading of all its pictures. Its regions stay,
 * since the player may have corrected them.
 * @param {Board} half @param {Board} whole @returns {Board}
 */
function completed(half, whole) {
  const ofTray = (/** @type {Doubt} */ { partial, about }) => partial || (about ?? "board") !== "board";
  const doubts = [
    ...(whole.doubts ?? []).filter((doubt) => ofTray(doubt) || doubt.unsolvable),
    ...(half.doubts ?? []).filter((doubt) => !ofTray(doubt) && !doubt.unsolvable),
  ];
  const laid = whole.laid.map((spot) => (spot?.every((cell) => regionAt(half, cell)) ? spot : null));
  return { ...half, dominoes: whole.dominoes, laid, doubts, pictures: whole.pictures };
}

/**
 * Reads the open board's pictures again with new ones, which show only a part of the game.
 * @param {Ask} ask @param {Board} half @param {Board} part the reading of the new pictures alone
 * @param {Blob[]} files @param {string[]} keys @returns {Promise<Board>}
 */
async function together(ask, half, part, files, keys) {
  const earlier = (half.pictures ?? []).slice(0, Math.max(1, MOST_PICTURES - files.length));
  const blobs = (await urlsOf(earlier)).map(blobOf);
  // Of two pictures that show as much of the board, the scanner reads the first.
  const isNewBoard = cellsOf(part).length >= cellsOf(half).length;
  const pictures = isNewBoard ? [...keys, ...earlier] : [...earlier, ...keys];
  const all = isNewBoard ? [...files, ...blobs] : [...blobs, ...files];
  const whole = { ...(await boardIn(ask, all, pictures)), pictures };
  return whole.stock || isNewBoard ? { ...whole, id: half.id } : completed(half, whole);
}

/** @param {Board} board */
function present(board) {
  if (board.stock || isBegun(board) || board.doubts?.length) resume(board);
  else openBoard(board, "edit");
  if (!isComplete(board) && board.regions.length) editor.set({ section: "dominoes" });
  if (state.screen === "play") check();
}

/** @param {Blob[]} files @param {boolean} [adding] to the board that is open */
export function openPictures(files, adding = false) {
  return request("Reading the picture…", async (ask) => {
    const half = state.board;
    const urls = await Promise.all(files.map(dataUrlOf));
    const keys = files.map(newId);
    /** @type {Board} */
    let board = { ...(await boardIn(ask, files, keys)), pictures: keys };
    // A tray alone, or a board alone after a tray, can only be meant for the half that is open.
    const isOtherHalf = isPartial(half) && !half.regions.length !== !board.regions.length;
    if (isPartial(board) && (adding || isOtherHalf)) board = await together(ask, half, board, files, keys);
    keys.forEach((key, at) => writePicture(key, urls[at]));
    const joined = board.id === half.id;
    if (joined && !board.stock) {
      present(board);
      saveBrought(placementKeys(board));
    } else await presentAmongSaved(board, present);
    if (joined && state.board.id !== half.id) deleteRecord(half.id);
    else if (adding && state.board.id !== half.id && !state.notice) set({ notice: { text: BY_ITSELF } });
  });
}
