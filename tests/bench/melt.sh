#!/bin/sh
# Prints the CPU time that frei0r.battlebg and MLT's wave each add to a 1080p
# rgba frame in melt. Usage: melt.sh BUILD/lib/frei0r-1/battlebg.so
# SPDX-License-Identifier: LGPL-2.1-or-later

set -eu
plugin=${1:?usage: melt.sh PATH/battlebg.so}
if ! command -v melt >/dev/null || [ ! -f "$plugin" ]; then
    echo "SKIP frei0r.battlebg beside wave: it needs melt and $plugin"
    exit 0
fi

FRAMES=200
ROUNDS=5

FREI0R_PATH=$(dirname "$plugin")
export FREI0R_PATH LC_ALL=C

# melt would run on without a filter that it cannot load.
for filter in frei0r.battlebg wave; do
    melt -query filters 2>&1 | grep -qx "  - $filter" && continue
    echo "melt has no filter $filter" >&2
    exit 1
done

# measure NAME MELT_ARGUMENT...: prints the name, then the output of times.
measure() (
    printf '%s ' "$1"
    shift
    melt -quiet -profile atsc_1080p_25 color:orange mlt_image_format=rgba \
        out=$((FRAMES - 1)) "$@" -consumer null mlt_image_format=rgba \
        real_time=-1 terminate_on_pause=1 >&2
    times
)

# The contenders take turns, and each one's best round counts.
round=0
while [ $((round += 1)) -le $ROUNDS ]; do
    measure none
    measure battlebg -attach frei0r.battlebg
    measure wave -attach wave
done | awk -v frames=$FRAMES -v rounds=$ROUNDS '
    function seconds(time, part) {
        split(time, part, /[ms]/)
        return part[1] * 60 + part[2]
    }
    NF == 3 { name = $1 }
    NF == 2 {
        ms = (seconds($1) + seconds($2)) * 1000 / frames
        if (!(name in best) || ms < best[name])
            best[name] = ms
    }
    END {
        if (NR != 6 * rounds)
            exit 1
        ours = best["battlebg"] - best["none"]
        wave = best["wave"] - best["none"]
        printf "melt, 1080p rgba: frei0r.battlebg adds %.2f ms a frame, ", ours
        printf "wave %.2f ms; ratio %.3f (goal 0.2)\n", wave, ours / wave
    }'
