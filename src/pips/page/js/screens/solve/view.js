/** The answer: whole, one domino at a time, or explained. */

import { sceneOf } from "../../app/captions.js";
import { workspace } from "../../app/workspace.js";
import { shownTray } from "../../board/tray.js";
import { followPointer } from "../../dom/gesture.js";
import { h } from "../../dom/vdom.js";
import { counted, placementName } from "../../game/words.js";
import { card, tips } from "../../ui/card.js";
import { button, iconButton, mainButton } from "../../ui/controls.js";
import { playWithHint } from "../play/coach.js";
import { hideAnswer, peek, showSolution, solve } from "./actions.js";
import { diagnosisParts, repairedCard } from "./diagnosis-view.js";
import { explanationParts } from "./explanation-view.js";
import { explain } from "./explanation.js";
import { solving } from "./state.js";

/** @import {State} from "../../app/state.js" */
/** @import {Content} from "../../dom/vdom.js" */
/** @import {Answer} from "./state.js" */

const KINDS_OF_HELP = {
  Hint: "Where to look next, then the idea, why, and the move.",
  Explain: "The whole argument, a step at a time.",
  Solve: "Every domino, and how many solutions there are.",
};

/** @param {State} state */
export function solveView(state) {
  const scene = sceneOf(state);
  const { diagnosis, explanation } = solving.of(state);
  const { message, buttons } = diagnosis
    ? diagnosisParts(state, diagnosis)
    : explanation
      ? explanationParts(state, explanation)
      : answerParts(state);
  return workspace(state, {
    scene,
    input: {
      activate: peek,
      press: (event, cell) =>
        followPointer(event, { subject: String(cell), tap: (again) => again || peek(cell) }),
    },
    keys: "Arrows move. Space shows or hides the domino on a cell.",
    panel: [
      h("div.message", { role: "status", class: { long: diagnosis, steady: explanation } }, message),
      shownTray(state.board, scene, state.settings.dots),
    ],
    actions: buttons,
  });
}

/**
 * Once the answer shows, Solve keeps its place and does nothing, so a second tap cannot hide it.
 * @param {State} state
 */
function answerParts(state) {
  const [{ board }, { answer, lastRepair }] = [state, solving.of(state)];
  const changed = lastRepair && repairedCard(state, lastRepair);
  const credit = board.by && h("p.small.credit", {}, `Puzzle by ${board.by}`);
  const explainButton = button("Explain", explain, { icon: "steps", key: "explain", python: true });
  if (answer?.shown === "all") {
    const hide = button("Hide", hideAnswer, { icon: "hide", label: "Hide answer", key: "hint" });
    const done = mainButton("Solved", () => {}, { icon: "check", look: "plain.main", off: true });
    return { message: [changed, solvedCard(answer, credit)], buttons: [hide, explainButton, done] };
  }
  let text = "For a peek, tap a cell to see only its domino.";
  if (answer?.shown.length && answer.count !== 1)
    text = answer.count
      ? `These are from one of ${howMany(answer.count)}.`
      : "These are from one solution. There may be others.";
  return {
    message: changed || card({ title: "How much help?" }, h("p", {}, text), credit, tips(KINDS_OF_HELP)),
    buttons: [
      button("Hint", playWithHint, { icon: "bulb", key: "hint", python: true }),
      explainButton,
      mainButton("Solve", solve),
    ],
  };
}

/** A count past 2⁵³ has lost its last digits on the way here. @param {number} count */
function howMany(count) {
  if (Number.isSafeInteger(count)) return counted(count, "solution");
  const [leading, power] = count.toExponential(1).split("e+");
  return `about ${leading} × 10^${power} solutions`;
}

/** @param {Answer} answer @param {Content} credit */
function solvedCard({ solutions, at, more, count }, credit) {
  const isLast = at === (count ?? (more ? Infinity : solutions.length)) - 1;
  const pager = count !== 1 && [
    iconButton("back", "Previous solution", () => showSolution(at - 1), { off: !at }),
    iconButton("forward", "Next solution", () => showSolution(at + 1), { off: isLast, python: true }),
  ];
  let text = `Here is solution ${at + 1}.`;
  if (count === 1) text = "This is the only solution.";
  else if (count) text = `This is number ${at + 1} of ${howMany(count)}.`;
  return card(
    { title: "Solved", tone: "good", aside: pager },
    h("p", {}, text),
    credit,
    h(
      "ul.placements.unseen",
      {},
      solutions[at].map((placement) => h("li", {}, placementName(placement))),
    ),
  );
}
