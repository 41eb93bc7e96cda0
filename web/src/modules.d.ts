// The bundler supplies these. Importing a font or the program gives its address.

declare module "*.woff2" {
  const address: string;
  export default address;
}

declare module "minowell.wasm" {
  const address: string;
  export default address;
}

declare module "minowell.js" {
  export default function create(options: {
    locateFile: (name: string) => string;
    instantiateWasm: (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => void;
  }): Promise<import("./game.ts").Program>;
}

/** The fonts and the program have this many bytes together. */
declare const BYTES_TO_LOAD: number;
