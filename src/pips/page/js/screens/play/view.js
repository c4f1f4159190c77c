/** A game: the player's own dominoes on the board. */

import { sceneOf } from "../../app/captions.js";
import { go } from "../../app/navigation.js";
import { changeSettings } from "../../app/settings.js";
import { gameOf } from "../../app/state.js";
import { workspace } from "../../app/workspace.js";
import { handPrompt, takeBackAt, turn } from "../../board/laying.js";
import { draggedTile, liveTray } from "../../board/tray.js";
import { h } from "../../dom/vdom.js";
import { hasCell } from "../../game/cells.js";
import { cellsUnder, dominoKind } from "../../game/puzzle.js";
import { clockTime, dominoName } from "../../game/words.js";
import { share } from "../../share/share.js";
import { button, iconButton, mainButton } from "../../ui/controls.js";
import { restart } from "./clock.js";
import { check, dismissAdvice, hint, turnHint } from "./coach.js";
import { canUndoMove, gameHost, playInput, undoMove } from "./input.js";
import { gameMessage, hintLabel } from "./message.js";
import { pencil } from "./pencil.js";
import { playing } from "./state.js";
import { pencilButtons, pencilOverlay, toolLine, toolsButton } from "./tools.js";

/** @import {State} from "../../app/state.js" */
/** @import {Scene} from "../../board/scene.js" */

const KEYS =
  "Arrows move. Type a number to pick up a domino that has it, then press Space on a cell for each half. R turns a domino, and Delete takes it back. Space on a bare cell makes the next hint about it. P takes out the pencil.";

/** @param {State} state */
export function playView(state) {
  const { board, settings } = state;
  const scene = sceneOf(state);
  const { hand, hint: given, check: checked } = playing.of(state);
  return workspace(state, {
    scene,
    input: playInput(state),
    keys: KEYS,
    besideTitle: [toolsButton(state), timer(state)],
    overlay: pencilOverlay(state),
    panel: [
      h(
        "div.message",
        { role: "status", class: { hint: given, paged: given && given.pages.length > 4 } },
        toolLine(state) ?? gameMessage(state),
        hand && (given || checked) && h("p.holding", { key: "holding" }, handPrompt(board, hand)),
      ),
      !scene.won && liveTray(gameHost, scene, settings.dots),
      draggedTile(board, playing.of(state), settings.dots),
    ],
    actions: scene.won ? afterWinning() : moveButtons(state, scene),
  });
}

/** The main button does nothing here, so a second tap on the button that made the last move is harmless. */
const afterWinning = () => [
  button("Share", share),
  button("Play again", restart, { look: "plain.snug" }),
  button("Review", () => go("review"), { python: true }),
  mainButton("Won", () => {}, { look: "plain.main", off: true }),
];

/** @param {State} state @param {Scene} scene */
function moveButtons(state, { placements = [] }) {
  const { hand, touched, hint: given } = playing.of(state);
  const page = hand ? undefined : given?.at;
  const onBoard = touched !== null && hasCell(cellsUnder(placements), touched);
  const undo = iconButton("undo", "Undo", undoMove, { look: "plain", off: !canUndoMove(state) });
  if (pencil.of(state).out) return [undo, pencilButtons(state)];
  return [
    undo,
    // Back is here rather than on the hint's card, whose height changes, so that it stays under the finger.
    page !== undefined
      ? button("Back", () => turnHint(page - 1), {
          icon: "back",
          look: "plain.double",
          off: !page,
          key: "back",
        })
      : [
          iconButton("turn", "Turn", () => turn(gameHost, touched), {
            look: "plain",
            off: !hand && !onBoard,
          }),
          iconButton("lift", "Take back", () => takeBackAt(gameHost, touched), {
            look: "plain",
            off: !onBoard,
          }),
        ],
    button("Check", () => ask(check), { look: "plain.snug", key: "check", python: true }),
    hintButton(state),
  ];
}

/** After a question, a tap on a laid domino chooses it afresh and does not turn it. @param {() => void} question */
function ask(question) {
  playing.set({ chosen: false });
  question();
}

/**
 * A domino that is picked up while a hint is open is a new question, unless the hint is showing where it goes.
 * @param {State} state
 */
function hintButton(state) {
  const { hand, hint: given } = playing.of(state);
  const held = hand && state.board.dominoes[hand.index];
  const { ghosts = [] } = given?.pages[given.at].scene ?? {};
  if (!given || !held || ghosts.some(({ pips }) => dominoKind(pips) === dominoKind(held)))
    return mainButton(hintLabel(state), () => ask(hint), { python: true });
  const askAnew = () => {
    dismissAdvice();
    hint();
  };
  return mainButton(`Hint: ${dominoName(held)}`, askAnew, { python: true });
}

/** @param {State} state */
function timer(state) {
  const { timer: shown } = state.settings;
  const time = clockTime(gameOf(state)?.seconds ?? 0);
  return button(shown && h("span", { role: "timer" }, time), () => changeSettings({ timer: !shown }), {
    icon: "clock",
    look: "bare.timer",
    label: shown ? `${time}. Hide the timer` : "Show the timer",
    key: "timer",
  });
}
