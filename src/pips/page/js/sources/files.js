/** Opening what the player brings: a file, pasted text or a link. */

import { isLink } from "../app/address.js";
import { dropLink, openDialog } from "../app/navigation.js";
import { showError } from "../app/notices.js";
import { request } from "../app/requests.js";
import { set } from "../app/store.js";
import { BackendError } from "../engine/index.js";
import { readDay } from "../game/day.js";
import { doubtFromFile } from "../game/doubts.js";
import { readLink } from "../game/link.js";
import { boardOf, puzzleKey } from "../game/puzzle.js";
import { capitalized } from "../game/words.js";
import { importSaves, isExport } from "../saved/backup.js";
import { openPictures } from "../scan/reading.js";
import { carriesLink } from "../share/png.js";
import { keepIfDay, knownPuzzles, openDay } from "./days.js";
import { gamesOf, openIncoming } from "./open.js";
import { sources } from "./state.js";

/** @import {Parsed} from "../engine/api.js" */
/** @import {Puzzle} from "../game/types.js" */

const HEAD_BYTES = 200;
/** Far more than a link or a day takes. */
const SMALL_BYTES = 2 ** 16;
const DAY_LINK = /^(?:https?:\/\/[^\s#]*)?#(\d{4}-\d\d-\d\d)(?:\/(easy|medium|hard))?$/i;

/** @param {Puzzle} puzzle */
export async function openPuzzle(puzzle) {
  const board = { ...boardOf(puzzle), doubts: puzzle.doubts?.map(doubtFromFile) };
  await gamesOf(board);
  const published = knownPuzzles().find(({ name }) => name === board.name);
  const stock = published && puzzleKey(boardOf(published)) === puzzleKey(board);
  await openIncoming(stock ? { ...board, stock, by: published.constructors } : board);
}

/**
 * Reads a link or a day's file without Python. Anything else, or anything odd in one of those, gives null.
 * @param {Blob | string} source @param {string} [name]
 * @returns {Promise<(Omit<Parsed, "puzzles"> & {puzzles: readonly Puzzle[]}) | null>}
 */
async function readInPage(source, name) {
  if (source instanceof Blob && source.size > SMALL_BYTES) return null;
  const text = source instanceof Blob ? await source.text() : source;
  const [, date, level] = text.trim().match(DAY_LINK) ?? [];
  if (new Date(date).toJSON()?.startsWith(date))
    return { puzzles: [], warnings: [], day: { date, level: level?.toLowerCase() ?? null } };
  const linked = readLink(text, name || "link");
  if (linked) return { puzzles: [linked], warnings: [] };
  const day = readDay(text);
  return day && { puzzles: day.puzzles, warnings: day.warnings.map((warning) => `${capitalized(warning)}.`) };
}

/** Anything that the solver's readers take. @param {Blob | string} source @param {string} [name] */
export function openText(source, name) {
  return request("Reading…", async (ask, signal) => {
    const read = await readInPage(source, name);
    signal.throwIfAborted();
    const { puzzles, warnings, day } = read ?? (await ask("parse", source, { name }));
    if (!puzzles.length && !day) throw new BackendError(warnings.join(" ") || "There is no puzzle in that.");
    dropLink();
    if (source === sources.now.pastedText) sources.set({ pastedText: "" });
    if (day) {
      sources.set({ date: day.date });
      return day.level ? openDay(day.level, day.date) : openDialog("day");
    }
    keepIfDay(puzzles);
    if (puzzles.length === 1) await openPuzzle(puzzles[0]);
    else {
      sources.set({ choices: puzzles });
      set({ dialog: "choose" });
    }
    if (warnings.length) set({ notice: { text: warnings.join(" ") } });
  });
}

/** Opens the link in the address, if there is one. */
export const openLink = () => isLink(location.hash) && openText(location.href, "Shared puzzle");

/** @param {File} file */
const isPicture = ({ type, name }) =>
  !/svg/.test(type) && (type.startsWith("image/") || /\.(png|jpe?g|webp|hei[cf]|avif)$/i.test(name));

/** Several pictures are taken for parts of one game. @param {...File} files */
export async function openFile(...files) {
  const [file] = files;
  // A folder looks like a file until it is read, and an empty slice is never read.
  const head = await (file.size > HEAD_BYTES ? file.slice(0, HEAD_BYTES) : file).text().catch(() => null);
  if (head === null) showError({ message: `“${file.name}” is a folder, or cannot be read. Choose a file.` });
  else if (files.every(isPicture) && !carriesLink(head)) await openPictures(files);
  else if (files.length > 1)
    showError({ message: "Open one file at a time, or several pictures of one game." });
  else if (isExport(head)) await importSaves(file);
  else await openText(file, file.name);
}
