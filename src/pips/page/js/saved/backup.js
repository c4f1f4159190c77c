/** Looking after the saved boards: deleting one, and taking them all to a file and back. */

import { showError } from "../app/notices.js";
import { cancelAll } from "../app/requests.js";
import { deleteRecord, reloadSaves, save, saving } from "../app/saving.js";
import { replacedBy } from "../app/state.js";
import { defineSlice, set, state } from "../app/store.js";
import { saveFile } from "../dom/download.js";
import { blankBoard } from "../game/board.js";
import { counted, today } from "../game/words.js";
import { findRecords, writeRecords } from "../storage/boards.js";
import { fromVersion2 } from "../storage/earlier.js";
import { attempt } from "../storage/local.js";
import { arrivals } from "../storage/merge.js";
import { readPicture, writePicture } from "../storage/pictures.js";
import { isProgress, mergeProgress, readProgress } from "../storage/progress.js";
import { chosenSettings, writeSettings } from "../storage/saves.js";
import { isClock, isRecord, isSettings, isVersion2Record, listOf } from "../storage/shapes.js";

/** @import {Settings, State} from "../app/state.js" */
/** @import {Progress} from "../storage/progress.js" */
/** @import {Saved} from "../storage/records.js" */
/** @import {Arrival} from "../storage/merge.js" */

/**
 * @typedef {{format: string, version: number, settings: Settings, boards: Saved[], pictures: Record<string, string>, lessons?: Progress}} Export
 */

const FORMAT = "pips-solver-saves";
const VERSION = 3;

const UNSAVED = "This browser’s storage is full or switched off, so your boards may not outlast this tab.";
const UNREADABLE =
  "This browser’s storage is full, switched off or not answering, so boards that you saved earlier may be missing. A reload may bring them back.";
const EXPORT = { label: "Export", act: exportSaves };

export const sayUnreadable = () => showError({ message: UNREADABLE });

/** Offers the export as soon as storage refuses a board. @param {State} now @param {State} before */
export function watchTrouble(now, before) {
  // Opening another board or screen clears the notice, and that board is no safer.
  const isNews = !saving.of(before).trouble || now.visit !== before.visit;
  if (saving.of(now).trouble && isNews) showError({ message: UNSAVED }, EXPORT);
}

/** The boards that the open dialog can still bring back. */
export const bin = defineSlice("bin", { initial: { deleted: /** @type {Saved[]} */ ([]) } });

/** @param {State} now @param {State} before */
export function emptyBin(now, before) {
  if (now.dialog !== before.dialog && bin.of(now).deleted.length) bin.set({ deleted: [] });
}

/** @param {Saved} record */
export function deleteBoard(record) {
  const { id } = record.board;
  bin.set({ deleted: [...bin.now.deleted, record] });
  deleteRecord(id);
  // Undo would bring it back unasked.
  if ([...state.past, ...state.future].some((board) => board.id === id)) set({ past: [], future: [] });
  if (id !== state.board.id) return;
  cancelAll();
  set({ ...replacedBy(state, blankBoard()), screen: "home" });
}

/** @param {Saved} record */
export function undelete(record) {
  save(record);
  bin.set({ deleted: bin.now.deleted.filter((other) => other !== record) });
}

export async function exportSaves() {
  const { records, whole } = await findRecords({ all: true });
  const boards = records.sort((a, b) => b.changed - a.changed);
  const keys = boards.flatMap(({ board }) => board.pictures ?? []);
  const pictures = Object.fromEntries(
    await Promise.all(keys.map(async (key) => [key, await readPicture(key)])),
  );
  /** @type {Export} */
  const all = {
    format: FORMAT,
    version: VERSION,
    settings: state.settings,
    boards,
    pictures,
    lessons: readProgress(),
  };
  saveFile(JSON.stringify(all), `pips-saves-${today()}.json`);
  if (whole) return;
  showError({
    message: `Storage could not be read, so the export holds only the ${counted(boards.length, "board")} that this tab has.`,
  });
}

/** @param {string} head the first bytes of a file */
export const isExport = (head) => head.includes(`"${FORMAT}"`);

/** An export of any version in today's shape, unless it is damaged. @param {any} all @returns {Export | undefined} */
function upToDate(all) {
  const isOld = all.version === 2;
  const isBoard = isOld
    ? (/** @type {any} */ { record, clock }) => isVersion2Record(record) && (!clock || isClock(clock))
    : isRecord;
  const isWhole =
    isSettings(all.settings) &&
    (!all.lessons || isProgress(all.lessons)) &&
    listOf(isBoard)(all.boards) &&
    Object.values(all.pictures).every((url) => /^data:[^,]*;base64,[\w+/]*=*$/.test(url));
  return isWhole ? { ...all, boards: isOld ? all.boards.map(fromVersion2) : all.boards } : undefined;
}

/** What an import did, in words. @param {Arrival[]} arrived */
function report(arrived) {
  const [added, merged, apart, had] = ["added", "merged", "apart", "had"].map(
    (wanted) => arrived.filter(({ fate }) => fate === wanted).length,
  );
  const sentences = [
    `Imported ${counted(added + merged + apart, "board")}${had ? `; you had the other ${had.toLocaleString("en")}` : ""}.`,
    merged && `Merged ${counted(merged, "game")} with yours, keeping the further position and every result.`,
    apart && `Kept ${counted(apart, "game")} apart, since yours went another way.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {File} file */
export async function importSaves(file) {
  const text = await file.text().catch(() => "");
  const refuse = (/** @type {string} */ cause) =>
    showError({ message: `“${file.name}” ${cause}. Nothing was changed.` });
  if (!isExport(text)) return refuse("is not an export of saved boards");
  const json = attempt(() => JSON.parse(text));
  if (json?.version > VERSION) return refuse("comes from a newer version of this app");
  const all = attempt(() => upToDate(json));
  if (!all) return refuse("is damaged or cut short");
  set({ busy: "Importing…" });
  const { records } = await findRecords({ all: true });
  const arrived = arrivals(records, all.boards);
  const saved = await writeRecords(arrived.filter(({ fate }) => fate !== "had").map(({ record }) => record));
  // The file's settings are for a browser that is new to the app.
  if (!chosenSettings() && !records.length) writeSettings(all.settings);
  if (all.lessons) mergeProgress(all.lessons);
  for (const [key, url] of Object.entries(all.pictures)) await writePicture(key, url);
  await reloadSaves();
  const news = report(arrived);
  set({
    busy: "",
    dialog: "saved",
    notice: saved ? { text: news } : { text: `${news} ${UNSAVED}`, error: true },
  });
}
