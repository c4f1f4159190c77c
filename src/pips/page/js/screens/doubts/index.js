/** The Doubts screen: before any answer or hint, the player settles what was unsure in their picture. */

import { say, sceneOf } from "../../app/captions.js";
import { canRetrace } from "../../app/state.js";
import { undo } from "../../app/undo.js";
import { workspace } from "../../app/workspace.js";
import { looseTile } from "../../board/tile.js";
import { h } from "../../dom/vdom.js";
import { doubtSentence, openDoubts } from "../../game/doubts.js";
import { placementsOf } from "../../game/puzzle.js";
import { readingsOf } from "../../game/readings.js";
import { counted } from "../../game/words.js";
import { dismissDoubt, settleDoubt, visitDoubt } from "../../scan/doubts.js";
import { addPictureButton, closeUp } from "../../scan/views.js";
import { card } from "../../ui/card.js";
import { button, iconButton, mainButton } from "../../ui/controls.js";

/** @import {Screen} from "../../app/screens.js" */
/** @import {State} from "../../app/state.js" */
/** @import {Reading} from "../../game/readings.js" */

/** Past this many doubts, another picture is quicker than a tap for each. */
const FEW = 4;

/** @param {State} state */
function view(state) {
  const doubts = openDoubts(state);
  const [doubt] = doubts;
  if (!doubt) return null;
  const subject = JSON.stringify(doubt);
  const [ours, ...others] = readingsOf(state.board, doubt);
  const wantsPicture = Boolean(state.board.pictures?.length) && (!others.length || doubts.length > FEW);
  const choice = (/** @type {Reading} */ { name, domino, board }) =>
    button(domino ? looseTile(domino, state.settings.dots) : name, () => settleDoubt(doubt, board), {
      look: name === ours.name ? "plain.ours" : "plain",
      label: name === ours.name ? `${name}, as read` : name,
      subject,
    });
  return workspace(state, {
    scene: sceneOf(state),
    input: { activate() {}, press() {} },
    keys: "Arrows move.",
    panel: h(
      "div.message.question",
      { role: "status" },
      card(
        { title: `${counted(doubts.length, "thing")} to check` },
        h(
          "div.compared",
          {},
          closeUp(state, doubt),
          h("p", {}, say(state, doubtSentence(state.board, doubt))),
        ),
        wantsPicture &&
          h("div.readings", { key: "better" }, addPictureButton("Add a better picture", "plain")),
        others.length > 0 &&
          h(
            "div.readings",
            { key: "choices", role: "group", "aria-label": "Which is it?" },
            [ours, ...others].map(choice),
          ),
      ),
    ),
    actions: [
      iconButton("undo", "Undo", undo, { look: "plain", off: !canRetrace(state, "past") }),
      button("Fix", () => visitDoubt(doubt), { icon: "brush", subject }),
      mainButton("It’s right", () => dismissDoubt(doubt), { subject }),
    ],
  });
}

/** @type {Screen} */
export const doubtsScreen = {
  view,
  board: "any",
  scene: (state) => ({ placements: placementsOf(state.board), doubtful: openDoubts(state)[0]?.cells }),
  captions: (state) => ({
    shown: openDoubts(state)
      .slice(0, 1)
      .map((doubt) => doubtSentence(state.board, doubt)),
  }),
};
