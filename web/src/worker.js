// Passes the page's requests to the engine, and what the engine sends back to the page.

/** @typedef {{ memory: WebAssembly.Memory, make_room(length: number): number, serve(): void }} Exports */

/** @type {Exports} */
let engine;

const worker = {
  seconds: () => performance.now() / 1000,
  /** @type {(start: number, length: number, isJson: number) => void} */
  send(start, length, isJson) {
    // An address is signed on its way out of WebAssembly.
    const bytes = new Uint8Array(engine.memory.buffer, start >>> 0, length);
    postMessage(isJson ? JSON.parse(new TextDecoder().decode(bytes)) : new Blob([bytes]));
  },
};

addEventListener("message", (/** @type {MessageEvent<{ module: WebAssembly.Module, request: object }>} */ { data }) => {
  engine ??= /** @type {Exports} */ (/** @type {unknown} */ (new WebAssembly.Instance(data.module, { worker }).exports));
  const request = new TextEncoder().encode(JSON.stringify(data.request));
  const start = engine.make_room(request.length) >>> 0;
  new Uint8Array(engine.memory.buffer).set(request, start);
  engine.serve();
});
