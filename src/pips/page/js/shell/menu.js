/** The menu. */

import { go, openDialog } from "../app/navigation.js";
import { changeSettings } from "../app/settings.js";
import { isWon } from "../app/state.js";
import { icon } from "../dom/icons.js";
import { h } from "../dom/vdom.js";
import { isComplete } from "../game/board.js";
import { restart } from "../screens/play/clock.js";
import { printNewPuzzles } from "../share/print.js";
import { share } from "../share/share.js";
import { openFile } from "../sources/files.js";
import { newGame } from "../sources/open.js";
import { PICTURE_TYPES, gradeButtons } from "../sources/views.js";
import { button, fileButton, segments } from "../ui/controls.js";

/** @import {State} from "../app/state.js" */

/** @param {State} state */
export function menu(state) {
  const { board, screen, settings } = state;
  return [
    h(
      "div.menu",
      {},
      button("Pick a day", () => openDialog("day"), { icon: "calendar" }),
      fileButton([icon("picture"), "Screenshot"], "plain", PICTURE_TYPES, openFile),
      button("Paste or open", () => openDialog("open"), { icon: "file" }),
      button("Share and save", share, { icon: "share", off: !isComplete(board) }),
      button("Saved boards", () => openDialog("saved"), { icon: "domino" }),
      button("Archive", () => go("archive"), { icon: "calendar" }),
      button("Lessons", () => go("lessons"), { icon: "bulb" }),
      button("Help", () => openDialog("help"), { icon: "help" }),
      ["play", "solve"].includes(screen) &&
        button(isWon(state) ? "Review game" : "Give up and review", () => go("review"), { icon: "steps" }),
      screen === "play" && button("Restart game", restart, { icon: "turn" }),
    ),
    h("h3", {}, "Play a new puzzle"),
    gradeButtons("New puzzle", newGame),
    h("h3", {}, "Print six new puzzles"),
    gradeButtons("Print", printNewPuzzles),
    h("h3", {}, "Theme"),
    segments(
      "Theme",
      [
        ["auto", "Automatic"],
        ["light", "Light"],
        ["dark", "Dark"],
      ],
      settings.theme,
      (theme) => changeSettings({ theme }),
    ),
  ];
}
