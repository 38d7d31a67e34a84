// Runs in the page, before its scripts, so that a seeded run does not follow the wall clock.

/** Stops the page's time, and defines `window.clock` to move it and to wait for work. */
export function stopClock() {
  const realFrame = requestAnimationFrame.bind(window);
  const realTimeout = setTimeout.bind(window);
  const due = new Map();
  const working = new Set();
  let now = 0;
  let count = 0;
  let started = 0;
  function begin(work) {
    started++;
    working.add(work);
  }

  performance.now = () => now;
  window.setTimeout = (callback, wait = 0, ...given) => {
    due.set(++count, { at: now + wait, run: () => callback(...given) });
    return count;
  };
  window.requestAnimationFrame = (callback) => setTimeout(() => callback(now));
  window.clearTimeout = window.cancelAnimationFrame = (id) => due.delete(id);

  for (const [owner, name] of [
    [Response.prototype, "arrayBuffer"],
    [WebAssembly, "instantiate"],
    [HTMLImageElement.prototype, "decode"],
    [window.Clipboard?.prototype ?? {}, "writeText"],
  ]) {
    const original = owner[name];
    owner[name] = function (...given) {
      const result = original.apply(this, given);
      begin(result);
      return result.finally(() => working.delete(result));
    };
  }
  for (const [owner, name, endings] of [
    [IDBFactory.prototype, "open", ["success", "error"]],
    [IDBDatabase.prototype, "transaction", ["complete", "abort"]],
  ]) {
    const original = owner[name];
    owner[name] = function (...given) {
      const result = original.apply(this, given);
      begin(result);
      for (const type of endings) result.addEventListener(type, () => working.delete(result));
      return result;
    };
  }
  window.Worker = class extends Worker {
    #hasTask = false;
    constructor(address) {
      super(address);
      begin(this);
      this.addEventListener("message", ({ data }) => {
        if (!this.#hasTask || !("progress" in data)) working.delete(this);
      });
    }
    postMessage(request) {
      this.#hasTask = true;
      begin(this);
      super.postMessage(request);
    }
    terminate() {
      working.delete(this);
      super.terminate();
    }
  };
  // A part's script leaves the head once it has run. The page's own, which have a priority, stay.
  const isWorking = () =>
    working.size > 0 || document.head.querySelector("script[src]:not([fetchpriority])") !== null;

  window.clock = {
    /** Makes one frame, so many milliseconds after the last. */
    advance(milliseconds) {
      now += milliseconds;
      for (const [id, { at, run }] of [...due]) if (at <= now && due.delete(id)) run();
    },
    /** Observers report after a real frame, and what they cause may need another. */
    async settle() {
      for (let quiet = 0; quiet < 2; ) {
        while (isWorking()) await new Promise((resolve) => realTimeout(resolve, 5));
        const before = started;
        await new Promise((resolve) => realFrame(() => realTimeout(resolve)));
        quiet = isWorking() || started > before ? 0 : quiet + 1;
      }
    },
    /** Lets all work and every animation end, so that what is not on the page is not coming. */
    async finish() {
      for (const milliseconds of [20_000, 20_000]) {
        await this.settle();
        this.advance(milliseconds);
      }
      await this.settle();
    },
  };
}
