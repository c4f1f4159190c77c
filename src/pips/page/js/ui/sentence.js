/**
 * A sentence from the solver, with its regions, cells and dominoes as names that light up when tapped or
 * focused.
 */

import { h } from "../dom/vdom.js";
import { regionAt } from "../game/board.js";
import { sameCell } from "../game/cells.js";
import { colorName, isRuled } from "../game/colors.js";
import { whichOne } from "../game/names.js";
import { badgeOf, dominoName, regionLabel } from "../game/words.js";

/** @import {Pointed} from "../board/scene.js" */
/** @import {VNode} from "../dom/vdom.js" */
/** @import {Part} from "../engine/api.js" */
/** @import {Letter} from "../game/names.js" */
/** @import {Sentence} from "../game/sentence.js" */
/** @import {Board, Cell, Region} from "../game/types.js" */

/**
 * @typedef {object} Naming
 * @property {Board} board the one that the sentence speaks of
 * @property {Letter[]} letters those that are drawn on it
 * @property {(pointed: Pointed) => void} point called when a name is tapped or focused
 */

/** @param {Sentence} sentence @param {Naming} naming @returns {(VNode | string)[]} */
export const sentenceView = (sentence, naming) => sentence.flatMap((part) => partView(part, naming));

/** @param {Part} part @param {Naming} naming @returns {(VNode | string)[]} */
function partView(part, naming) {
  if (typeof part === "string") return [part];
  if ("cell" in part) return [h("span.whole", {}, cellTag(part.cell, naming))];
  if ("pair" in part)
    return [h("span.whole", {}, cellTag(part.pair[0], naming), "–", cellTag(part.pair[1], naming))];
  if ("placement" in part)
    return sentenceView([{ domino: part.placement.pips }, " at ", { pair: part.placement.cells }], naming);
  if ("domino" in part)
    return [h("b.whole.name", lighting({ cells: [], domino: part.domino }, naming), dominoName(part.domino))];
  const region = naming.board.regions[part.region];
  if (!region) return [part.capital ? "A region" : "a region"];
  return [h("span", {}, part.capital ? "The " : "the ", regionTag(region, naming))];
}

/** @param {Pointed} pointed @param {Naming} naming */
function lighting(pointed, { point }) {
  const light = () => point(pointed);
  return { tabindex: 0, onclick: light, onfocus: light };
}

/** A sentence for a button, which may hold no stop for Tab. @param {VNode} node @returns {VNode} */
export const unfocusable = ({ tag, props, children }) => ({
  tag,
  props: { ...props, tabindex: undefined },
  children: children.map((child) => (typeof child === "string" ? child : unfocusable(child))),
});

/** @param {Region} region @param {Naming} naming */
function regionTag(region, naming) {
  const which = whichOne(naming.board, region);
  const [lead, props] = [which && `${which} `, lighting({ cells: region.cells }, naming)];
  if (!isRuled(region))
    return h("span.tag.name", props, `${lead}uncoloured cell${region.cells.length > 1 ? "s" : ""}`);
  return h(
    "span.tag.name",
    { ...props, "data-color": colorName(region), role: "img", "aria-label": lead + regionLabel(region) },
    `${lead}${colorName(region)} `,
    h("b", {}, badgeOf(region)),
  );
}

/**
 * A screen reader also hears where the cell is, in the words of the board's own grid.
 * @param {Cell} cell @param {Naming} naming
 */
function cellTag(cell, naming) {
  const { board, letters } = naming;
  const letter = letters.find((each) => sameCell(each.cell, cell))?.letter;
  const region = regionAt(board, cell);
  return h(
    "span.letter.name",
    {
      ...lighting({ cells: [cell] }, naming),
      "data-color": region && colorName(region),
      role: "img",
      "aria-label": `${letter}, row ${cell[0] + 1}, column ${cell[1] + 1}`,
    },
    letter,
  );
}
