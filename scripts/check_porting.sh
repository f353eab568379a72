#!/usr/bin/env bash
# Runs the shell blocks of docs/porting.md with the `ritor` on the PATH, in a folder that it then removes.
# Usage: scripts/check_porting.sh DATA_FOLDER
set -euo pipefail

DATA=$(realpath "${1:?name the folder that ritor data get fills}")
export DATA
guide=$(realpath "$(dirname "$0")/../docs/porting.md")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

awk '/^```/ { inside = /^```sh$/; next } inside' "$guide" >steps.sh
bash -euo pipefail steps.sh >steps.log || { cat steps.log; exit 1; }

# The port must end in a parser that has learnt something.
ritor eval parse --pack my-pack --model default,rules --gold "$DATA/rst/de/test" |
    awk '{ print } $1 == "default" { trained = $6 } $1 == "rules" { rules = $6 } END { exit !(rules > 0 && trained > rules) }'
