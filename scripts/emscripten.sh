# shellcheck shell=bash
# Finds the compiler for the browser. Only ./package web and ./test --web source this; the native build never needs it.

emscripten_version=4.0.9

# Puts Emscripten and Node.js on the path. Debian 12's own Emscripten lacks much of C++20.
use_emscripten() {
  local found prefix=${XDG_CACHE_HOME:-$HOME/.cache}/minowell/emscripten-$emscripten_version
  found=$(emcc -dumpversion 2>/dev/null) || found=0
  if printf '%s\n' "$emscripten_version" "$found" | sort --version-sort --check=quiet && command -v npm >/dev/null; then
    return
  fi
  if [[ ! -x $prefix/bin/emcc ]]; then
    if ! command -v micromamba >/dev/null; then
      echo "The browser build needs Emscripten $emscripten_version or later and npm on the path. Install those, or install" \
        "micromamba, with which this script fetches both from conda-forge." >&2
      return 1
    fi
    echo "Installing Emscripten $emscripten_version from conda-forge into $prefix (470 MB)" >&2
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
      "emscripten=$emscripten_version" </dev/null >&2
  fi
  PATH=$prefix/bin:$PATH
}
