#!/bin/sh
# Runs the Windows zip under wine, and compares its pixels with this system's.
# SPDX-License-Identifier: LGPL-2.1-or-later
#
# usage: tests/build/windows.sh ZIP NATIVE_FFMPEG ROM FREI0R_HOST
set -eu
. "$(dirname "$0")/lib.sh"

native=$(absolute "$2") host=$(absolute "$4")
unzip -q "$1" -d "$scratch"
cp "$3" "$scratch/game.sfc"
cd "$scratch/battlebg"
mv ../game.sfc .

start_wine

for file in *.exe bin/64bit/*.dll for-*/lib/frei0r-1/*.dll; do
    for library in $(x86_64-w64-mingw32-objdump -p "$file" |
        sed -n 's/.*DLL Name: //p' | tr '[:upper:]' '[:lower:]'); do
        case $library in
        lib* | zlib*) die "$file needs $library, which Windows lacks" ;;
        esac
    done
done
"$root/tools/verify-ffmpeg" wine ffmpeg.exe
passed "ffmpeg.exe is self-contained and renders the known frame"

# checksums FFMPEG_COMMAND...
checksums() {
    "$@" -frames:v 12 -nostdin -v error -y -f framecrc frames.txt
    grep -v '^#' frames.txt
}

# same_pixels FFMPEG_ARGUMENT...
same_pixels() {
    checksums "$native" "$@" >native.txt
    checksums wine ffmpeg.exe "$@" >windows.txt
    cmp native.txt windows.txt || die "the pixels differ for: $*"
}

for file in in.png in.jpg; do
    "$native" -v error -f lavfi -i testsrc2=s=322x226 -frames:v 1 $file
done
"$native" -v error -f lavfi -i testsrc2=d=1 -c:v libx264 in.mp4

for options in type=0 type=1 type=2 type=3 interp=linear:edge=mirror \
    layers=2:cycle=rotate:lines=112 start=1800000000:scroll_x=33; do
    same_pixels -loop 1 -i in.png -vf "battlebg=$options"
    same_pixels -loop 1 -i in.jpg -vf "battlebg=$options"
    same_pixels -i in.mp4 -vf "battlebg=$options"
done
same_pixels -f lavfi -i battlebgsrc=rom=game.sfc:layer1=1:layer2=2
passed "PNG, JPEG, H.264 and the game's backgrounds give the same pixels"

"$native" -v error -i in.mp4 -c:v rawvideo -pix_fmt rgba in.nut
for editor in kdenlive shotcut; do
    for preset in battle lake encounter; do
        checksums "$native" -i in.nut -vf "battlebg=preset=$preset" >native.txt
        checksums env FREI0R_PATH="Z:$PWD/for-$editor/lib/frei0r-1" wine "$host" \
            -i in.nut -vf "frei0r=battlebg:$preset" >windows.txt
        cmp native.txt windows.txt || die "the frei0r DLL's pixels differ for $preset"
    done
done
ls for-kdenlive/bin/data/kdenlive/effects/battlebg.xml \
    for-shotcut/share/shotcut/qml/filters/battlebg/ui.qml >/dev/null
passed "the frei0r DLL gives the filter's pixels"

for output in gif:out.gif mpeg4:out.mp4; do
    wine ffmpeg.exe -nostdin -v error -i in.mp4 -vf battlebg "${output#*:}"
    prints "Video: ${output%:*}" \
        "$native" -nostdin -xerror -i "${output#*:}" -f null -
done
passed "it writes GIF and MP4"
