/**
 * The saved boards, in IndexedDB. There may be thousands, so a tab holds only those that it has asked for.
 *
 * A page can be closed before the database has taken a move. So each change is first put in local storage, which
 * is immediate, and stays in this journal until the database has it. That also tells the other tabs.
 */

import { newId } from "../game/board.js";
import { puzzleKey } from "../game/puzzle.js";
import { database, outcome } from "./database.js";
import { attempt, read, readAll, remove, write } from "./local.js";
import { joined } from "./merge.js";
import { isRecord } from "./shapes.js";

/** @import {Saved} from "./records.js" */

/**
 * Which records to read: those that meet any of these.
 * @typedef {object} Query
 * @property {string[]} [ids]
 * @property {string} [puzzle] as `puzzleKey` gives it
 * @property {string} [named] the start of their names
 * @property {number} [latest] this many of the last to be changed
 * @property {boolean} [pictured] those read from a picture
 * @property {boolean} [all]
 */

const JOURNAL = "v3.board";

const inStore = database("pips.v3", "boards", {
  puzzle: "puzzle",
  name: "record.board.name",
  changed: "record.changed",
  pictures: "record.board.pictures",
});

/** By id, what this tab has read or written. @type {Map<string, Saved>} */
const held = new Map();

/** By id, what this tab has written and the database has yet to take. @type {Map<string, Saved>} */
const unsaved = new Map();

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** Work is done in turn, so that a slow read cannot undo a later write. @template T @param {() => Promise<T>} work */
function inTurn(work) {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

/** @returns {Saved[]} the latest first */
export const heldRecords = () => [...held.values()].sort((a, b) => b.changed - a.changed);

/** An unchanged board stays the same object, since views and Undo compare objects. @param {Saved} record */
function hold(record, old = held.get(record.board.id)) {
  const isSame = old && JSON.stringify(old.board) === JSON.stringify(record.board);
  held.set(record.board.id, isSame ? { ...record, board: old.board } : record);
}

/** @param {IDBIndex} index @param {number} count @returns {Promise<{record: Saved}[]>} */
function lastOf(index, count) {
  /** @type {{record: Saved}[]} */
  const rows = [];
  const request = index.openCursor(null, "prev");
  return new Promise((resolve) => {
    request.onsuccess = () => {
      const cursor = request.result;
      if (cursor && rows.push(cursor.value) < count) cursor.continue();
      else resolve(rows);
    };
  });
}

/**
 * What the database has for a query, and all that it has yet to take.
 * @param {Query} query @returns {Promise<{records: Saved[], whole: boolean}>} `whole` unless it could not be read
 */
async function find({ ids = [], puzzle, named, latest, pictured, all }) {
  // Read first, since another tab may move an entry to the database meanwhile.
  const journal = readAll(JOURNAL, isRecord);
  const rows = await inStore("readonly", (store) =>
    Promise.all([
      ...ids.map((id) => outcome(store.get(id))),
      puzzle && outcome(store.index("puzzle").getAll(puzzle)),
      named && outcome(store.index("name").getAll(IDBKeyRange.bound(named, `${named}\uffff`))),
      latest && lastOf(store.index("changed"), latest),
      pictured && outcome(store.index("pictures").getAll()),
      all && outcome(store.getAll()),
    ]),
  );
  const stored = rows?.flat().flatMap((row) => (row ? [row.record] : [])) ?? held.values();
  /** @type {Map<string, Saved>} */
  const found = new Map();
  for (const record of [...stored, ...journal.values(), ...unsaved.values()])
    found.set(record.board.id, joined(found.get(record.board.id), record));
  return { records: [...found.values()], whole: Boolean(rows) };
}

/** Reads records without holding them. @param {Query} query */
export const findRecords = (query) => inTurn(() => find(query));

/**
 * Reads records, and holds them. Says whether the database could be read.
 * @param {Query} query @param {boolean} [afresh] whether to read again those that it holds already
 */
export const holdRecords = (query, afresh = false) =>
  inTurn(async () => {
    const ids = [...(query.ids ?? []), ...(afresh ? held.keys() : [])];
    const { records, whole } = await find({ ...query, ids });
    const before = new Map(held);
    if (afresh) held.clear();
    records.forEach((record) => hold(record, before.get(record.board.id)));
    return whole;
  });

export const countRecords = async () => (await inStore("readonly", (store) => outcome(store.count()))) ?? 0;

/** Moves what is unsaved to the database, in one transaction. Says whether it took them. */
async function flush() {
  const written = [...unsaved.values()];
  const stored = await inStore("readwrite", (store) =>
    Promise.all(
      written.map(async (change) => {
        const record = joined((await outcome(store.get(change.board.id)))?.record, change);
        store.put({ record, puzzle: puzzleKey(record.board) }, record.board.id);
        return record;
      }),
    ),
  );
  const journal = readAll(JOURNAL, isRecord);
  stored?.forEach((record, at) => {
    const { id } = record.board;
    if (journal.get(id) === written[at]) remove(`${JOURNAL}.${id}`);
    if (unsaved.get(id) !== written[at]) return;
    unsaved.delete(id);
    if (held.has(id)) hold(record);
  });
  return Boolean(stored);
}

/** Saves one record, which is held at once. Says whether it will outlast the tab. @param {Saved} change */
export async function writeRecord(change) {
  const { id } = change.board;
  const record = joined(read(`${JOURNAL}.${id}`, isRecord), change);
  hold(record);
  unsaved.set(id, record);
  const isNoted = write(`${JOURNAL}.${id}`, record);
  // A browser that has no database at all gets by on the journal.
  return (await inTurn(flush)) || (isNoted && attempt(() => !globalThis.indexedDB) === true);
}

/** Saves many records, all or none. Those that are refused last as long as the tab. @param {Saved[]} records */
export async function writeRecords(records) {
  for (const record of records) {
    const earlier = unsaved.get(record.board.id);
    unsaved.set(record.board.id, earlier === record ? record : joined(earlier, record));
  }
  if (!records.length) return true;
  const saved = await inTurn(flush);
  if (saved) tellOtherTabs();
  return saved;
}

/** Finishes the writes of a page that was closed too soon. */
export const finishJournal = () => writeRecords([...readAll(JOURNAL, isRecord).values()]);

/** @param {string} id */
export function removeRecord(id) {
  const forget = () => [held, unsaved].forEach((records) => records.delete(id));
  forget();
  remove(`${JOURNAL}.${id}`);
  return inTurn(async () => {
    await inStore("readwrite", (store) => store.delete(id));
    // A read that was under way has brought it back, unless it has been saved again since.
    if (!unsaved.has(id)) forget();
    tellOtherTabs();
  });
}

/** They hear of any change to local storage. */
const tellOtherTabs = () => write("v3.news", newId());

/** Leaves this tab as a reload would, for tests. */
export const forgetRecords = () => inTurn(async () => [held, unsaved].forEach((records) => records.clear()));
