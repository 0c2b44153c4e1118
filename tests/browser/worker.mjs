/** A line from a test straight to the page's engine worker, to see what the worker itself knows. */

/** Runs in the page before its scripts. Defines `askWorker`, notes `workerStarted`, and seeds the engine. */
function tap() {
  const post = Worker.prototype.postMessage;
  let id = 1e9;
  let found;
  const started = new Promise((resolve) => {
    found = resolve;
  });
  Worker.prototype.postMessage = function (message) {
    const isStart = message.kind === "start";
    post.call(this, isStart ? { ...message, settings: { ...message.settings, seed: 1 } } : message);
    if (!isStart) return;
    globalThis.workerStarted = performance.now();
    globalThis.latestWorker = this;
    found();
  };
  globalThis.askWorker = async (type, payload) => {
    await started;
    const [worker, request] = [globalThis.latestWorker, { kind: "request", id: ++id, type, payload }];
    return new Promise((resolve, reject) => {
      worker.addEventListener("message", function hear({ data }) {
        if (data.id !== request.id || data.kind === "progress") return;
        worker.removeEventListener("message", hear);
        if (data.kind === "result") resolve(data.value);
        else reject(new Error(data.error.message));
      });
      worker.postMessage(request);
    });
  };
}

export const tapWorker = (page) => page.addInitScript(tap);
