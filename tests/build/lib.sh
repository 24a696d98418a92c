# shellcheck shell=sh
# What the checks of the build share: a scratch folder and assertions.
# SPDX-License-Identifier: LGPL-2.1-or-later

root=$(cd "$(dirname "$0")/../.." && pwd)
. "$root/tools/common.sh"
make_scratch

passed() {
    echo "ok    $1"
}

# prints TEXT COMMAND...: COMMAND succeeds, and TEXT is in what it prints.
prints() {
    text=$1
    shift
    "$@" >"$scratch/output" 2>&1 ||
        die "failed: $*" "$(tail -n 30 "$scratch/output")"
    grep -q -F -e "$text" "$scratch/output" ||
        die "'$text' is not in the output of: $*" "$(cat "$scratch/output")"
}

fails() {
    ! "$@"
}

# refuses TEXT COMMAND...: COMMAND fails, and TEXT is in what it prints.
refuses() {
    text=$1
    shift
    prints "$text" fails "$@"
}

# Makes a new Windows in the scratch folder, which asks for no Mono or Gecko.
start_wine() {
    export WINEPREFIX="$scratch/wine" WINEDEBUG=-all
    export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    on_exit stop_wine
    wineboot --init >/dev/null 2>&1
    wineserver -w
}

stop_wine() {
    wineserver -w
    remove_scratch
}
