/** Runs in the page. Has each worker say how much WebAssembly memory it holds. */
export function watchMemory() {
  function inWorker() {
    const instantiate = WebAssembly.instantiate;
    const post = self.postMessage;
    let memory;
    WebAssembly.instantiate = async (...given) => {
      const made = await instantiate(...given);
      memory = made.instance.exports.memory;
      return made;
    };
    self.postMessage = (reply, options) =>
      post({ ...reply, bytes: memory?.buffer.byteLength }, options);
  }
  window.Blob = class extends Blob {
    constructor(parts, options) {
      super([`(${inWorker})();`, ...parts], options);
    }
  };
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => Object.assign(window, { bytes: data.bytes }));
    }
  };
}
