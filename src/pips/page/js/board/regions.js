/** Regions and their badges. */

import { h } from "../dom/vdom.js";
import { cellName, connectedParts, readingOrder } from "../game/cells.js";
import { colorName, isRuled } from "../game/colors.js";
import { badgeOf } from "../game/words.js";
import { UNIT, outline } from "./outline.js";

/** @import {Board, Cell, Region, Verdict} from "../game/types.js" */
/** @import {Scene} from "./scene.js" */

/** From the middle of a badge to its tips. */
const BADGE_REACH = 30;
/** Drawn, since a font's are too small to tell apart. @type {Record<string, string>} */
const RULE_SIGNS = { equals: "M-14-6h28M-14 6h28", unequal: "M-14-6h28M-14 6h28M8-17L-8 17" };
const VERDICT_SIGNS = { met: "M-6 0l4 5 8-9", broken: "M-5-5l10 10m0-10l-10 10" };

/**
 * Each region has an outline of its own, so colour is never the only sign.
 * @param {Region} region @param {boolean} selected
 */
export function regionShape(region, selected) {
  const props = { key: region.id, class: { selected }, "data-color": colorName(region) };
  return h("g.region", props, isRuled(region) && h("path.shape", { d: outline(region.cells, 3.5, 13) }));
}

/**
 * A badge sits on the bottom right corner of its region's last cell, as in the game.
 * A region in several parts has one on each, with a letter that ties them together.
 * @param {Board} board @param {Scene} scene @param {(region: Region, index: number) => boolean} isDim
 */
export function badges(board, scene, isDim) {
  let scattered = 0;
  return board.regions.flatMap((region, index) => {
    if (!isRuled(region)) return [];
    const parts = connectedParts(region.cells);
    const tie = parts.length > 1 ? ` ${String.fromCharCode(97 + (scattered++ % 26))}` : "";
    const verdict = scene.verdicts?.[index] ?? "open";
    const flags = { [verdict]: true, dim: isDim(region, index), selected: region.id === scene.selected };
    return parts.map((part) => badge(region, part.sort(readingOrder)[part.length - 1], tie, verdict, flags));
  });
}

/**
 * @param {Region} region @param {Cell} corner @param {string} tie @param {Verdict} verdict
 * @param {object} flags
 */
function badge(region, corner, tie, verdict, flags) {
  const text = badgeOf(region);
  // A long rule is set smaller, so that it hides no pip. Only a very long one stretches the diamond sideways.
  const flat = Math.max(0, 6 * (text.length + tie.length) - 16);
  const [tip, side] = [BADGE_REACH, BADGE_REACH + flat];
  const diamond = `M${-side} 0L${-flat} ${-tip}H${flat}L${side} 0L${flat} ${tip}H${-flat}Z`;
  const [x, y] = [corner[1], corner[0]].map((at) => (at + 1) * UNIT - 1);
  return h(
    "g.badge",
    {
      key: cellName(corner),
      class: flags,
      transform: `translate(${x - flat} ${y})`,
      "data-color": colorName(region),
      "data-region": region.id,
    },
    h(
      "g",
      {},
      h("path.diamond", { d: diamond }),
      region.rule in RULE_SIGNS && !tie
        ? h("path.sign", { d: RULE_SIGNS[region.rule] }, h("desc", {}, text))
        : h("text", { class: { long: text.length > 2 } }, text, tie && h("tspan.tie", {}, tie)),
      verdict !== "open" &&
        h(
          "g.verdict",
          { transform: `translate(${flat + 3} -32)` },
          h("circle", { r: 12 }),
          h("path", { d: VERDICT_SIGNS[verdict] }),
        ),
    ),
  );
}
