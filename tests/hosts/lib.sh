# Shared by the host tests: a scratch folder, pixel comparisons and the tally.
# SPDX-License-Identifier: LGPL-2.1-or-later
#
# Source it from the project's root. BUILD is the build folder, PLUGINS the one
# with the plugins and their installer, and REFERENCE an ffmpeg that has the
# filter, all absolute. The test goes on in an empty folder,
# which is also its HOME and is kept only if something fails.
# shellcheck shell=sh

set -eu
: "${BUILD:?run this through make}" "${REFERENCE:?run this through make}"

root=$PWD
suite=$(basename "$0" .sh)
scratch=$(mktemp -d)
failures=0

finish() {
    status=$?
    cd "$root"
    if [ "$status" -ne 0 ] || [ "$failures" -ne 0 ]; then
        echo "FAIL $suite: its files are in $scratch" >&2
        exit 1
    fi
    rm -rf "$scratch"
}
trap finish EXIT

cd "$scratch"
export HOME="$scratch"
unset FREI0R_PATH XDG_CACHE_HOME XDG_CONFIG_HOME XDG_DATA_HOME
unset OBS_PLUGIN_DIR FREI0R_DIR KDENLIVE_DIR SHOTCUT_DIR

# The longest lists that a look can have: 256 colours, in 64 ranges.
# shellcheck disable=SC2034
MANY_RANGES=$(awk 'BEGIN {
    printf "cycle=rotate:cycle_speed=30:palette="
    for (i = 0; i < 256; i++)
        printf "%s#%02x%02x80", i ? "|" : "", i, i * 67 % 256
    printf ":cycle_range="
    for (i = 0; i < 64; i++)
        printf "%s%d-%d@%.9f", i ? "|" : "", 4 * i, 4 * i + 3, (i - 31.5) / 7
}')

# need PROGRAM...: stop unless all are installed.
need() {
    for program; do
        command -v "$program" >/dev/null && continue
        echo "$suite needs $program: run tools/deps install plugins hosts" >&2
        exit 1
    done
}

# check WHAT COMMAND...: one test, which passes if the command does.
check() {
    what=$1
    shift
    if "$@"; then
        echo "ok   $suite: $what"
    else
        echo "FAIL $suite: $what"
        failures=$((failures + 1))
    fi
}

reference() {
    "$REFERENCE" -nostdin -v error -y "$@"
}

# until_written FILE COMMAND...: try a command again, and say so, if it leaves FILE
# empty. Its messages go to "log". MLT starts its writing thread before it marks it as
# running, so on a busy machine melt may write nothing, and then end or wait for ever.
until_written() {
    file=$1
    shift
    for try in 1 2 3; do
        rm -f "$file"
        timeout 60 "$@" </dev/null >log 2>&1
        ended=$?
        [ ! -s "$file" ] || return $ended
        case $ended in
        0) how=ended ;;
        124) how=hung ;;
        *) return $ended ;;
        esac
        echo "RETRY $suite: try $try of 3 $how with nothing in $file" >&2
    done
    return 1
}

# melt_to FILE COMMAND...: a melt command, whose frames go to FILE as RGBA. It draws in
# one thread, or in melt_threads. MLT frees a keyframed text while another thread reads
# it, so with several a filter that has such a text needs _not_thread_safe=1.
melt_to() {
    until_written "$@" -quiet -consumer "avformat:$1" f=rawvideo vcodec=rawvideo \
        pix_fmt=rgba mlt_image_format=rgba an=1 "real_time=-${melt_threads:-1}"
}

# same_pixels A B: the raw files are equal, and not empty.
same_pixels() {
    [ -s "$1" ] && cmp "$1" "$2"
}

# run_block PAGE NAME: run the block of that name in a page of docs/.
run_block() {
    block=$("$root/tests/docs/block.sh" "$root/docs/$1" "$2") &&
        sh -ec "$block"
}
