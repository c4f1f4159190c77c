/** A game gone through move by move. */

import { say, sceneOf } from "../../app/captions.js";
import { go } from "../../app/navigation.js";
import { workspace } from "../../app/workspace.js";
import { layingInput } from "../../board/drag.js";
import { handPrompt } from "../../board/laying.js";
import { draggedTile, liveTray, shownTray } from "../../board/tray.js";
import { h } from "../../dom/vdom.js";
import { clockTime, counted } from "../../game/words.js";
import { MAX_MOVES } from "../../storage/move-log.js";
import { isBegun } from "../../storage/records.js";
import { card } from "../../ui/card.js";
import { button, iconButton, stepButton, toolbar } from "../../ui/controls.js";
import {
  askForReview,
  downloadGame,
  giveUp,
  isOver,
  retryHost,
  showAnswer,
  showMove,
  showWhy,
} from "./actions.js";
import { openLessonFromGame } from "../lessons/open.js";
import { SUMMARY, openLog, reviewing, shownMove } from "./state.js";
import { captionOf, kindOf, summaryOf, verdictLabel } from "./wording.js";

/** @import {State} from "../../app/state.js" */
/** @import {ReviewedGame, ReviewedMove} from "../../engine/api.js" */

const KEYS = "Page Up and Page Down go through the moves. At a mistake, lay a domino as you do in a game.";

/** @param {State} state */
export function reviewView(state) {
  const { board, settings } = state;
  const [now, move, scene] = [reviewing.of(state), shownMove(state), sceneOf(state)];
  const { review, at } = now;
  const retrying = move?.verdict === "mistake";
  return workspace(state, {
    scene,
    input: retrying ? layingInput(retryHost) : { activate() {}, press() {} },
    keys: KEYS,
    besideTitle:
      openLog(state) && button("Download", downloadGame, { look: "bare", label: "Download the game" }),
    panel: [
      h(
        "div.message.reviewed",
        { role: "status" },
        !review ? beforeReview(state) : move ? moveCard(state, move) : summaryCard(state, review),
      ),
      review && !retrying && timeline(review, at),
      retrying ? liveTray(retryHost, scene, settings.dots) : move && shownTray(board, scene, settings.dots),
      draggedTile(board, now, settings.dots),
    ],
    actions: review ? stepButtons(state, review) : startButtons(state),
  });
}

/** @param {State} state */
function beforeReview(state) {
  const says = (/** @type {string} */ title, /** @type {string} */ text) => card({ title }, h("p", {}, text));
  if (!openLog(state))
    return isBegun(state.board)
      ? says("No moves to review", "These dominoes were laid before moves were recorded, or somewhere else.")
      : says("No moves to review", "Lay some dominoes first.");
  if (isOver(state)) return says("Review", "Each of your moves is judged against every solution.");
  return says(
    "Give up?",
    "A review shows which moves were wrong. You can still finish afterwards, but giving up counts as a check in your result.",
  );
}

/** @param {State} state */
const startButtons = (state) => [
  button("Back to the game", () => go("play")),
  openLog(state) &&
    (isOver(state)
      ? stepButton("Review", askForReview, { python: true, off: Boolean(state.busy) })
      : stepButton("Give up", giveUp, { python: true })),
];

/** @param {State} state @param {ReviewedGame} review */
function summaryCard(state, review) {
  const { crux, status, moves } = review;
  const { placed = [] } = openLog(state) ?? {};
  const { lesson, lesson_title: lessonTitle } = crux ?? {};
  const notes = [
    status === "unsolvable"
      ? "This puzzle has no solution, so no move could have been right."
      : summaryOf(review),
    placed.length > 0 && `The record starts with ${counted(placed.length, "domino")} already laid.`,
    status === "timeout" && "Time ran out, so the review may stop short.",
    moves.length === MAX_MOVES && "Later moves were not recorded.",
  ];
  const turn =
    crux && (moves[crux.move].verdict === "mistake" ? "The game turned on" : "You thought longest over");
  return card(
    {
      title: "Review",
      aside: lesson && button(`Lesson: ${lessonTitle}`, () => openLessonFromGame(lesson), { look: "bare" }),
    },
    h("p", {}, notes.filter(Boolean).join(" ")),
    crux && h("p", {}, h("b", {}, `${turn} move ${crux.move + 1}`), say(state, captionOf(state))),
    h("p.small", {}, "Each bar below is a move, as tall as the time that it took. Tap one to see it."),
  );
}

/** @param {State} state @param {ReviewedMove} move */
function moveCard(state, move) {
  const { at, hand, outcome } = reviewing.of(state);
  const isGood = outcome ? outcome !== "bad" : ["forced", "fine", "recovered"].includes(move.verdict);
  return card(
    {
      title: `Move ${at + 1}: ${outcome && isGood ? "A better move" : verdictLabel(move)}`,
      tone: isGood ? "good" : kindOf(move) === "mistake" ? "bad" : "tip",
      aside: move.seconds ? h("span.count", {}, clockTime(move.seconds)) : null,
    },
    h("p", { key: at }, hand ? handPrompt(state.board, hand) : say(state, captionOf(state))),
  );
}

/** A bar for each move: its height is the time taken, and its colour the verdict. @param {ReviewedGame} review @param {number} at */
function timeline({ moves }, at) {
  const longest = Math.max(1, ...moves.map(({ seconds }) => seconds ?? 0));
  const bars = moves.map((move, index) =>
    button(
      [h("i", { vars: { share: String((move.seconds ?? 0) / longest) } }), h("small", {}, index + 1)],
      () => showMove(index),
      {
        look: `bare.move-${kindOf(move)}`,
        pressed: index === at,
        label: `Move ${index + 1}: ${verdictLabel(move)}, ${clockTime(move.seconds ?? 0)}`,
      },
    ),
  );
  return toolbar("div.timeline", "Moves", bars);
}

/** @param {State} state @param {ReviewedGame} review */
function stepButtons(state, { moves }) {
  const { at, why, outcome } = reviewing.of(state);
  const next = moves.findIndex(({ verdict }, index) => index > at && verdict === "mistake");
  const isOpen = moves[at]?.verdict === "mistake" && outcome !== "good" && outcome !== "answer";
  const onward = () => {
    if (isOpen) return why ? stepButton("Show a move", showAnswer) : stepButton("Why?", showWhy);
    if (next < 0) return stepButton("Done", () => go("play"));
    return stepButton(moves[next].guess ? "Next guess" : "Next mistake", () => showMove(next));
  };
  return [
    iconButton("back", "Previous move", () => showMove(at - 1), { look: "plain", off: at === SUMMARY }),
    iconButton("forward", "Next move", () => showMove(at + 1), { look: "plain", off: !moves[at + 1] }),
    button("Summary", () => showMove(SUMMARY), { look: "plain.snug", off: at === SUMMARY }),
    onward(),
  ];
}
