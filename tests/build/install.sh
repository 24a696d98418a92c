#!/bin/sh
# Installs the project as a user would, outside the checkout, and uses it.
# SPDX-License-Identifier: LGPL-2.1-or-later
#
# usage: tests/build/install.sh tarball|clone|deb VERSION PATH
set -eu
. "$(dirname "$0")/lib.sh"

route=$1 version=$2 from=$(absolute "$3")
unset MAKEFLAGS MFLAGS MAKELEVEL
# The space is part of the test.
mkdir "$scratch/my files"
cd "$scratch/my files"

build_demo() {
    ./configure
    "${MAKE:-make}" demo
    "${MAKE:-make}" install PREFIX="$PWD/installed"
    cp build/demo.mp4 in.mp4
    ffmpeg=$PWD/installed/bin/ffmpeg
}

# dpkg installs into a root of its own, and apt says if the real one would do.
install_package() {
    apt-get --simulate install "$from" >/dev/null
    mkdir -p var/lib/dpkg
    PATH=$PATH:/usr/sbin:/sbin dpkg --root="$PWD" --log=dpkg.log \
        --force-not-root --force-depends --install "$from" 2>dpkg.err ||
        die "$(cat dpkg.err)"
    prints "$version" dpkg-query --admindir=var/lib/dpkg -W battlebg
    [ ! -e usr/bin/ffmpeg ] || die "the package would shadow the system's ffmpeg"
    ls usr/lib/frei0r-1/battlebg.so usr/lib/*/obs-plugins/battlebg.so \
        usr/share/obs/obs-plugins/battlebg/battlebg.effect \
        usr/share/kdenlive/effects/battlebg.xml >/dev/null
    ffmpeg=$PWD/usr/bin/ffmpeg-battlebg
    "$ffmpeg" -v error -f lavfi -i testsrc2=d=1 in.mp4
    prints "frame=" env FREI0R_PATH="$PWD/usr/lib/frei0r-1" \
        "$ffmpeg" -nostdin -i in.mp4 -vf frei0r=battlebg -f null -
}

case $route in
tarball) tar -xf "$from" && cd "battlebg-$version" ;;
clone) git clone -q "file://$from" battlebg && cd battlebg ;;
esac
if [ "$route" = deb ]; then install_package; else build_demo; fi

"$root/tools/verify-ffmpeg" "$ffmpeg"
prints "battlebg $version" \
    "$ffmpeg" -nostdin -v verbose -i in.mp4 -vf battlebg=type=1:amp=16 out.mp4
prints "Video: h264" "$ffmpeg" -nostdin -xerror -i out.mp4 -f null -
passed "from the $route, ffmpeg filters an H.264 file"
