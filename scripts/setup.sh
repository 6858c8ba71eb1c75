# shellcheck shell=bash
# What ./locksim, ./check, CI and the benchmarks do first. It says all on stderr, and nothing when there is nothing to do.

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)

build_packages=(g++ meson ninja-build pkg-config libboost-dev libboost-context-dev libcli11-dev libfmt-dev
  libspdlog-dev libxxhash-dev libyaml-cpp-dev nlohmann-json3-dev)

fail() {
  echo "locksim: $*" >&2
  exit 2
}

# Installs those of the Debian packages that are missing. Other systems get the list when the build fails.
install_packages() {
  command -v apt-get >/dev/null || return 0
  local installed package missing=() as_root=()
  installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
  for package in "$@"; do
    [[ $'\n'$installed$'\n' == *$'\n'"installed $package"$'\n'* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "locksim: installing ${missing[*]}" >&2
  if ((EUID != 0)); then
    command -v sudo >/dev/null || fail "as root, run: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq >&2 </dev/null || true  # a source that is down need not matter
  # Without a terminal of its own, dpkg keeps its errors apart from its hundreds of lines of progress.
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "${missing[@]}" \
    -o Dpkg::Use-Pty=0 >/dev/null </dev/null || fail "could not install ${missing[*]}"
}

# configure FOLDER [MESON OPTION]...
configure() {
  local folder=$root/$1 log
  shift
  [[ ! -e $folder/build.ninja ]] || return 0
  log=$(meson setup "$folder" "$root" "$@" 2>&1) || fail "cannot set up the build:
$(tail -n 5 <<<"$log")
It needs a C++20 compiler, Meson 1.0, Ninja, pkg-config, Boost (with Context), CLI11, fmt, spdlog, xxHash, yaml-cpp and
nlohmann JSON; the tests also need GoogleTest and a JDK. On Debian: ${build_packages[*]}"
}

# Brings targets in build/ up to date, optimised. Several commands may do so at once.
build() {
  mkdir -p "$root/build"
  (
    ! command -v flock >/dev/null || flock 9
    configure build
    if [[ $(ninja -C "$root/build" -n "$@") != *"no work to do"* ]]; then
      echo "locksim: building $*" >&2
      ninja -C "$root/build" "$@" >&2 || fail "the build failed"
    fi
  ) 9>"$root/build/.lock" </dev/null
}
