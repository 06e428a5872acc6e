# shellcheck shell=bash
# Sourced by the other scripts. Source it in bash to use the tools that bin/setup installed.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck disable=SC2034 # for the scripts that source this one
target=${CARGO_TARGET_DIR:-$root/target}

PATH=$root/.tools/bin:$PATH
for folder in "${CARGO_HOME:-$HOME/.cargo}/bin" /usr/lib/postgresql/*/bin /usr/pgsql-*/bin \
  /{opt/homebrew,usr/local}/opt/{postgresql*,node@22}/bin; do
  if [[ -d $folder && :$PATH: != *:$folder:* ]]; then PATH=$PATH:$folder; fi
done
export PATH

# Nothing is built a second time in CI, so the incremental cache would only cost time.
if [[ -n ${CI:-} ]]; then export CARGO_INCREMENTAL=0; fi

step() { printf '\n==> %s\n' "$*" >&2; }

# Exports DAYBREAK_BIN_DIR. Unless it was given, first sets up (passing on any further arguments) and
# builds in this Cargo profile.
use_binaries() {
  if [[ -z ${DAYBREAK_BIN_DIR:-} ]]; then
    "$root/bin/setup" "${@:2}"
    step "Building"
    (cd "$root" && cargo build --profile "$1" --locked --workspace --bins --examples)
    DAYBREAK_BIN_DIR=$target/${1/dev/debug}
  fi
  DAYBREAK_BIN_DIR=$(cd "$DAYBREAK_BIN_DIR" && pwd)
  export DAYBREAK_BIN_DIR
}
