# shellcheck shell=bash
# Builds libraries for another system, static and unpatched, from this system's source packages. Each is built only once.
# The script that sources this sets `prefix`, where they go, and `toolchain`, which is CMake's file for that system.
: "${prefix:?}" "${toolchain:?}"
mkdir -p "$prefix"/{apt/lists/partial,sources,licences,include,lib}

# The system's own archive, asked for sources. The lists are ours, so the system's apt stays as it is.
private_apt() {
  apt-get -qq -o Dir::Etc::SourceList="$prefix/apt/sources.list" -o Dir::Etc::SourceParts=- \
    -o Dir::State::Lists="$prefix/apt/lists" -o Dir::Cache="$prefix/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

list_sources() {
  local origin
  for origin in Debian Ubuntu; do
    # shellcheck disable=SC2016  # These are apt's placeholders.
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' "Origin: $origin"
  done | sort -u >"$prefix/apt/sources.list"
  if [[ ! -s $prefix/apt/sources.list ]]; then
    echo "apt knows no Debian or Ubuntu archive. As root, run: apt-get update" >&2
    return 1
  fi
  private_apt update
}

with_cmake() { # OPTION...
  cmake -S . -B cross -G Ninja --toolchain "$toolchain" --install-prefix "$prefix" \
    -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE='-O2 -DNDEBUG' -DBUILD_SHARED_LIBS=OFF "$@"
  cmake --build cross --target install
}

# SQLite's sources must first be joined into one file, by a program that runs here.
with_amalgamation() { # COMPILER ARCHIVER [OPTION...]
  ./configure --disable-tcl
  make sqlite3.c OPTS="$(printf '%s\n' "${@:3}" | sed -n '/^-D/p' | xargs)" # Its parser is generated for the same features.
  "$1" -Os -DSQLITE_OMIT_LOAD_EXTENSION "${@:3}" -c sqlite3.c
  "$2" rcs "$prefix/lib/libsqlite3.a" sqlite3.o
  cp sqlite3.h "$prefix/include"
}

library() { # SOURCE-PACKAGE COMMAND...
  local name=$1 work=$prefix/sources/$1
  [[ -f $prefix/licences/$name.txt ]] && return
  [[ -v listed ]] || list_sources
  listed=yes
  echo "Building $name; the log is $work.log" >&2
  rm -rf "$work" && mkdir "$work"
  (
    cd "$work" || exit
    # A mirror may lack the source of a security update, and then the release's own version has to do.
    private_apt source --only-source --download-only "$name" ||
      private_apt source --only-source --download-only "$name/$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)"
    dpkg-source --extract ./*.dsc tree
    cd tree || exit
    "${@:2}"
    cp debian/copyright "$prefix/licences/$name.txt"
  ) >"$work.log" 2>&1
  rm -rf "$work"
}
