# shellcheck shell=sh
# Functions that the build scripts share. The caller sets root to the checkout.
# SPDX-License-Identifier: LGPL-2.1-or-later

: "${root:?}"

say() {
    printf '%s\n' "$*" >&2
}

# Prints each argument as a line, and fails.
die() {
    printf '%s: ' "${0##*/}" >&2
    printf '%s\n' "$@" >&2
    exit 1
}

have() {
    command -v "$1" >/dev/null 2>&1
}

# A shell leaves the ~ of --option=~/path alone, so it is expanded here.
absolute() {
    case $1 in
    /*) printf '%s\n' "$1" ;;
    \~ | \~/*) printf '%s\n' "$HOME${1#?}" ;;
    *) printf '%s\n' "$PWD/$1" ;;
    esac
}

sha256() {
    if have sha256sum; then sha256sum; else shasum -a 256; fi | cut -d ' ' -f 1
}

# The lines of a table in tools/, less comments and blanks.
rows() {
    grep '^[^#]' "$root/tools/$1"
}

tested_series() {
    rows ffmpeg-versions.txt | cut -d ' ' -f 1 | paste -s -d ' ' -
}

is_tested() {
    case " $(tested_series) " in *" $1 "*) ;; *) return 1 ;; esac
}

# Fails unless we pin a release of the series $1.
require_pinned() {
    is_tested "$1" ||
        die "FFmpeg $1 is not one that the build downloads: $(tested_series)." \
            "For any other from 5.1 on: ./configure --ffmpeg-source=TARBALL_OR_TREE"
}

# Prints the series of an FFmpeg tree or tarball, unless it is older than 5.1.
# A snapshot of the main branch is a series of its own, such as 8.0.git.
series_of() {
    if [ -f "$1" ]; then
        member=$(tar -tf "$1" 2>/dev/null | grep '^[^/]*/RELEASE$') &&
            release=$(tar -xOf "$1" "$member")
    else
        [ -f "$1/libavfilter/allfilters.c" ] && release=$(cat "$1/RELEASE")
    fi || die "'$1' is not FFmpeg's source tree or a whole tarball of it"
    echo "$release" | awk -F . '{ exit $1 * 100 + $2 < 501 }' ||
        die "'$1' is FFmpeg $release, and battlebg needs 5.1 or later"
    echo "$release" | sed -E 's/^([0-9]+\.[0-9]+(\.git)?).*/\1/'
}

# Makes the folder $scratch, which goes when the script ends, however it ends.
make_scratch_in() {
    scratch=$(mktemp -d "$1/battlebg.XXXXXX")
    on_exit remove_scratch
}

make_scratch() {
    make_scratch_in "${TMPDIR:-/tmp}"
}

remove_scratch() {
    rm -rf "$scratch"
}

# Calls the function $1 when the script ends, by a signal too.
on_exit() {
    # shellcheck disable=SC2064
    trap "$1" EXIT
    trap 'exit 130' HUP INT TERM
}

# apply_patch PATCH TREE: applies all of it with no fuzz, or else none of it.
apply_patch() {
    set -- "$(absolute "$1")" -d "$2" -p 1 -F 0 -f -s --no-backup-if-mismatch
    patch -i "$@" --dry-run >/dev/null && patch -i "$@"
}

# Copies $1 to $2 if they differ, so that make sees only real changes. The
# rename keeps a program that is reading or running $2 safe.
update_file() {
    cmp -s "$1" "$2" && return
    mkdir -p "${2%/*}"
    cp "$1" "$2.new"
    mv -f "$2.new" "$2"
}
