/** What the Play screen remembers. The dominoes that are laid belong to the board. */

import { defineSlice } from "../../app/store.js";
import { EMPTY_HANDS } from "../../board/laying.js";

/** @import {Hands} from "../../board/laying.js" */
/** @import {HintPage} from "../../coach/hint.js" */
/** @import {Check, Hint} from "../../engine/api.js" */
/** @import {Sentence} from "../../game/sentence.js" */
/** @import {Cell} from "../../game/types.js" */

/**
 * @typedef {object} Coaching
 * @property {(Hint & {pages: HintPage[], at: number}) | null} hint `at` is the open page
 * @property {(Check & {shown: boolean, mark?: Sentence}) | null} check `shown` once the player has asked which dominoes are wrong. `mark` names a wrong pencil mark
 * @property {Cell | null} asked the bare cell that the next hint will be about
 */

/** @typedef {Hands & Coaching} PlayState */

export const playing = defineSlice("play", {
  initial: /** @type {PlayState} */ ({ ...EMPTY_HANDS, hint: null, check: null, asked: null }),
  resetOn: {
    edit: ["touched"],
    move: ["hand", "drag", "chosen", "hint", "check", "asked"],
    navigate: ["hand", "drag", "chosen"],
  },
  kept: ["hint", "check"],
});
