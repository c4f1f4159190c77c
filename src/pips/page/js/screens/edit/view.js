/** The editor. */

import { sceneOf } from "../../app/captions.js";
import { canRetrace } from "../../app/state.js";
import { redo } from "../../app/undo.js";
import { workspace } from "../../app/workspace.js";
import { centreOf, outline } from "../../board/outline.js";
import { h } from "../../dom/vdom.js";
import { doubtCard, pictureBeside, pictureThumbnail } from "../../scan/views.js";
import { button, iconButton, mainButton, segments } from "../../ui/controls.js";
import { solve } from "../solve/actions.js";
import { afterTyping, canUndoEdit, clear, undoEdit } from "./actions.js";
import { dominoTools } from "./domino-tools.js";
import { changesCard } from "./finish-view.js";
import { gridTools, starters } from "./grid-tools.js";
import { editInput } from "./input.js";
import { readout } from "./readout.js";
import { regionTools } from "./region-tools.js";
import { editor, selectionOf, shownGrid } from "./state.js";

/** @import {State} from "../../app/state.js" */
/** @import {Content} from "../../dom/vdom.js" */
/** @import {EditorState} from "./state.js" */

const KEYS =
  "Arrows move. Shift with an arrow paints, as does Space. Then type the rule: 12, <4, >4, =, ! or a full stop for none. Delete or X erases, and T goes to the tray.";

/** @type {[EditorState["section"], string, (state: State) => Content][]} */
const SECTIONS = [
  ["regions", "Regions", regionTools],
  ["dominoes", "Dominoes", dominoTools],
  ["grid", "Grid", gridTools],
];

/** @param {State} state */
export function editView(state) {
  const scene = sceneOf(state);
  return workspace(state, {
    scene,
    grid: shownGrid(state),
    input: editInput(),
    overlay: overlay(state),
    status: readout(state, Boolean(scene.differing?.length)),
    keys: KEYS,
    besideTitle: starters(),
    besideBoard: pictureBeside(state),
    panel: [
      doubtCard(state),
      changesCard(state),
      h(
        "div.tools",
        { key: "tools" },
        segments(
          "Tools",
          SECTIONS.map(([name, title]) => [name, title]),
          editor.of(state).section,
          (section) => editor.set({ section }),
        ),
        SECTIONS.map(([name, title, tools]) =>
          h(
            `section.${name}`,
            { class: { current: name === editor.of(state).section } },
            h("h2", {}, title),
            tools(state),
          ),
        ),
      ),
    ],
    actions: [
      iconButton("undo", "Undo", undoEdit, { look: "plain", off: !canUndoEdit(state) }),
      iconButton("redo", "Redo", redo, { look: "plain", off: !canRetrace(state, "future") }),
      button("Clear", clear, { look: "plain.snug" }),
      pictureThumbnail(state),
      mainButton("Solve", () => afterTyping(solve)),
    ],
  });
}

/**
 * The stroke under the finger, the cells that wait for a rule, and those that finishing changed.
 * @param {State} state
 */
function overlay(state) {
  const { cells, region } = selectionOf(state);
  const { awaited } = editor.of(state);
  const sign = awaited === "less" ? "<" : awaited === "greater" && ">";
  const waiting = region ? [] : cells;
  return [
    h("path.changed", { d: outline(editor.of(state).finished?.cells ?? [], 3, 19) }),
    h("path.waiting", { d: outline(waiting, 5, 17) }),
    waiting.map(centreOf).map(([x, y]) => h("text.waiting", { x, y }, sign, "?")),
    h(`path.stroke.${editor.of(state).tool}`, { d: outline(editor.of(state).stroke, 5, 17) }),
  ];
}
