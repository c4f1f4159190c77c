/** Regions and their badges. */

import { h } from "../dom/vdom.js";
import { cellName, connectedParts, readingOrder } from "../game/cells.js";
import { colorName, isRuled } from "../game/colors.js";
import { badgeOf } from "../game/words.js";
import { UNIT, outline } from "./outline.js";
import { boxOver } from "./tile.js";

/** @import {Board, Cell, Region, Verdict} from "../game/types.js" */
/** @import {Scene} from "./scene.js" */

/** From the middle of a badge to its tips. */
const BADGE_REACH = 30;
const VERDICT_SIGNS = { met: "M-6 0l4 5 8-9", broken: "M-5-5l10 10m0-10l-10 10" };

/**
 * Each region has an outline of its own, so colour is never the only sign.
 * @param {Region} region @param {boolean} selected
 */
export function regionShape(region, selected) {
  const props = { key: region.id, class: { selected }, "data-color": colorName(region) };
  if (!isRuled(region)) {
    const squares = region.cells.map((cell) => h("rect.shape", { ...boxOver([cell], 5), rx: 17 }));
    return h("g.region.free", props, squares);
  }
  return h(
    "g.region",
    props,
    h("path.shape", { d: outline(region.cells, 5, 17) }),
    region.cells.map((cell) => h("rect.socket", { ...boxOver([cell], 19), rx: 11 })),
  );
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
  // A rule of several characters stretches the diamond sideways.
  const flat = Math.max(0, 8 * text.length + 5 * tie.length - 14);
  const [tip, side] = [BADGE_REACH, BADGE_REACH + flat];
  const diamond = `M${-side} 0L${-flat} ${-tip}H${flat}L${side} 0L${flat} ${tip}H${-flat}Z`;
  const [x, y] = [corner[1], corner[0]].map((at) => (at + 1) * UNIT - 4);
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
      h("path.halo", { d: diamond }),
      h("path.diamond", { d: diamond }),
      h("text", {}, text, tie && h("tspan.tie", {}, tie)),
      verdict !== "open" &&
        h(
          "g.verdict",
          { transform: `translate(${flat + 19} -24)` },
          h("circle", { r: 14 }),
          h("path", { d: VERDICT_SIGNS[verdict] }),
        ),
    ),
  );
}
