# shellcheck shell=bash
# What ./play, ./test and ./package need, and how to get it. Each sources this file.

# shellcheck disable=SC2034  # The lists are used by the scripts that source them.
game_packages=(g++ cmake ninja-build pkgconf libsdl2-dev libsdl2-ttf-dev libfontconfig-dev libx11-dev libxss-dev
  libpng-dev libtomlplusplus-dev libcli11-dev libfmt-dev nlohmann-json3-dev libutf8proc-dev libsqlite3-dev zlib1g-dev
  libboost-dev libssl-dev)
test_packages=(clang-format-19 clang-tidy-22 jq shellcheck libgtest-dev libgmock-dev librapidcheck-dev
  libbenchmark-dev xvfb libxtst-dev libvterm-dev)
full_test_packages=(clang-19 libclang-rt-19-dev kitty libgl1 libgl1-mesa-dri fonts-dejavu-core
  lintian desktop-file-utils appstream shared-mime-info groff-base zsh fish nginx openssl)
deb_packages=(dpkg-dev file)
windows_packages=(cmake ninja-build pkgconf dpkg-dev gcc libc6-dev make tcl g++-mingw-w64-x86-64-posix libz-mingw-w64-dev
  libtomlplusplus-dev libboost-dev librsvg2-bin icoutils)
web_packages=(cmake ninja-build dpkg-dev gcc libc6-dev make tcl libfmt-dev nlohmann-json3-dev libtomlplusplus-dev
  librsvg2-bin libharfbuzz-bin woff2)
browser_packages=(chromium firefox-esr clang-tidy-22 jq xvfb xdotool tmux)
wine_packages=(wine wine64 xvfb xauth clang-tidy-22 jq unzip)

install_missing() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "There is no apt here. If the build fails, install your system's equivalents of: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f='${db:Status-Status} ' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "Some packages are missing, and so is sudo. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  echo "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}" >&2
  # One stale source of packages should not stop the others from being used.
  "${as_root[@]}" apt-get update -qq </dev/null >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}
