/** What a game says to the player: what to do next, a hint, a check, or well done. */

import { say } from "../../app/captions.js";
import { gameOf, isWon } from "../../app/state.js";
import { handPrompt } from "../../board/laying.js";
import { h } from "../../dom/vdom.js";
import { regionAt } from "../../game/board.js";
import { isRuled } from "../../game/colors.js";
import { withoutPlaces } from "../../game/sentence.js";
import { clockTime, counted, dominoName } from "../../game/words.js";
import { newGame } from "../../sources/open.js";
import { gradeButtons } from "../../sources/views.js";
import { broughtCount } from "../../storage/attempts.js";
import { recordOf } from "../../storage/records.js";
import { card, tips } from "../../ui/card.js";
import { button } from "../../ui/controls.js";
import { openLessonFromGame } from "../lessons/open.js";
import { dismissAdvice, hintAboutRegionAt, takeBackAll, turnAllRound, turnHint } from "./coach.js";
import { playing } from "./state.js";
import { guessButton } from "./tools.js";

/** @import {State} from "../../app/state.js" */
/** @import {PlayState} from "./state.js" */

const HOW_TO_PLAY = {
  Lay: "Drag a domino, or click it and then its two cells.",
  Turn: "Click it twice, or press R.",
  Remove: "Drag it off the board.",
  Ask: "Click a bare cell or a domino in the tray, and then Hint.",
};

const STRENGTHS = {
  where: "Where to look",
  idea: "The idea",
  fact: "A first fact",
  why: "Why",
  move: "The move",
};
const NEXT_LABELS = { where: "Hint", idea: "The idea", fact: "Why?", why: "Why?", move: "Show me" };

/** @param {State} state */
export function gameMessage(state) {
  if (isWon(state)) return finishCard(state);
  const { hint, check } = playing.of(state);
  if (hint) return hintCard(state, hint);
  if (check) return checkCard(state, check);
  return [h("p.prompt", {}, promptFor(state)), tips(HOW_TO_PLAY)];
}

/** What the next press of the Hint button gives. @param {State} state */
export function hintLabel(state) {
  const [{ board }, { hint, check, hand, asked }] = [state, playing.of(state)];
  if (check?.status === "dead-end" && !hand) return check.shown ? "Why?" : "Which one?";
  if (!hint) return hand ? `Hint: ${dominoName(board.dominoes[hand.index])}` : asked ? "Hint here" : "Hint";
  const next = hint.pages.at(hint.at + 1);
  if (!next) return "Do it";
  const { strength } = hint.pages[hint.at];
  return strength === "fact" || strength === next.strength ? "Go on" : NEXT_LABELS[next.strength];
}

/** @param {State} state */
function promptFor(state) {
  const [{ board }, { hand, asked, chosen }] = [state, playing.of(state)];
  const left = board.laid.filter((spot) => !spot).length;
  if (hand) return handPrompt(board, hand);
  if (chosen) return "Tap it again to turn it.";
  if (asked) {
    const region = regionAt(board, asked);
    if (!region || !isRuled(region) || region.cells.length < 2)
      return "What can go in this cell? Ask for a hint here.";
    return [
      "Ask for a hint here, or ",
      button("about the region", () => hintAboutRegionAt(asked), { look: "bare" }),
    ];
  }
  if (left === board.laid.length) return "Drag or tap a domino. Tap a cell to ask about it.";
  if (left) return [`${left} to go. Tap one twice to turn it. `, guessButton()];
  return "The board is full, but a rule is broken.";
}

/** @param {NonNullable<PlayState["hint"]>} hint */
function hintTitle({ pages, at, status, about, early, fact_steps, lesson, lesson_title }) {
  const { strength } = pages[at];
  if (strength === "idea" && lesson)
    return button(lesson_title, () => openLessonFromGame(lesson), {
      look: "bare.to-lesson",
      label: `Lesson: ${lesson_title}`,
    });
  if (strength !== "where") return STRENGTHS[strength];
  if (status === "dead-end") return "Dead end";
  if (!about) return STRENGTHS.where;
  return !early ? "Your question" : fact_steps ? "What is known" : "Not settled yet";
}

/** @param {State} state @param {NonNullable<PlayState["hint"]>} hint */
function hintCard(state, hint) {
  const { pages, at, status } = hint;
  const { strength, sentence } = pages[at];
  const alike = pages.filter((page) => page.strength === strength);
  const place = alike.indexOf(pages[at]) + 1;
  const aside = (alike.length > 1 || strength === "fact") && [
    alike.length > 1 && h("span.count", {}, `${place} of ${alike.length}`),
    button("Skip", () => turnHint(pages.length - 1), {
      look: "bare",
      label: "Skip to the move",
      key: "skip",
    }),
  ];
  const mayStop = strength === "fact" && place === alike.length;
  return card(
    { title: hintTitle(hint), tone: status === "dead-end" ? "bad" : "tip", aside, close: dismissAdvice },
    h(
      "p",
      { key: at, "data-keep-in-view": true },
      say(state, sentence),
      mayStop && " That may be all you need.",
    ),
  );
}

/** @param {State} state @param {NonNullable<PlayState["check"]>} check */
function checkCard(state, { status, remove, turn, parts, shown, mark }) {
  if (mark)
    return card({ title: "A pencil mark is wrong", close: dismissAdvice }, h("p", {}, say(state, mark)));
  const text = h("p", {}, say(state, withoutPlaces(parts)));
  if (status !== "dead-end") return card({ title: "On track", tone: "good", close: dismissAdvice }, text);
  if (!shown)
    return card(
      { title: "Dead end", tone: "bad", close: dismissAdvice },
      h("p", {}, "The board can’t be finished from here. At least one domino has to move."),
    );
  const aside = turn
    ? button(`Turn ${remove.length > 1 ? "them" : "it"} round`, () => turnAllRound(remove), { look: "bare" })
    : button(`Take back ${counted(remove.length, "domino")}`, () => takeBackAll(remove), { look: "bare" });
  return card({ title: "Dead end", tone: "bad", aside, close: dismissAdvice }, text);
}

/** A time is given only for a game that was played here from its first domino. @param {State} state */
function finishCard(state) {
  const { seconds } = gameOf(state);
  const record = recordOf(state, state.board.id);
  const brought = record ? broughtCount(record) : 0;
  const time = state.settings.timer && seconds && !brought ? ` in ${clockTime(seconds)}` : "";
  return h(
    "div.finish",
    {},
    h("h2", {}, brought === state.board.laid.length ? "This board is solved" : `You solved it${time}!`),
    h("p", {}, "Every rule is met. Another one?"),
    gradeButtons("New puzzle", newGame),
  );
}
