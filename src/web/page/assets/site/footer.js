// The foot of the site: whether it works with no network, what else can be kept, and any new version.

import { say } from "../../../../wording/say.js";
import { box, button, el, errorBox } from "../dom.js";
import { isTypesetterKept, loadTypesetter, site, typesetterNews } from "./typesetter.js";

/** The service worker, or nothing where the browser allows none. */
async function registerSite() {
  try {
    return await navigator.serviceWorker.register("service-worker.js", { updateViaCache: "none" });
  } catch {
    return undefined;
  }
}

/** A new version waits for this button, or until every tab is closed, so that none changes under its user. @param {ServiceWorkerRegistration} registration */
function updateNotice(registration) {
  function reload() {
    if (!registration.waiting) return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("take over");
  }
  const node = box("row", el("p", {}, say("page-site-new-version")), button(say("page-site-reload"), reload));
  const show = () => (node.hidden &&= !(registration.waiting && registration.active));
  const watch = () => registration.installing?.addEventListener("statechange", show);
  node.hidden = true;
  registration.addEventListener("updatefound", watch);
  watch();
  show();
  return node;
}

async function showFooter() {
  const [state, errors] = [el("p", { "aria-live": "polite" }), errorBox()];
  async function keepAll() {
    await loadTypesetter();
    if (!(await isTypesetterKept())) state.textContent = say("page-site-no-room");
    // Asks the browser not to clear it when the disk runs low.
    navigator.storage?.persist?.();
  }
  const keep = button(say("page-site-keep", { megabytes: Math.ceil(site.typesetter.bytes / 1e6) }), () => errors.attempt(keepAll));
  const save = el("a", { href: "pennyclip.html", download: "pennyclip.html", class: "button" }, say("page-site-save"));
  const footer = el("footer", { class: "stack site" }, el("p", {}, say("page-site-private")), state, box("row", keep, save), errors.node);
  keep.hidden = true;
  document.body.append(footer);

  const registration = await registerSite();
  if (!registration) return state.append(location.protocol === "file:" ? "" : say("page-site-not-kept"));
  footer.prepend(updateNotice(registration));
  await navigator.serviceWorker.ready;
  async function describe() {
    keep.hidden = await isTypesetterKept();
    state.textContent = keep.hidden ? say("page-site-all-kept") : say("page-site-kept");
  }
  typesetterNews.addEventListener("kept", describe);
  await describe();
}

showFooter();
