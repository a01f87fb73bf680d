// A link between the page and whatever answers it, that a test can slow, cut and reorder.

import { hasWorker } from "./harness.mjs";

/** What the page says while the link is cut. No network lies between a page and its worker, so that runs out of memory. */
export const NO_ANSWER = hasWorker ? "ran out of memory" : "does not answer";

/** `mode` is "open", "cut", "busy" or "held". `only` limits it to one question. */
export async function network(page) {
  const net = { mode: "open", only: null, held: [], refused: 0 };
  const modeFor = (name) => (!net.only || name === net.only ? net.mode : "open");
  await (hasWorker ? beforeWorkers : beforeServer)(page, net, modeFor);
  net.set = (mode, only = null) => Object.assign(net, { mode, only });
  net.until = async (test) => {
    while (!test()) await page.waitForTimeout(20);
  };
  /** Lets the held requests through, the latest first, and waits for the page to take their replies. */
  net.release = async () => {
    net.set("open");
    for (const pass of net.held.splice(0).reverse()) await Promise.race([pass(), page.waitForTimeout(2000)]);
    await page.waitForTimeout(100);
  };
  return net;
}

function beforeServer(page, net, modeFor) {
  const pass = (route) => route.continue().catch(() => {});
  return page.route("**/api/*", (route) => {
    const mode = modeFor(route.request().url().split("/").pop());
    if (mode === "open") return pass(route);
    if (mode === "held") return net.held.push(() => pass(route).then(() => route.request().response().catch(() => {})));
    net.refused++;
    if (mode === "cut") return route.abort("connectionreset");
    return route.fulfill({ status: 503, json: { error: { message: "the server is at its limit of jobs", hints: [] } } });
  });
}

async function beforeWorkers(page, net, modeFor) {
  await page.exposeFunction("mayPass", (name) => {
    const mode = modeFor(name);
    if (mode === "cut") net.refused++;
    if (mode === "cut" || mode === "open") return mode === "open";
    return new Promise((resolve) => net.held.push(() => (resolve(true), page.waitForTimeout(300))));
  });
  const intercept = () => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = async function (order) {
      const [name] = order.pieces;
      if (typeof name !== "string" || (await window.mayPass(name))) post.call(this, order);
      else this.dispatchEvent(new MessageEvent("message", { data: { stopped: "memory" } }));
    };
  };
  await page.addInitScript(intercept);
  await page.evaluate(intercept);
}
