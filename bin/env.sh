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
