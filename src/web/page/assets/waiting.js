// The bars that show long work, with a button to cancel it, and a place in the server's queue.

import { say } from "../../../wording/say.js";
import { Complaint, button, el } from "./dom.js";

/** In milliseconds. Anything quicker would only flicker. */
const NOTICEABLE_WAIT = 500;

/** In milliseconds. */
const QUEUE_ASKING_PAUSE = 500;

const waitingBars = el("div", { class: "waiting", role: "status" });

/**
 * Runs `work`, which is told to stop when `signal` is aborted or Cancel is pressed. After Cancel this throws a complaint.
 * @template Result
 * @param {string} label
 * @param {AbortSignal | undefined} signal
 * @param {(signal: AbortSignal, report: (part: number) => void) => Promise<Result>} work
 */
export async function whileWaiting(label, signal, work) {
  signal?.throwIfAborted();
  const stop = new AbortController();
  const cancelled = () => new Complaint({ message: say("page-work-cancelled"), hints: [] }, true);
  const abandon = () => stop.abort(signal?.reason);
  const bar = el("progress", { "aria-label": label });
  const node = el("div", {}, el("span", {}, label), bar, button(say("page-work-cancel"), () => stop.abort(cancelled())));
  if (!waitingBars.isConnected) document.body.append(waitingBars);
  const timer = setTimeout(() => waitingBars.append(node), NOTICEABLE_WAIT);
  signal?.addEventListener("abort", abandon);
  try {
    const stopped = new Promise((_, reject) => stop.signal.addEventListener("abort", () => reject(stop.signal.reason)));
    return await Promise.race([work(stop.signal, (part) => (bar.value = part)), /** @type {Promise<never>} */ (stopped)]);
  } finally {
    clearTimeout(timer);
    node.remove();
    signal?.removeEventListener("abort", abandon);
  }
}

/**
 * Shows the place of `ticket` in the server's queue, whenever it has one, until `reply` comes.
 * @template Result
 * @param {string} ticket
 * @param {Promise<Result>} reply
 */
export async function whileQueueing(ticket, reply) {
  const node = el("div", { class: "queue" });
  let isWaiting = true;
  async function showPlace() {
    if (!waitingBars.isConnected) document.body.append(waitingBars);
    const told = await fetch(`queue/${ticket}`).then((response) => response.json()).catch(() => null);
    if (!isWaiting) return;
    const words = told?.place ? say("page-work-place", { place: told.place }) : "";
    // A screen reader speaks at each change.
    if (words !== node.textContent) node.textContent = words;
    if (!words) node.remove();
    else if (!node.isConnected) waitingBars.append(node);
    timer = setTimeout(showPlace, QUEUE_ASKING_PAUSE);
  }
  let timer = setTimeout(showPlace, NOTICEABLE_WAIT);
  try {
    return await reply;
  } finally {
    isWaiting = false;
    clearTimeout(timer);
    node.remove();
  }
}
