/** The frame that the screens with a board share: a title, the board, a panel and a row of actions. */

import { boardView } from "../board/board.js";
import { looseTile } from "../board/tile.js";
import { holdStill } from "../dom/gesture.js";
import { h } from "../dom/vdom.js";
import { cellsOf } from "../game/board.js";
import { frameAround } from "../game/cells.js";
import { titleOf } from "../game/words.js";
import { button, iconButton } from "../ui/controls.js";
import { changeSettings } from "./settings.js";
import { defineSlice } from "./store.js";
import { ZOOM_LISTENERS, toggleZoom, zooming } from "./zoom.js";

/** @import {Input} from "../board/grid.js" */
/** @import {Scene} from "../board/scene.js" */
/** @import {Content} from "../dom/vdom.js" */
/** @import {Cell, Frame} from "../game/types.js" */
/** @import {State} from "./state.js" */

/** The cell that has the keyboard's focus, or gets it when Tab reaches the board. */
export const keyboard = defineSlice("keyboard", {
  initial: { cursor: /** @type {Cell} */ ([0, 0]) },
  resetOn: { open: ["cursor"] },
});

/** From this many rows, the board has a zoom button beside it. Any board can be pinched. */
const TALL = 8;

/**
 * @typedef {object} WorkspaceParts
 * @property {Scene} scene
 * @property {Input} input
 * @property {Content} keys how to work the board by keyboard
 * @property {Content} panel
 * @property {Content} actions
 * @property {Frame} [grid] the editor's, which is drawn round the board
 * @property {Content} [overlay] drawn on the board
 * @property {Content} [status] takes the title's place where room is short
 * @property {Content} [besideTitle]
 * @property {Content} [besideBoard]
 */

/** @param {State} state @param {WorkspaceParts} parts */
export function workspace(state, parts) {
  const { scene, input, grid, keys, panel, actions, overlay, status, besideTitle, besideBoard } = parts;
  const { board, settings, screen } = state;
  const [{ cursor }, { zoom }] = [keyboard.of(state), zooming.of(state)];
  const { rows, columns } = grid ?? frameAround(cellsOf(board));
  const controls = {
    ...input,
    cursor,
    moveCursor: (/** @type {Cell} */ cell) => keyboard.set({ cursor: cell }),
  };
  return h(
    `main.workspace.${screen}`,
    { key: screen, vars: { "board-rows": rows, "board-columns": columns } },
    h(
      "div.title",
      {},
      h("h1", { tabindex: -1 }, titleOf(board.name)),
      besideTitle,
      dotsSwitch(settings.dots),
    ),
    status,
    h(
      "div.stage",
      {},
      h(
        "div.board-room",
        {
          key: "board",
          class: { zoomed: zoom > 1 },
          vars: { zoom },
          ontouchmove: holdStill,
          ...ZOOM_LISTENERS,
        },
        boardView(board, scene, { dots: settings.dots, grid, overlay, controls }),
      ),
      (zoom > 1 || rows >= TALL) &&
        iconButton(zoom > 1 ? "shrink" : "enlarge", "Zoom", toggleZoom, {
          look: "plain.zoom",
          key: "zoom",
          pressed: zoom > 1,
        }),
      besideBoard,
      h("p.keys", { id: "board-keys" }, keys),
    ),
    h("div.panel", {}, panel),
    h("div.actions", {}, actions),
  );
}

/** @param {boolean} dots */
const dotsSwitch = (dots) =>
  button([looseTile([3, 5], true), h("span.knob")], () => changeSettings({ dots: !dots }), {
    look: "bare.switch",
    label: "Show dots",
    pressed: dots,
    key: "dots",
  });
