// Unpacks and starts the wasm. The bundler puts this file before element.js.

/** @type {Promise<unknown> | undefined} */
let loading;

/** @param {string} base64 */
function decode(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  // Several times as fast as `Uint8Array.from`.
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** Starts the one wasm instance that all elements share. */
function load() {
  loading ??= (async () => {
    const stream = new Blob([decode(UNPACKER)]).stream().pipeThrough(new DecompressionStream("gzip"));
    const unpacker = newUnpacker();
    await unpacker(await new Response(stream).arrayBuffer());
    await wasm_bindgen(unpacker.unpack(decode(APP.packed), APP.properties, APP.length));
  })();
  return loading;
}

// The page's script also defines the element, but must not wait for one.
if (document.currentScript?.hasAttribute("data-page")) load();
