"""Call the back end of a page that is open in a browser."""

from base64 import b64encode
from typing import Any

from playwright.sync_api import Page

# Gives a page's own back end to `evaluate`. A file comes as base64.
ASK = """async ([name, body, options]) => {
  const main = document.querySelector("script[src$='main.js']").src;
  // The site's build joins the modules into one.
  const { call } = await import(main.includes("/static/") ? new URL("engine/index.js", main) : main);
  const sent = typeof body?.base64 === "string"
    ? new Blob([Uint8Array.from(atob(body.base64), (each) => each.charCodeAt(0))])
    : body;
  const began = performance.now();
  const reply = await call(name, sent, options, new AbortController().signal)
    .catch((error) => ({ error: error.message, ...error.reply }));
  return { reply, seconds: (performance.now() - began) / 1000 };
}"""


def ask(page: Page, name: str, body: object, /, **options: object) -> Any:
    """The `reply` of the page's back end, and the `seconds` that it took."""
    if isinstance(body, bytes):
        body = {"base64": b64encode(body).decode()}
    return page.evaluate(ASK, [name, body, options])


def settle(page: Page) -> None:
    """Wait until a first visit has stored all that a later one uses."""
    page.evaluate(
        """async () => {
          const snapshot = new URL("../snapshot", document.querySelector("script[src$='main.js']").src);
          await navigator.serviceWorker.ready;
          for (let tries = 0; !(await caches.match(snapshot)); tries++) {
            if (tries > 1200) throw new Error("no snapshot was made");
            await new Promise((next) => setTimeout(next, 100));
          }
        }"""
    )
