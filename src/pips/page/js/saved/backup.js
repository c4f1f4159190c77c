/** Looking after the saved boards: deleting one, and taking them all to a file and back. */

import { showError } from "../app/notices.js";
import { cancelAll } from "../app/requests.js";
import { deleteRecord, reloadSaves } from "../app/saving.js";
import { replacedBy } from "../app/state.js";
import { defineSlice, set, state } from "../app/store.js";
import { saveFile } from "../dom/download.js";
import { blankBoard } from "../game/board.js";
import { counted, today } from "../game/words.js";
import { parseIfValid } from "../storage/local.js";
import { readPicture, writePicture } from "../storage/pictures.js";
import { addEntries, readClock, readSaves, writeSettings } from "../storage/saves.js";
import { isClock, isRecord, isSettings, listOf } from "../storage/shapes.js";

/** @import {Settings, State} from "../app/state.js" */
/** @import {Saved} from "../storage/records.js" */
/** @import {Entry} from "../storage/saves.js" */

/**
 * @typedef {{format: string, version: number, settings: Settings, boards: Entry[], pictures: Record<string, string>}} Export
 */

const FORMAT = "pips-solver-saves";
const VERSION = 2;

/** The boards that the open dialog can still bring back. */
export const bin = defineSlice("bin", { initial: { deleted: /** @type {Entry[]} */ ([]) } });

/** @param {State} now @param {State} before */
export function emptyBin(now, before) {
  if (now.dialog !== before.dialog && bin.of(now).deleted.length) bin.set({ deleted: [] });
}

/** @param {Saved} record */
export function deleteBoard(record) {
  const { id } = record.board;
  bin.set({ deleted: [...bin.now.deleted, { record, clock: readClock(id) }] });
  deleteRecord(id);
  // Undo would bring it back unasked.
  if ([...state.past, ...state.future].some((board) => board.id === id)) set({ past: [], future: [] });
  if (id !== state.board.id) return;
  cancelAll();
  set({ ...replacedBy(state, blankBoard()), screen: "home" });
}

/** @param {Entry} entry */
export function undelete(entry) {
  addEntries([entry]);
  bin.set({ deleted: bin.now.deleted.filter((other) => other !== entry) });
  reloadSaves();
}

export async function exportSaves() {
  const { records, clocks, settings } = readSaves();
  const keys = records.flatMap(({ board }) => board.pictures ?? []);
  const pictures = Object.fromEntries(
    await Promise.all(keys.map(async (key) => [key, await readPicture(key)])),
  );
  const boards = records.map((record) => ({ record, clock: clocks.get(record.board.id) }));
  /** @type {Export} */
  const all = { format: FORMAT, version: VERSION, settings, boards, pictures };
  saveFile(JSON.stringify(all), `pips-saves-${today()}.json`);
}

/** @param {string} head the first bytes of a file */
export const isExport = (head) => head.includes(`"${FORMAT}"`);

/** @param {Export} all */
const isWhole = ({ settings, boards, pictures }) =>
  isSettings(settings) &&
  listOf(({ record, clock }) => isRecord(record) && (!clock || isClock(clock)))(boards) &&
  Object.values(pictures).every((url) => /^data:[^,]*;base64,[\w+/]*=*$/.test(url));

/** @param {File} file */
export async function importSaves(file) {
  const text = await file.text().catch(() => "");
  const refuse = (/** @type {string} */ cause) =>
    showError({ message: `“${file.name}” ${cause}. Nothing was changed.` });
  if (!isExport(text)) return refuse("is not an export of saved boards");
  if (parseIfValid(text, ({ version }) => version > VERSION))
    return refuse("comes from a newer version of this app");
  /** @type {Export | undefined} */
  const all = parseIfValid(text, isWhole);
  if (!all) return refuse("is damaged or cut short");
  const { added, saved } = addEntries(all.boards);
  writeSettings(all.settings);
  for (const [key, url] of Object.entries(all.pictures)) await writePicture(key, url);
  reloadSaves();
  const had = all.boards.length - added;
  const news = `Imported ${counted(added, "board")}${had ? `; you had the other ${had}` : ""}.`;
  set({
    dialog: "saved",
    notice: saved
      ? { text: news }
      : {
          text: `${news} This browser’s storage is full or switched off, so they will not outlast this tab.`,
          error: true,
        },
  });
}
