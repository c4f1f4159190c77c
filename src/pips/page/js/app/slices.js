/**
 * A slice is the part of the state that one screen owns. The screen declares it in its own folder, with how
 * long
 * each field lasts, so that nothing else has to know its fields.
 */

/**
 * What makes a field go back to its initial value. The first three are nested: opening another board also
 * counts
 * as an edit, and an edit also counts as a move.
 * - `open`: another board has been opened.
 * - `edit`: the regions or the tray have changed.
 * - `move`: a domino has been laid, turned or taken back.
 * - `navigate`: the player has gone to a screen.
 * @typedef {"open" | "edit" | "move" | "navigate"} Reset
 */

/**
 * A field that is in no list of `resetOn` lasts as long as the tab. Those in `kept` outlast a reload, so they
 * must
 * survive a trip through JSON.
 * @template T
 * @typedef {{initial: T, resetOn?: Partial<Record<Reset, (keyof T)[]>>, kept?: (keyof T)[]}} SliceSpec
 */

/**
 * @typedef {Record<string, Record<string, unknown>>} Slices by name, the fields of each slice that have been set
 */

/** @type {Map<string, SliceSpec<any>>} */
export const sliceSpecs = new Map();

/** @param {Slices} slices @param {(spec: SliceSpec<any>, field: string) => unknown} stays @returns {Slices} */
const filtered = (slices, stays) =>
  Object.fromEntries(
    [...sliceSpecs].map(([name, spec]) => [
      name,
      Object.fromEntries(Object.entries(slices[name] ?? {}).filter(([field]) => stays(spec, field))),
    ]),
  );

/** @param {Slices} slices @param {...Reset} resets */
export const slicesAfter = (slices, ...resets) =>
  filtered(slices, ({ resetOn }, field) => !resets.some((reset) => resetOn?.[reset]?.includes(field)));

/** @param {Slices} slices */
export const keptSlices = (slices) => filtered(slices, ({ kept }, field) => kept?.includes(field));
