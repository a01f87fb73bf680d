// A few workers that run one engine. An engine cannot be interrupted, so work is stopped by ending its worker.

import { say } from "../../../wording/say.js";
import { Complaint } from "./dom.js";
/** @import { Answer, Order, Tidings } from "./worker.js" */

/** @typedef {{order: Order, signal: AbortSignal, report: (part: number) => void, resolve: (answer: Answer) => void, reject: (error: unknown) => void}} Errand */

/** @type {string | undefined} */
let workerAddress;

function freshWorker() {
  workerAddress ??= URL.createObjectURL(new Blob([document.getElementById("worker")?.textContent ?? ""], { type: "text/javascript" }));
  return new Worker(workerAddress);
}

/** @param {string} why */
export function stoppedEngine(why) {
  if (why === "memory") return new Complaint({ message: say("page-work-no-memory"), hints: [say("page-work-no-memory-hint")] }, true);
  return new Complaint({ message: say("page-work-failed"), hints: [say("page-work-failed-hint")] }, true);
}

/**
 * @param {object} limits
 * @param {number} limits.most How many workers may run at once.
 * @param {number} [limits.idleMemory] An engine never gives memory back, so one that has grown past this is ended.
 * @param {number} [limits.patience] For how many milliseconds work that nobody wants may go on, in the hope of keeping its worker.
 * @returns {(order: Order, signal: AbortSignal, report: (part: number) => void) => Promise<Answer>}
 */
export function crew({ most, idleMemory = 200e6, patience = 0 }) {
  /** @type {Worker[]} */
  const idle = [];
  /** @type {Errand[]} */
  const queue = [];
  let busy = 0;

  function assign() {
    while (busy < most && queue.length) {
      const errand = /** @type {Errand} */ (queue.shift());
      if (!errand.signal.aborted) run(idle.pop() ?? freshWorker(), errand);
    }
  }

  /** @param {Worker} worker @param {Errand} errand */
  function run(worker, { order, signal, report, resolve, reject }) {
    let timer = 0;
    /** @param {boolean} isFit */
    function release(isFit) {
      clearTimeout(timer);
      signal.onabort = worker.onmessage = worker.onerror = null;
      if (isFit) idle.push(worker);
      else worker.terminate();
      busy--;
      assign();
    }
    /** @param {string} why */
    function fail(why) {
      reject(stoppedEngine(why));
      release(false);
    }
    busy++;
    // A complaint means that Cancel was pressed.
    signal.onabort = () => (timer = setTimeout(release, signal.reason instanceof Complaint ? 0 : patience, false));
    worker.onerror = () => fail("fault");
    worker.onmessage = (/** @type {MessageEvent<Tidings>} */ { data: tidings }) => {
      if ("part" in tidings) return report(tidings.part);
      if ("stopped" in tidings) return fail(tidings.stopped);
      resolve(tidings.answer);
      release(tidings.answer.memory <= idleMemory);
    };
    worker.postMessage(order);
  }

  return (order, signal, report) =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      signal.addEventListener("abort", () => reject(signal.reason));
      queue.push({ order, signal, report, resolve, reject });
      assign();
    });
}
