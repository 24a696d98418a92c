#!/bin/sh
# Tests configure and the scripts in tools/, with no network and no build.
# SPDX-License-Identifier: LGPL-2.1-or-later
#
# usage: tests/build/scripts.sh REGISTERED_FFMPEG_TREE SERIES
# shellcheck disable=SC2016 # the dollars in single quotes are the mocks'
set -eu
. "$(dirname "$0")/lib.sh"

registered=$(absolute "$1") series=$2
all_series='9.0 8.1 7.1 5.1'
unset MAKEFLAGS MFLAGS MAKELEVEL

mkdir "$scratch/a checkout" "$scratch/mocks"
cd "$scratch/a checkout"
for part in .ci configure Makefile docs libavfilter patches plugins tests tools; do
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
    mkdir -p "$tree/libavfilter" "$tree/libavutil"
    for file in RELEASE libavfilter/Makefile libavfilter/allfilters.c \
        libavfilter/avfilter.h libavfilter/filters.h libavutil/frame.h; do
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
for file in Makefile allfilters.c battlebg_features.h vf_battlebg.c battlebg/game/rom.c; do
    cmp "$registered/libavfilter/$file" "$tree/libavfilter/$file"
done
[ ! -e "$tree/libavfilter/battlebg/removed.c" ] || die "a stale source was kept"
passed "registering twice is as good as once"

for release in 6.1.2 9.0.git 10.0; do
    fresh_tree
    echo $release >"$tree/RELEASE"
    sed '/AVAlphaMode/d' "$registered/libavfilter/avfilter.h" >"$tree/libavfilter/avfilter.h"
    prints "FFmpeg ${release%.2} is untested" tools/register "$tree"
    prints "ALPHA_MODE 0" cat "$tree/libavfilter/battlebg_features.h"
    prints "FFmpeg ${release%.2} is untested" ./configure --ffmpeg-source="$tree"
done
rm config.mk
passed "any later tree is taken, by its features, and is said to be untested"

refuses "not FFmpeg's source tree" tools/register "$scratch/mocks"
for release in 4.4.2 5.0.git; do
    fresh_tree
    echo $release >"$tree/RELEASE"
    refuses "needs 5.1 or later" tools/register "$tree"
done
fresh_tree
echo changed >"$tree/libavfilter/allfilters.c"
refuses "found no place" tools/register "$tree"
fails grep -r -q battlebg "$tree" || die "a refused tree was changed"
passed "an old or unknown tree is refused and left alone"

fresh_tree
refuses "$all_series" ./configure --ffmpeg=6.1
refuses "go after --" ./configure --enable-libvpx
refuses "'nosuchcc' cannot compile" ./configure CC=nosuchcc
refuses "does not exist" ./configure --ffmpeg-source=nowhere
refuses "not FFmpeg's source tree" ./configure --ffmpeg-source=Makefile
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
refuses "apt-get install -y --no-remove --no-install-recommends check" tools/deps check check
refuses zlib1g-dev ./configure
passed "a missing package is named with its command"

mock sudo '"$@"'
mock apt-get 'case "$*" in *libx264-dev*) exit 100 ;; esac; echo "$*" >>installed'
refuses "could not install: libx264-dev" tools/deps install media
prints libzmq3-dev cat installed
mock apt-get 'exit 1'
passed "one unknown package does not stop the others"

mock pkg-config 'case $2 in zlib | x265 | dav1d) ;; *) exit 1 ;; esac'
prints "in   x265" ./configure --ffmpeg-source="$tree"
prints "out  dav1d: AV1 input (too old: it needs" ./configure --ffmpeg-source="$tree"
refuses "<--enable-libx265>" "${MAKE:-make}"
fails grep -e libdav1d -e libopus "$scratch/output" || die "a missing library is turned on"
mock pkg-config 'case $2 in zlib | x265 | opus) ;; *) exit 1 ;; esac'
refuses "<--enable-libopus>" "${MAKE:-make}"
prints "out  x265" ./configure --ffmpeg-source="$tree" -- --disable-gpl
refuses "<--enable-libopus>" "${MAKE:-make}"
fails grep -e libx265 -e enable-gpl "$scratch/output" || die "an LGPL build has x265"
rm "$scratch/mocks/pkg-config"
passed "the build takes the libraries that are there, and configure says which"

"${MAKE:-make}" -p Makefile >database
for target in $("${MAKE:-make}" help | awk '/^  [a-z]/ { print $1 }'); do
    grep -q "^$target:" database || die "make help lists $target, which is no target"
done
prints install-plugins "${MAKE:-make}" help
passed "make help lists real targets"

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
