/** The pictures that the open board was read from. */

import { defineSlice, state } from "../app/store.js";
import { findRecords } from "../storage/boards.js";
import { keepOnlyPictures, readPicture } from "../storage/pictures.js";
import { picturesWanted } from "../storage/records.js";

/** @import {State} from "../app/state.js" */

/** Those on show, as URLs. */
export const gallery = defineSlice("pictures", { initial: { pictures: /** @type {string[]} */ ([]) } });

/** @param {string[]} keys */
export const urlsOf = async (keys) =>
  (await Promise.all(keys.map(readPicture))).filter((url) => url !== undefined);

/** Fetches the open board's pictures from storage. */
export async function showPictures() {
  const { board } = state;
  gallery.set({ pictures: [] });
  const urls = await urlsOf(board.pictures ?? []);
  if (String(state.board.pictures) === String(board.pictures)) gallery.set({ pictures: urls });
}

export const tidyPictures = () =>
  keepOnlyPictures(async () => {
    const { records, whole } = await findRecords({ pictured: true });
    return whole ? picturesWanted(records) : undefined;
  });

/** @param {State} now @param {State} before */
export function watchPictures(now, before) {
  if (String(now.board.pictures) !== String(before.board.pictures)) showPictures();
}
