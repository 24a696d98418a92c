#!/bin/sh
# Runs the host tests on plugins built on this system, and then on a release's.
# SPDX-License-Identifier: LGPL-2.1-or-later
#
# usage: tests/roots/hosts.sh LINUX_ARCHIVE OBS_IMPORTS MAKE_ARGUMENT...
#
# OBS_IMPORTS is the list from which the Windows plugin's imports are linked.
set -eu
. "$(dirname "$0")/../build/lib.sh"

archive=$1 imports=$2
shift 2
dpkg-query -W obs-studio melt ffmpeg mpv gstreamer1.0-tools libc6

nm -D -j --defined-only /usr/lib/*/libobs.so >"$scratch/exports"
fails grep -v -x -F -f "$scratch/exports" -e EXPORTS -e 'LIBRARY obs.dll' "$imports" ||
    die "this libobs lacks those imports of the Windows plugin"
passed "libobs has each import of the Windows plugin"

make -s -j "$(getconf _NPROCESSORS_ONLN)" plugins "$@" >/dev/null
make -s -k check-hosts "$@"
passed "the plugins built here"

tar -xf "$archive" -C "$scratch"
make -s -k check-hosts "$@" PLUGINS="$(echo "$scratch"/battlebg-*)"
passed "the plugins of ${archive##*/}"
