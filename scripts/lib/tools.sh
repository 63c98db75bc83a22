# shellcheck shell=bash
# Sourced by every script: moves to the repository's root, and installs tools that are missing.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

cache=${XDG_CACHE_HOME:-$HOME/.cache}/magnetite
export PATH=$PATH:$HOME/.cargo/bin

have() { command -v "$1" >/dev/null; }

fail() {
  echo "$*" >&2
  exit 1
}

install_packages() {
  have apt-get || fail "Please install these, or your system's equivalents: $*"
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [[ $EUID == 0 ]] || as_root=(sudo "${as_root[@]}")
  echo "Installing $*" >&2
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" apt-get install -y -qq "$@" >/dev/null
}

# need COMMAND PACKAGE: installs the package unless the command is there.
need() { have "$1" || install_packages "$2"; }

need_rust() {
  need cc build-essential
  if ! have cargo; then
    need curl curl
    echo "Installing Rust" >&2
    curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path >&2
  fi
}

need_java() {
  need javac openjdk-25-jdk-headless
  [[ $(javac -version) =~ ([0-9]+) && ${BASH_REMATCH[1]} -ge 25 ]] ||
    fail "Please put JDK 25 or later first on the PATH. This is $(javac -version)."
}

need_lein() {
  need_java
  need lein leiningen
}

# Debian ships the REPL's two libraries, so a machine that cannot reach Clojars has them too. Their
# POMs there ask for a Clojure version named "debian", so each gets a bare one.
need_repl() {
  local group artifact version path
  while read -r group artifact version; do
    path=${group//.//}/$artifact/$version
    local jar=/usr/share/maven-repo/$path/$artifact-$version.jar
    local copy=$HOME/.m2/repository/$path/$artifact-$version
    [[ -e $jar && ! -e $copy.jar ]] || continue
    mkdir -p "${copy%/*}"
    cp "$jar" "$copy.jar"
    printf '<project><modelVersion>4.0.0</modelVersion>%s</project>\n' \
      "<groupId>$group</groupId><artifactId>$artifact</artifactId><version>$version</version>" \
      >"$copy.pom"
  done <<<$'nrepl nrepl 1.0.0\norg.nrepl incomplete 0.1.0'
}

# tool_jar PROFILE PATTERN: the path of a tool that a profile of project.clj fetches.
tool_jar() { lein with-profile "$1" classpath | tr : '\n' | grep "$2"; }

# sbt_in FOLDER COMMANDS: runs a build on sbt's own launcher, which fetches the rest.
sbt_in() {
  local launcher
  launcher=$(tool_jar sbt sbt-launch)
  (cd "$1" && java -Xmx3g -Xss4m --sun-misc-unsafe-memory-access=allow --enable-native-access=ALL-UNNAMED -Dsbt.supershell=false -Dsbt.server.autostart=false -jar "$launcher" "${@:2}" </dev/null)
}

sbt() { sbt_in scala "$@"; }

# need_venv NAME REQUIREMENTS [PYTHON]: a Python environment in $cache/NAME.
need_venv() {
  local venv=$cache/$1 python=${3:-python3}
  cmp -s "$2" "$venv/requirements.txt" && return
  need "$python" "$python"
  "$python" -c 'import ensurepip' 2>/dev/null || install_packages "$python-venv"
  echo "Installing $2 in $venv" >&2
  "$python" -m venv "$venv"
  "$venv/bin/pip" install -q -r "$2" >&2
  cp "$2" "$venv/requirements.txt"
}

# need_conda COMMAND PACKAGE: a program from conda-forge, in $cache/PACKAGE/bin.
need_conda() {
  [[ -x $cache/$2/bin/$1 ]] && return
  have micromamba || fail "Please install micromamba, which fetches $2 from conda-forge."
  micromamba create -q -y -p "$cache/$2" -c conda-forge "$2" >&2
}

need_fashion_mnist() { [[ -d /usr/share/datasets/fashion-mnist ]] || install_packages dataset-fashion-mnist; }

# An S3 server for the tests.
need_seaweedfs() { need_conda weed seaweedfs; }

# need_zig TARGET: Rust's library for a target, and `cargo zigbuild`, which links for any.
need_zig() {
  need_rust
  need_venv cross scripts/lib/cross.txt
  rustup --quiet target add "$1"
  [[ $PATH == "$cache"/cross/bin:* ]] || PATH=$cache/cross/bin:$PATH
}

# MXNet 1.9.1 needs a NumPy that stops at Python 3.11.
need_mxnet() { need_venv mxnet test/oracle/requirements.txt python3.11; }
