/** The cards that hold what the page says. */

import { h } from "../dom/vdom.js";
import { iconButton } from "./controls.js";

/** @import {Content} from "../dom/vdom.js" */

/** Shown only where there is room to spare. @param {Record<string, string>} entries */
export const tips = (entries) =>
  h(
    "dl.tips",
    {},
    Object.entries(entries).map(([term, text]) => [h("dt", {}, term), h("dd", {}, text)]),
  );

/**
 * @param {{title: Content, aside?: Content, tone?: "good" | "bad" | "tip", close?: () => void}} head
 * @param {...Content} body
 */
export function card({ title, aside, tone = "tip", close }, ...body) {
  return h(
    `div.card.${tone}`,
    {},
    h(
      "div.card-head",
      {},
      h("h2", {}, title),
      aside,
      close && iconButton("close", "Close", close, { key: "close" }),
    ),
    body.some(Boolean) && h("div.card-body", { tabindex: 0 }, ...body),
  );
}
