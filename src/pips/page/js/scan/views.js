/** The pictures that a board was read from, and the reader's doubts about it. */

import { say } from "../app/captions.js";
import { go, openDialog } from "../app/navigation.js";
import { icon } from "../dom/icons.js";
import { h } from "../dom/vdom.js";
import { doubtSentence, openDoubts } from "../game/doubts.js";
import { counted } from "../game/words.js";
import { PICTURE_TYPES } from "../sources/views.js";
import { card } from "../ui/card.js";
import { button, fileButton, iconButton } from "../ui/controls.js";
import { dismissDoubt } from "./doubts.js";
import { cannotShow, gallery } from "./pictures.js";
import { openPictures } from "./reading.js";

/** @import {State} from "../app/state.js" */
/** @import {Doubt} from "../game/types.js" */

const enlarge = () => openDialog("picture");

/** For a screen with room for both the board and the picture. @param {State} state */
export function pictureBeside(state) {
  const {
    pictures: [url],
    putAway,
  } = gallery.of(state);
  if (!url || putAway) return null;
  return h(
    "div.picture",
    { key: "picture" },
    button(h("img", { src: url, alt: "", onerror: cannotShow }), enlarge, {
      look: "bare.enlarge",
      label: "Enlarge your picture",
    }),
    iconButton("close", "Hide the picture", () => gallery.set({ putAway: true }), { look: "plain.put-away" }),
  );
}

/** For a phone, where the board needs all the room. @param {State} state */
export function pictureThumbnail(state) {
  const [url] = gallery.of(state).pictures;
  if (!url) return null;
  return button([h("img", { src: url, alt: "" }), icon("enlarge")], enlarge, {
    look: "plain.snug.peek",
    label: "Enlarge your picture",
    key: "picture",
  });
}

/** @param {State} state */
export function pictureDialog(state) {
  const { pictures, lack } = gallery.of(state);
  if (lack) return h("p", {}, lack);
  const alt = "The picture that the board was read from";
  return pictures.map((src) => h("img", { src, alt, onerror: cannotShow }));
}

/** For the header, which is on show even when a hint takes the title's room. @param {State} state */
export const pictureButton = ({ board }) =>
  Boolean(board.pictures?.length) && iconButton("picture", "Your picture", enlarge, { key: "picture" });

/** The part of the player's picture that a doubt is about. @param {State} state @param {Doubt} doubt */
export function closeUp(state, { view }) {
  const [{ pictures }, keys] = [gallery.of(state), state.board.pictures ?? []];
  const href = view && pictures.length === keys.length && pictures[keys.indexOf(view.picture)];
  if (!view || !href) return null;
  const [width, height] = view.size;
  const image = h("image", { href, width, height, preserveAspectRatio: "none", onerror: cannotShow });
  return button(h("svg", { viewBox: view.box.join(" "), "aria-hidden": true }, image), enlarge, {
    look: "bare.close-up",
    label: "This part of your picture. Show all of it",
  });
}

/** Reads the open board again, with one more picture of it. */
export const addPictureButton = () =>
  fileButton("Add a picture", "bare", PICTURE_TYPES, (...files) => openPictures(files, true));

/** @param {Doubt} doubt */
function remedies(doubt) {
  if (doubt.partial) return addPictureButton();
  return [
    button("Compare", () => go("doubts"), { look: "bare" }),
    button("It’s right", () => dismissDoubt(doubt), { look: "bare", subject: JSON.stringify(doubt) }),
  ];
}

/** The first doubt, in the editor. @param {State} state */
export function doubtCard(state) {
  const doubts = openDoubts(state);
  const [doubt] = doubts;
  if (!doubt) return null;
  const title = doubt.partial ? "Part is missing" : `${counted(doubts.length, "thing")} to check`;
  return h(
    "div.message.doubts",
    { key: "doubts", role: "status" },
    card({ title, aside: remedies(doubt) }, h("p", {}, say(state, doubtSentence(state.board, doubt)))),
  );
}
