/** The little of a browser that the page's logic touches. `npm test` loads this before any test. */

class MemoryStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
  clear() {
    Object.keys(this).forEach((key) => delete this[key]);
  }
}

/** As in a browser, Back and Forward take effect later, and then call `onpopstate`. */
class SessionHistory {
  reset(address) {
    [this.entries, this.at] = [[{ state: null, url: new URL(address, "http://pips.test/") }], 0];
  }
  get state() {
    return this.entries[this.at].state;
  }
  replaceState(data, _, address) {
    this.entries[this.at] = { state: data, url: new URL(address, location) };
  }
  pushState(data, _, address) {
    const url = new URL(address, location);
    this.entries.splice(++this.at, Infinity, { state: data, url });
  }
  go(by) {
    queueMicrotask(() => {
      if (!this.entries[this.at + by]) return;
      this.at += by;
      globalThis.onpopstate();
    });
  }
  back() {
    this.go(-1);
  }
}

const provide = (name, get) => Object.defineProperty(globalThis, name, { get });
const parts = {
  localStorage: new MemoryStorage(),
  sessionStorage: new MemoryStorage(),
  history: new SessionHistory(),
  document: { querySelector: () => null },
  navigator: {},
};
Object.entries(parts).forEach(([name, part]) => provide(name, () => part));
provide("location", () => history.entries[history.at].url);
history.reset("");

// A notice that is waiting to expire must not keep the tests from ending.
const { setTimeout: startTimer } = globalThis;
globalThis.setTimeout = (...given) => startTimer(...given).unref();

globalThis.matchMedia = () => ({ matches: false });
