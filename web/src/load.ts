// This file fetches the program and its fonts, and shows how far that has come.

import create from "minowell.js";
import programAddress from "minowell.wasm";
import boldAddress from "../../build/web/bold.woff2";
import fixedAddress from "../../build/web/fixed.woff2";
import regularAddress from "../../build/web/regular.woff2";
import { progress } from "./elements.ts";
import type { Program } from "./game.ts";
import { families } from "./renderer.ts";

/** The response is given its type here, since not every host knows the right one. */
async function fetchCounting(address: string, type: string): Promise<Response> {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`${address}: ${response.statusText}`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      progress.value += chunk.length / BYTES_TO_LOAD;
      onward.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": type } });
}

async function loadFont(family: string, address: string): Promise<void> {
  const response = await fetchCounting(address, "font/woff2");
  document.fonts.add(await new FontFace(family, await response.arrayBuffer()).load());
}

function loadProgram(): Promise<Program> {
  return new Promise((resolve, reject) => {
    create({
      locateFile: (name) => name,
      instantiateWasm(imports, done) {
        WebAssembly.instantiateStreaming(fetchCounting(programAddress, "application/wasm"), imports).then(
          ({ instance }) => {
            done(instance);
          },
          reject,
        );
      },
    }).then(resolve, reject);
  });
}

export async function load(): Promise<Program> {
  if (!(
    "WebAssembly" in window &&
    "TransformStream" in window &&
    "ResizeObserver" in window &&
    "PointerEvent" in window
  ))
    throw new DOMException("This browser is too old.", "NotSupportedError");
  const [program] = await Promise.all([
    loadProgram(),
    loadFont(families[0], regularAddress),
    loadFont(families[1], boldAddress),
    loadFont(families[2], fixedAddress),
  ]);
  return program;
}
