// This script puts the page together in dist/web, from the shell and the program in build/web.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { build } from "esbuild";

process.chdir(new URL("..", import.meta.url).pathname);
const out = "dist/web";
const program = "build/web/minowell";
const options = { bundle: true, minify: true, target: ["es2021", "safari15"], outdir: out, logLevel: "warning" };
const text = (file) => fs.readFileSync(file, "utf8");
const inFolder = (folder) => fs.readdirSync(folder).map((name) => `${folder}/${name}`);
fs.rmSync(out, { recursive: true, force: true });

// Browsers make little use of hints, and a font compresses better without them and without subroutines.
const slimming = ["--unicodes=*", "--name-IDs=*", "--notdef-outline", "--no-hinting", "--desubroutinize"];
const fonts = ["regular", "bold", "fixed"].map((name) => {
  execFileSync("hb-subset", [...slimming, `--output-file=build/web/${name}.otf`, `assets/fonts/${name}.otf`]);
  execFileSync("woff2_compress", [`build/web/${name}.otf`], { stdio: "ignore" });
  return `build/web/${name}.woff2`;
});
const loaded = [`${program}.wasm`, ...fonts];

// A hash in each name keeps a cache from mixing the files of two versions.
await build({
  ...options,
  entryPoints: ["web/src/main.ts"],
  entryNames: "[name]-[hash]",
  format: "esm",
  alias: { "minowell.js": `./${program}.js`, "minowell.wasm": `./${program}.wasm` },
  loader: { ".wasm": "file", ".woff2": "file" },
  define: { BYTES_TO_LOAD: String(loaded.reduce((sum, file) => sum + fs.statSync(file).size, 0)) },
});
const script = fs.readdirSync(out).find((name) => name.endsWith(".js"));
fs.writeFileSync(`${out}/index.html`, text("web/index.html").replace("main.js", script));
fs.copyFileSync("web/manifest.json", `${out}/manifest.json`);
fs.copyFileSync("packaging/minowell.svg", `${out}/icon.svg`);
for (const size of ["192", "512"])
  execFileSync("rsvg-convert", ["--width", size, "--output", `${out}/icon-${size}.png`, `${out}/icon.svg`]);

const version = inFolder(out).reduce((hash, file) => hash.update(fs.readFileSync(file)), createHash("sha256"));
await build({
  ...options,
  entryPoints: ["web/worker/offline.ts"],
  define: {
    FILES: JSON.stringify(fs.readdirSync(out).map((name) => (name === "index.html" ? "./" : name))),
    VERSION: JSON.stringify(version.digest("hex").slice(0, 16)),
  },
});

const emscripten = execFileSync("em-config", ["EMSCRIPTEN_ROOT"], { encoding: "utf8" }).trim();
const licences = {
  minowell: "LICENSE",
  "Noto Sans CJK": "assets/fonts/LICENSE",
  Emscripten: `${emscripten}/LICENSE`,
  musl: `${emscripten}/system/lib/libc/musl/COPYRIGHT`,
  ...Object.fromEntries(inFolder("build/wasm/licences").map((file) => [file.replace(/.*\/|\.txt$/g, ""), file])),
};
const sections = Object.entries(licences).map(([name, file]) => `==== ${name}\n\n${text(file)}`);
fs.writeFileSync(`${out}/licences.txt`, sections.join("\n\n"));
