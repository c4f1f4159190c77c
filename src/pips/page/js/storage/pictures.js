/** The pictures that boards were read from, as data URLs. They are too large for local storage. */

import { database, outcome } from "./database.js";

/** It gives nothing when it is switched off or full: a board is whole without its picture. */
const inStore = database("pips.v2", "pictures");

/**
 * The pictures that this tab has added, kept in memory in case the database is switched off or full.
 * @type {Map<string, string>}
 */
const added = new Map();

/** @param {string} key @returns {Promise<string | undefined>} */
export const readPicture = async (key) =>
  added.get(key) ?? inStore("readonly", (store) => outcome(store.get(key)));

/** @param {string} key @param {string} url */
export async function writePicture(key, url) {
  added.set(key, url);
  await inStore("readwrite", (store) => store.put(url, key));
}

/**
 * @param {() => Promise<string[] | undefined>} wanted gives nothing if it cannot tell. It is called after the keys have been read, so that a picture added meanwhile is not deleted
 */
export async function keepOnlyPictures(wanted) {
  const keys = (await inStore("readonly", (store) => outcome(store.getAllKeys()))) ?? [];
  const kept = keys.length > 0 && (await wanted());
  for (const key of keys.filter((each) => kept && !kept.includes(String(each)))) {
    await inStore("readwrite", (store) => store.delete(key));
  }
}

/** @param {Blob} picture @returns {Promise<string>} */
export const dataUrlOf = (picture) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? ""));
    reader.readAsDataURL(picture);
  });

/** @param {string} url */
export function blobOf(url) {
  const [head, data] = url.split(",");
  const bytes = Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
  return new Blob([bytes], { type: head.split(/[:;]/)[1] });
}
