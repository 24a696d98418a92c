#!/bin/sh
# Tests configure and the scripts in tools/, with no network and no build.
# SPDX-License-Identifier: LGPL-2.1-or-later
#
# usage: tests/build/scripts.sh REGISTERED_FFMPEG_TREE SERIES
set -eu
. "$(dirname "$0")/lib.sh"

registered=$(absolute "$1") series=$2
all_series='9.0 8.1 7.1 5.1'
unset MAKEFLAGS MFLAGS MAKELEVEL

mkdir "$scratch/a checkout" "$scratch/mocks"
cd "$scratch/a checkout"
for part in configure Makefile docs libavfilter patches plugins tests tools; do
    cp -R "$root/$part" .
done

# mock PROGRAM SCRIPT
mock() {
    printf '#!/bin/sh\n%s\n' "$2" >"$scratch/mocks/$1"
    chmod +x "$scratch/mocks/$1"
}
mock apt-get 'exit 1'
mock curl 'exit 6'
mock dpkg-query 'echo install ok installed'
PATH=$scratch/mocks:$PATH

# Makes $tree anew: as much of an untouched FFmpeg as registration looks at.
tree="$scratch/ffmpeg's #1 \$tree"
fresh_tree() {
    rm -rf "$tree"
    mkdir -p "$tree/libavfilter"
    cp "$registered/RELEASE" "$tree"
    for file in libavfilter/Makefile libavfilter/allfilters.c; do
        grep -v battlebg "$registered/$file" >"$tree/$file"
    done
}

tools/check-includes
echo '#include "../draw/draw.h"' >libavfilter/battlebg/effect/wrong.c
refuses "effect/ may include only" tools/check-includes
rm libavfilter/battlebg/effect/wrong.c
echo '#include "battlebg/dsp/dsp.h"' >plugins/obs/wrong.c
refuses "only battlebg.h" tools/check-includes
rm plugins/obs/wrong.c
passed "an include against the flow is refused"

fresh_tree
mkdir "$tree/libavcodec"
cp "$registered/libavcodec/gif.c" "$tree/libavcodec"
patch -s -R -p 1 -d "$tree" <patches/gif-encoder.patch
prints "Fixed its GIF encoder" tools/register "$tree"
cmp "$registered/libavcodec/gif.c" "$tree/libavcodec/gif.c"
: >"$tree/libavfilter/battlebg/removed.c"
tools/register "$tree"
for file in Makefile allfilters.c vf_battlebg.c battlebg/game/rom.c; do
    cmp "$registered/libavfilter/$file" "$tree/libavfilter/$file"
done
[ ! -e "$tree/libavfilter/battlebg/removed.c" ] || die "a stale source was kept"
passed "registering twice is as good as once"

refuses "$all_series" tools/register "$scratch/mocks"
for release in 6.1.2 9.0.git; do
    fresh_tree
    echo $release >"$tree/RELEASE"
    refuses "$all_series" tools/register "$tree"
done
fresh_tree
echo changed >"$tree/libavfilter/allfilters.c"
refuses "does not fit" tools/register "$tree"
fails grep -r -q battlebg "$tree" || die "a refused tree was changed"
passed "an unknown tree is refused and left alone"

fresh_tree
refuses "$all_series" ./configure --ffmpeg=6.1
refuses "go after --" ./configure --enable-libvpx
refuses "'nosuchcc' cannot compile" ./configure CC=nosuchcc
refuses "does not exist" ./configure --ffmpeg-source=nowhere
refuses "$all_series" ./configure --ffmpeg-source=Makefile
other=$(echo "$all_series" | tr ' ' '\n' | grep -v "$series" | head -n 1)
refuses "is FFmpeg $series" ./configure --ffmpeg="$other" --ffmpeg-source="$tree"
[ ! -e config.mk ] || die "a refused configure wrote config.mk"
refuses "no space" "${MAKE:-make}" BUILD='a b'
passed "bad settings are refused by name"

flag="--extra-version=it's #1, \$5"
prints "FFmpeg $series" ./configure --ffmpeg-source "$tree" -- "$flag"
mock build-ffmpeg 'printf "<%s>\n" "$@"; exit 1'
cp "$scratch/mocks/build-ffmpeg" tools
refuses "<$tree>" "${MAKE:-make}"
refuses "<$flag>" "${MAKE:-make}"
passed "paths and flags reach FFmpeg's configure as typed"

mkdir "$scratch/a home"
# shellcheck disable=SC2088 # as a shell that leaves the tilde passes it
HOME="$scratch/a home" "${MAKE:-make}" -n -o build/bin/ffmpeg install PREFIX='~/a  b' | head -n 1 |
    HOME="$scratch/a home" sh
if [ ! -d "$scratch/a home/a  b/bin" ] || [ -e '~' ]; then die "a tilde was not expanded"; fi
passed "a tilde in a folder's name means the home folder"

mock pkg-config 'exit 1'
refuses "no plugin can be built" "${MAKE:-make}" plugins
refuses "apt-get install -y --no-install-recommends check" tools/deps check check
rm "$scratch/mocks/pkg-config"
passed "a missing package is named with its command"

# The release is now a file that reads "whole".
XDG_CACHE_HOME=$scratch/cache
export XDG_CACHE_HOME
cached=$XDG_CACHE_HOME/battlebg/ffmpeg-9.0.0.tar.xz
echo "9.0 9.0.0 sid $(echo whole | sha256)" >tools/ffmpeg-versions.txt
serve() {
    mock curl "while [ \"\$1\" != --output ]; do shift; done; echo $1 >\"\$2\""
}
refuses --ffmpeg-source= tools/fetch-ffmpeg 9.0
serve cut-off
refuses SHA-256 tools/fetch-ffmpeg 9.0
[ -z "$(ls "${cached%/*}")" ] || die "a bad download stayed in the cache"
echo corrupt >"$cached"
serve whole
prints "$cached" tools/fetch-ffmpeg 9.0
prints whole cat "$cached"
mock curl 'exit 6'
prints "$cached" tools/fetch-ffmpeg 9.0
passed "only a download with the right hash is kept, and it is reused"

mock ffmpeg cat
refuses rendered tools/verify-ffmpeg ffmpeg
passed "an ffmpeg that renders the wrong frame is caught"
