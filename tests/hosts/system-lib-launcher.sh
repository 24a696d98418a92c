#!/bin/sh
# What the launcher runs and refuses. A copy of the system's libavfilter stands
# in for ours, so this needs no `make system-lib`.
# SPDX-License-Identifier: LGPL-2.1-or-later
. tests/hosts/lib.sh
need /usr/bin/ffmpeg

real=$(ldd /usr/bin/ffmpeg | awk '/libavfilter/ { print $3 }')
soname=${real##*/}
prefix=$(pwd -P)/'my build'
folder=$prefix/lib/battlebg
mkdir -p "$prefix/bin" "$folder" system
cp "$BUILD/bin/battlebg-run" "$prefix/bin"
ln -s "$prefix/bin/battlebg-run" link

# refuses MESSAGE PROGRAM [ARGUMENT...]: it says so, and runs nothing.
refuses() {
    message=$1
    shift
    ! ./link "$@" >out 2>err && [ ! -s out ] && grep -q "$message" err
}

loads_ours() {
    ./link ldd /usr/bin/ffmpeg | grep -qF "$folder/$soname"
}

passes_all_on() {
    status=0
    # shellcheck disable=SC2016
    LD_LIBRARY_PATH=/mine ./link sh -c 'echo "$1 $LD_LIBRARY_PATH"; exit 3' \
        sh 'a  b' >out || status=$?
    [ $status -eq 3 ] && [ "$(cat out)" = "a  b $folder:/mine" ]
}

check "refuses before the library is built" refuses 'make system-lib' echo ran

cp "$real" "$folder"
echo 'version 1' >"system/$soname"
cksum "$PWD/system/$soname" >"$folder/replaces"
check "programs load our library, also through a link" loads_ours
check "arguments, path and status pass through" passes_all_on
check "names a missing program" refuses 'no such program' no-such-program

echo 'version 2' >"system/$soname"
check "refuses after an update" refuses 'FFmpeg has changed' echo ran
rm "system/$soname"
check "refuses after a removal" refuses 'FFmpeg has changed' echo ran

echo 'an old series, left installed' >system/libavfilter.so.1
mv "$folder/$soname" "$folder/libavfilter.so.1"
cksum "$PWD/system/libavfilter.so.1" >"$folder/replaces"
check "refuses a program on another series" refuses 'another FFmpeg' \
    /usr/bin/ffmpeg -version
