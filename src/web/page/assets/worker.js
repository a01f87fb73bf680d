// Runs in a worker, and has the engine answer one question at a time. src/worker/programs/bridge.rs is the other side.

/** @typedef {{module: WebAssembly.Module, pieces: (string | Uint8Array)[]}} Order */
/** @typedef {{status: number, pieces: Uint8Array<ArrayBuffer>[], memory: number}} Answer */
/** @typedef {{part: number} | {answer: Answer} | {stopped: "memory" | "fault"}} Tidings */
/** @typedef {{memory: WebAssembly.Memory, room_for: (length: number) => number, respond: () => number}} Exports */

const MILLISECONDS_BETWEEN_REPORTS = 100;

/** @type {Exports} */
let engine;
/** @type {Uint8Array<ArrayBuffer>[]} */
let given = [];
let hasPanicked = false;
let lastReport = 0;

/** @param {Tidings} tidings @param {Transferable[]} transfer */
function tell(tidings, transfer = []) {
  postMessage(tidings, { transfer });
}

/** Addresses come as signed numbers. @param {number} start @param {number} length */
function memoryAt(start, length) {
  return new Uint8Array(engine.memory.buffer, start >>> 0, length >>> 0);
}

const host = {
  now: () => performance.now(),
  give: (/** @type {number} */ start, /** @type {number} */ length) => given.push(memoryAt(start, length).slice()),
  panicked: () => (hasPanicked = true),
  progress(/** @type {number} */ part) {
    if (performance.now() - lastReport < MILLISECONDS_BETWEEN_REPORTS) return;
    lastReport = performance.now();
    tell({ part });
  },
};

/** @param {WebAssembly.Module} module */
async function start(module) {
  /** @type {WebAssembly.Imports} */
  const imports = { host };
  // Some crates ask for parts of the browser, such as a canvas, on paths that we never take.
  for (const wanted of WebAssembly.Module.imports(module)) {
    (imports[wanted.module] ??= {})[wanted.name] ??= () => {
      throw new Error(`the engine is not lent ${wanted.name}`);
    };
  }
  return /** @type {Exports} */ ((await WebAssembly.instantiate(module, imports)).exports);
}

addEventListener("message", async (/** @type {MessageEvent<Order>} */ { data: { module, pieces } }) => {
  try {
    engine ??= await start(module);
    for (const piece of pieces) {
      const bytes = typeof piece === "string" ? new TextEncoder().encode(piece) : piece;
      memoryAt(engine.room_for(bytes.length), bytes.length).set(bytes);
    }
    given = [];
    const answer = { status: engine.respond(), pieces: given, memory: engine.memory.buffer.byteLength };
    tell({ answer }, given.map((piece) => piece.buffer));
  } catch (error) {
    const isOutOfMemory = !hasPanicked && /unreachable|out of memory|allocat/i.test(String(error));
    tell({ stopped: isOutOfMemory ? "memory" : "fault" });
  }
});
