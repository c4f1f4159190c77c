/** The tray of dominoes. */

import { holdStill, isVirtualClick } from "../dom/gesture.js";
import { h } from "../dom/vdom.js";
import { DIRECTIONS } from "../game/cells.js";
import { withNothingLaid } from "../game/moves.js";
import { dominoKind, withPlacements } from "../game/puzzle.js";
import { dominoName } from "../game/words.js";
import { pressTray } from "./drag.js";
import { tapTray } from "./laying.js";
import { looseTile } from "./tile.js";

/** @import {Content} from "../dom/vdom.js" */
/** @import {Board} from "../game/types.js" */
/** @import {Hands, Host} from "./laying.js" */
/** @import {Scene} from "./scene.js" */

/** Whether there are too many dominoes for three rows. @param {Content[]} slots */
const scrolls = (slots) => slots.length > 18;

/**
 * Few dominoes are drawn large, and many scroll.
 * @param {Content[]} slots @param {Record<string, unknown>} [props]
 */
function tray(slots, props) {
  const size = { few: slots.length <= 8, many: scrolls(slots) };
  return h("div.tray", { key: "tray", role: "group", "aria-label": "Tray", class: size, ...props }, slots);
}

/**
 * Whether each domino of the tray is faded or lit, so that the player can count them as an argument does.
 * @param {Board} board with the dominoes that are to fade laid on it @param {Scene} scene
 * @param {boolean} lightsLaid whether a faded domino can be lit too, as in an answer. In an argument it would be miscounted
 */
function trayLooks({ dominoes, laid }, { litDominoes = [] }, lightsLaid) {
  const kinds = litDominoes.map(dominoKind);
  return dominoes.map((domino, index) => ({
    used: Boolean(laid[index]),
    lit: kinds.includes(dominoKind(domino)) && (!laid[index] || lightsLaid),
  }));
}

/**
 * A tray to look at: dominoes fade as the board shows them.
 * @param {Board} board @param {Scene} scene @param {boolean} dots
 */
export function shownTray(board, scene, dots) {
  const looks = trayLooks(
    withPlacements(withNothingLaid(board), scene.spent ?? scene.placements ?? []),
    scene,
    !scene.spent,
  );
  const slots = board.dominoes.map((domino, index) =>
    h(
      "div.slot",
      {
        role: "img",
        "aria-label": dominoName(domino),
        class: looks[index],
      },
      looseTile(domino, dots),
    ),
  );
  return tray(slots, { "data-shown": true, tabindex: scrolls(slots) ? 0 : undefined });
}

/** A tray to play from. @param {Host} host @param {Scene} scene @param {boolean} dots */
export function liveTray(host, scene, dots) {
  const { board, hand, drag } = host.now();
  const looks = trayLooks(withPlacements(board, scene.spent ?? []), scene, false);
  const slots = board.dominoes.map((domino, index) => {
    const [held, laid] = [hand?.index === index, Boolean(board.laid[index])];
    const chosenByKey = (/** @type {MouseEvent} */ event) => {
      if (!isVirtualClick(event)) return;
      tapTray(host, index, 0);
      if (!laid && !held)
        /** @type {SVGElement | null} */ (document.querySelector("#board [tabindex='0']"))?.focus();
    };
    return h(
      "button.slot",
      {
        type: "button",
        class: { ...looks[index], used: looks[index].used || drag?.index === index },
        "data-held-half": held ? hand?.half : undefined,
        "aria-label": dominoName(domino) + (laid ? ", on the board. Take it back" : ""),
        "aria-pressed": laid ? undefined : held,
        onpointerdown: (/** @type {PointerEvent} */ event) => pressTray(host, event, index),
        onclick: chosenByKey,
      },
      looseTile(domino, dots, held ? hand?.direction : 0),
    );
  });
  return tray(slots, { ontouchmove: scrolls(slots) ? undefined : holdStill });
}

/**
 * The domino under the pointer, held by the middle of one half.
 * @param {Board} board @param {Hands} hands @param {boolean} dots
 */
export function draggedTile(board, { drag }, dots) {
  if (!drag) return null;
  const { index, half, direction, x, y, size } = drag;
  const [down, right] = DIRECTIONS[(direction + 2 * half) % 4];
  const vars = { x: `${x + (right * size) / 2}px`, y: `${y + (down * size) / 2}px`, size: `${size}px` };
  return h("div.dragged", { key: "dragged", vars }, looseTile(board.dominoes[index], dots, direction));
}
