// The bar that shows long work, with a button to cancel it.

import { say } from "../../../wording/say.js";
import { Complaint, button, el } from "./dom.js";

/** In milliseconds. Anything quicker would only flicker. */
const NOTICEABLE_WAIT = 500;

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
