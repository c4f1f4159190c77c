/** The first screen. */

import { go, openDialog } from "../../app/navigation.js";
import { looseTile } from "../../board/tile.js";
import { icon } from "../../dom/icons.js";
import { h } from "../../dom/vdom.js";
import { LEVELS } from "../../game/calendar.js";
import { capitalized, progressOf, today } from "../../game/words.js";
import { continueSection } from "../../saved/views.js";
import { askForDay, hasToday, openDay, recordOfDay } from "../../sources/days.js";
import { openFile } from "../../sources/files.js";
import { newGame, openBlank, openExample } from "../../sources/open.js";
import { PICTURE_TYPES, gradeButtons } from "../../sources/views.js";
import { isBegun, wasSolved } from "../../storage/records.js";
import { button, fileButton } from "../../ui/controls.js";

/** @import {State} from "../../app/state.js" */
/** @import {IconName} from "../../dom/icons.js" */

const LEVEL_TILES = [[1, 1], [2, 4], [6, 5]]; // prettier-ignore

/** @param {State} state */
export function homeView(state) {
  return h(
    "main.home",
    { key: "home" },
    todaySection(state),
    continueSection(state),
    h(
      "section.bring",
      { key: "bring" },
      h("h2", {}, "Or bring your own"),
      h(
        "div.ways",
        {},
        fileButton(
          sourceLabel("picture", "Screenshot", "Even in mid-game"),
          "plain.way",
          PICTURE_TYPES,
          openFile,
        ),
        button(sourceLabel("brush", "Paint a board", "Any shape, any rules"), openBlank, {
          look: "plain.way",
        }),
        button(sourceLabel("file", "Paste or open", "Text, a file or a link"), () => openDialog("open"), {
          look: "plain.way",
        }),
        button(sourceLabel("domino", "Example", "Three dominoes to try"), openExample, { look: "plain.way" }),
        matchMedia("(pointer: coarse)").matches &&
          fileButton(
            [icon("camera"), "Take a photo of another screen"],
            "plain.camera",
            "image/*",
            openFile,
            "environment",
          ),
      ),
    ),
    h(
      "section",
      { key: "new" },
      h("h2", {}, "Play a new puzzle"),
      gradeButtons("New puzzle", newGame),
      h("p.small", {}, "Each has exactly one solution, which you can reach without guessing."),
      button("Get stronger: ten short lessons", () => go("lessons"), { icon: "bulb" }),
    ),
    h(
      "p.small.colophon",
      {},
      button("New to Pips? Read the rules", () => openDialog("help"), { look: "bare" }),
      "Not affiliated with The New York Times.",
    ),
  );
}

/**
 * It offers the three levels or, on a host without days, a screenshot. Both take the same room, so nothing
 * moves when the host replies.
 * @param {State} state
 */
function todaySection(state) {
  const date = new Date(`${state.today}T12:00`);
  const hasLevels = hasToday(state);
  return h(
    "section.today",
    { key: "today" },
    h("h1", { tabindex: -1 }, "Stuck on today’s Pips?"),
    h(
      "p",
      {},
      hasLevels ? "Pick your level." : "Show your game.",
      " Get the answer, one domino, or just a hint and the reason for it.",
    ),
    h("div.levels", {}, hasLevels ? LEVELS.map((level) => levelButton(state, level)) : withoutDays()),
    h(
      "div.dateline",
      {},
      h("span", {}, date.toLocaleDateString("en", { month: "long", day: "numeric" })),
      button("Another day", () => openDialog("day"), { look: "bare" }),
      button("Archive", () => go("archive"), { icon: "calendar", look: "bare" }),
    ),
  );
}

/** @param {State} state @param {string} level */
function levelButton(state, level) {
  const record = recordOfDay(state, level, state.today);
  const standing =
    record && (wasSolved(record) ? "Solved" : isBegun(record.board) && progressOf(record.board));
  return button(
    [
      looseTile(LEVEL_TILES[LEVELS.indexOf(level)], true),
      h("span", {}, capitalized(level)),
      standing && h("small.standing", {}, standing),
    ],
    () => openDay(level, today()),
    { look: "level", label: `Today’s ${level}`, key: level },
  );
}

const withoutDays = () => [
  fileButton([icon("picture"), "Choose a screenshot"], "level.leading", PICTURE_TYPES, openFile),
  button("Paste the NYT’s file", () => askForDay(today()), { icon: "file", look: "level.lesser" }),
];

/** @param {IconName} name @param {string} title @param {string} detail */
const sourceLabel = (name, title, detail) => [
  icon(name),
  h("span.caption", {}, h("b", {}, title), " ", h("small", {}, detail)),
];
