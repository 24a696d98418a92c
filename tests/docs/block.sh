#!/bin/sh
# Usage: block.sh PAGE NAME
# Prints the sh block of PAGE that is marked <!-- run-by: FILE NAME -->.
# SPDX-License-Identifier: LGPL-2.1-or-later
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=../../tools/common.sh
. "$root/tools/common.sh"

[ $# -eq 2 ] || die 'usage: block.sh PAGE NAME'
make_scratch
lines=$(awk -v dir="$scratch" -f "$root/tests/docs/blocks.awk" "$1")
for line in $lines; do
    if grep -q "^run-by: [^ ]* $2\$" "$scratch/$line.notes"; then
        cat "$scratch/$line.sh"
        exit
    fi
done
die "$1 has no block named $2"
