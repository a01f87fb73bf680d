// Keeps the site on the device. It handles only the site's own pages, and sends nothing anywhere.
//
// index.html holds its scripts and engine, and the typesetter is named by its content, so versions cannot mix.

/** @import { Site } from "./typesetter.js" */

/** @typedef {Event & {waitUntil: (work: Promise<unknown>) => void}} Lasting */
/** @typedef {Event & {request: Request, respondWith: (response: Promise<Response>) => void}} Asking */
/** @typedef {{registration: {scope: string}, clients: {claim: () => Promise<void>}, skipWaiting: () => Promise<void>, site: Site}} Scope */

/** site.rs sets `site`, in a line above this script. */
const worker = /** @type {Scope} */ (/** @type {unknown} */ (self));
const { version, typesetter } = worker.site;
const home = worker.registration.scope;

/** Several copies of the site may share a host. */
const PAGES = `pennyclip ${home} pages `;
const TYPESETTER = `pennyclip ${home} typesetter`;

/** If anything is missing, as it may be while the site is being uploaded, this fails and the old version stays. */
async function install() {
  const page = await (await fetch("index.html", { cache: "no-cache" })).text();
  if (!page.includes(version) || !page.includes("</html>")) throw new Error("index.html is not of this version");
  // Whoever had lessons with no network still has them.
  const typesetters = await caches.open(TYPESETTER);
  if ((await typesetters.keys()).length && !(await typesetters.match(typesetter.file))) {
    const packed = await (await fetch(typesetter.file, { cache: "no-store" })).blob();
    if (packed.size !== typesetter.bytes) throw new Error("the typesetter is not of this version");
    await typesetters.put(typesetter.file, new Response(packed));
  }
  const pages = await caches.open(PAGES + version);
  await pages.put(home, new Response(page, { headers: { "content-type": "text/html; charset=utf-8" } }));
}

async function dropOldVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PAGES) && name !== PAGES + version) await caches.delete(name);
  }
  const typesetters = await caches.open(TYPESETTER);
  for (const kept of await typesetters.keys()) {
    if (!kept.url.endsWith(typesetter.file)) await typesetters.delete(kept);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function keptHome(request) {
  return (await caches.match(home, { cacheName: PAGES + version })) ?? fetch(request);
}

/** pennyclip.html is kept once it has been asked for. @param {Request} request */
async function freshOrKept(request) {
  const pages = await caches.open(PAGES + version);
  const fresh = await fetch(request).catch(() => undefined);
  if (fresh?.ok) await pages.put(request, fresh.clone()).catch(() => {});
  return fresh ?? (await pages.match(request)) ?? Response.error();
}

addEventListener("install", (event) => /** @type {Lasting} */ (event).waitUntil(install()));
addEventListener("activate", (event) => /** @type {Lasting} */ (event).waitUntil(dropOldVersions()));
addEventListener("message", () => worker.skipWaiting());
addEventListener("fetch", (event) => {
  const asking = /** @type {Asking} */ (event);
  const address = asking.request.url.split(/[?#]/)[0];
  if (address === home || address === `${home}index.html`) asking.respondWith(keptHome(asking.request));
  if (address === `${home}pennyclip.html`) asking.respondWith(freshOrKept(asking.request));
});
