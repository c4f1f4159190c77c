/** Says why the page cannot start, if it cannot. A plain script in old syntax, so that any browser can run it. */

/** @param {string} text @param {HTMLElement} [button] */
function explainEmptyPage(text, button) {
  const message = document.createElement("p");
  message.setAttribute("role", "alert");
  message.style.margin = "2em";
  message.textContent = text + " What you saved is safe. ";
  if (button) message.appendChild(button);
  const show = function () {
    document.body.insertBefore(message, document.body.firstChild);
  };
  if (document.body) show();
  else addEventListener("DOMContentLoaded", show);
}

/** The device's copy of the site may be the trouble. It is dropped only if the host is there to replace it. */
function reloadFromHost() {
  const reload = function () {
    location.reload();
  };
  fetch("service-worker.js", { cache: "no-store" })
    .then(function (reply) {
      return reply.ok ? navigator.serviceWorker.getRegistration() : undefined;
    })
    .then(function (registration) {
      return (
        registration && Promise.allSettled([registration.unregister(), caches.delete(registration.scope)])
      );
    })
    .then(reload, reload);
}

/** A script did not arrive, or one threw before anything was drawn. @param {Event} event */
function watchForFailedStart(event) {
  const isDrawn = document.querySelector("#app > *");
  if (!(event.target instanceof HTMLScriptElement || (event instanceof ErrorEvent && !isDrawn))) return;
  removeEventListener("error", watchForFailedStart, true);
  const button = document.createElement("button");
  button.className = "plain";
  button.style.marginTop = "1em";
  button.style.display = "flex";
  button.textContent = "Reload";
  button.onclick = reloadFromHost;
  explainEmptyPage(
    "Pips Solver did not finish loading. Check your connection, then reload the page.",
    button,
  );
}

if ("toSorted" in [] && "OffscreenCanvas" in self && "DecompressionStream" in self)
  addEventListener("error", watchForFailedStart, true);
else
  explainEmptyPage(
    "This browser is too old for Pips Solver, which needs Safari or iOS 16.4, Chrome 112 or Firefox 121. Update it, or open this link on another device.",
  );
