/** Local storage as JSON values, which all tabs share. A key begins with the version of its shape. */

/** @import {Test} from "./shapes.js" */

const PREFIX = "pips.";

/**
 * What storage refused, because it is full or switched off. The page works on from here.
 * @type {Map<string, string>}
 */
const refused = new Map();

/**
 * What has been read. An unchanged text gives the same object again, so a change can be seen by comparing
 * objects.
 * @type {Map<string, {text: string | null, value: any}>}
 */
const known = new Map();

/** Any use of storage may throw, and so may a test of what it holds. @template T @param {() => T} work */
export function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/**
 * The value of a JSON text, or undefined if it is damaged or fails the test.
 * @param {string | null | undefined} text @param {Test} test
 */
export function parseIfValid(text, test) {
  const value = attempt(() => JSON.parse(text ?? ""));
  return attempt(() => test(value)) ? value : undefined;
}

/** @param {string} key @param {Test} test */
export function read(key, test) {
  const text = refused.get(key) ?? attempt(() => localStorage.getItem(PREFIX + key)) ?? null;
  if (known.get(key)?.text !== text) known.set(key, { text, value: parseIfValid(text, test) });
  return known.get(key)?.value;
}

/**
 * Every valid value whose key begins with `folder` and a dot, by the rest of its key.
 * @param {string} folder @param {Test} test @returns {Map<string, any>}
 */
export function readAll(folder, test) {
  const keys = [...(attempt(() => Object.keys(localStorage)) ?? []), ...[...refused.keys()].map(fullKey)];
  const start = fullKey(`${folder}.`);
  const names = keys.filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
  return new Map(
    names.flatMap((name) => {
      const value = read(`${folder}.${name}`, test);
      return value === undefined ? [] : [[name, value]];
    }),
  );
}

/** @param {string} key */
const fullKey = (key) => PREFIX + key;

/** Says whether storage took it. @param {string} key @param {unknown} value */
export function write(key, value) {
  const text = JSON.stringify(value);
  known.set(key, { text, value });
  try {
    localStorage.setItem(PREFIX + key, text);
    refused.delete(key);
  } catch {
    refused.set(key, text);
  }
  return !refused.has(key);
}

/** @param {string} key */
export function remove(key) {
  refused.delete(key);
  known.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + key));
}
