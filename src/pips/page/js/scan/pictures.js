/** The pictures that the open board was read from. */

import { defineSlice, state } from "../app/store.js";
import { findRecords } from "../storage/boards.js";
import { keepOnlyPictures, readPicture } from "../storage/pictures.js";
import { BOARDS_WITH_PICTURES, picturesWanted } from "../storage/records.js";

/** @import {State} from "../app/state.js" */

/**
 * `pictures` are URLs. `lack` says why there are none to show, and `putAway` that the player has hidden the one
 * beside the board.
 */
export const gallery = defineSlice("pictures", {
  initial: { pictures: /** @type {string[]} */ ([]), lack: "", putAway: false },
});

const NOT_KEPT = `This picture is not in this browser’s storage. To save room, only the latest ${BOARDS_WITH_PICTURES} boards that came from pictures keep theirs. The board itself is safe.`;

/** The solver reads formats, such as HEIC, that not every browser can show. */
export const cannotShow = () =>
  gallery.set({
    pictures: [],
    lack: "This browser cannot show a picture in that format. Open it in another app to compare it with the board.",
  });

/** @param {string[]} keys */
export const urlsOf = async (keys) =>
  (await Promise.all(keys.map(readPicture))).filter((url) => url !== undefined);

/** Fetches the open board's pictures from storage. */
export async function showPictures() {
  const { board } = state;
  gallery.set({ pictures: [], lack: "", putAway: false });
  const urls = await urlsOf(board.pictures ?? []);
  if (String(state.board.pictures) === String(board.pictures))
    gallery.set({ pictures: urls, lack: urls.length ? "" : NOT_KEPT });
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
