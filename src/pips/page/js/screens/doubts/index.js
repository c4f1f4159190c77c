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
import { dismissDoubt, settleDoubt, visitDoubt, watchUnsolvable } from "../../scan/doubts.js";
import { addPictureButton, closeUp } from "../../scan/views.js";
import { card } from "../../ui/card.js";
import { button, iconButton, mainButton } from "../../ui/controls.js";

/** @import {Screen} from "../../app/screens.js" */
/** @import {State} from "../../app/state.js" */
/** @import {Reading} from "../../game/readings.js" */

/** @param {State} state */
function view(state) {
  const doubts = openDoubts(state);
  const [doubt] = doubts;
  if (!doubt) return null;
  const subject = JSON.stringify(doubt);
  const [ours, ...others] = readingsOf(state.board, doubt);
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
        {
          title: `${counted(doubts.length, "thing")} to check`,
          aside: state.board.pictures?.length ? addPictureButton() : null,
        },
        h(
          "div.compared",
          {},
          closeUp(state, doubt),
          h("p", {}, say(state, doubtSentence(state.board, doubt))),
        ),
        others.length > 0 &&
          h("div.readings", { role: "group", "aria-label": "Which is it?" }, [ours, ...others].map(choice)),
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
  watch: watchUnsolvable,
  scene: (state) => ({ placements: placementsOf(state.board), doubtful: openDoubts(state)[0]?.cells }),
  captions: (state) => ({
    shown: openDoubts(state)
      .slice(0, 1)
      .map((doubt) => doubtSentence(state.board, doubt)),
  }),
};
