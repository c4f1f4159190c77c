/** The ways into a lesson, for any screen. */

import { go } from "../../app/navigation.js";
import { state } from "../../app/store.js";
import { studying } from "./state.js";

/** @param {string} name */
export function openLesson(name) {
  studying.set({ reading: true });
  go("lessons", name);
}

/** The lesson then offers a way back to the game or its review. @param {string} name */
export function openLessonFromGame(name) {
  studying.set({ game: state.board.id, from: state.screen });
  openLesson(name);
}
