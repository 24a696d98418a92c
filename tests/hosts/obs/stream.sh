#!/bin/sh
# The commands of docs/advanced.md feed a Media Source, and outlive OBS.
# SPDX-License-Identifier: LGPL-2.1-or-later
. tests/hosts/obs/lib.sh
need setsid

mkdir -p build/bin
ln -s "$REFERENCE" build/bin/ffmpeg
noise subject.png 64x48 'if(lt(X,32),255,0)'
# AAC's lead-in would lengthen each pass, and so make new frames.
reference -f lavfi -i testsrc2=s=64x48:r=30:d=1 -f lavfi -i sine=d=1 \
    -c:a pcm_s16le -f mov in.mp4

# Prints a block of the page with a free port, no loss, and a loop so that
# there are few frames to know.
block() {
    (cd "$root" && tests/docs/block.sh docs/advanced.md "$1") | sed "s/:9000/:$port/
        s/-crf [0-9]*/-crf 0/; s/battlebg=/&loop=1:/"
}

# The Input that the page gives for a scheme.
input() {
    sed -n "s|^Input  *\($1://.*\):9000|\1:$port|p" "$root/docs/advanced.md"
}

watch() {
    {
        media_source "$1" "$2"
        printf 'wait 20\ngrab a\nwait 23\ngrab b\nwait 13\ngrab c\n'
    } | drive_media env && plays frames.md5 a b c
}

# route BLOCK SCHEME FORMAT FILTERS INPUT_ARGUMENT...
route() {
    name=$1 scheme=$2 format=$3 after=$4
    shift 4
    port=$("$BUILD/tests/obs/free-port")
    block "$name" >send.sh
    frame_sums "$@" -t 1 \
        -vf "$(grep -o 'battlebg=[^ ]*' send.sh)$after" >frames.md5

    setsid sh send.sh </dev/null >"$name.log" 2>&1 &
    sender=$!
    check "$name" watch "$format" "$(input "$scheme")"
    check "$name, after OBS has been closed" watch "$format" "$(input "$scheme")"
    stop_sender
}

stop_sender() {
    [ -z "${sender-}" ] || kill -s KILL -- "-$sender" 2>/dev/null || true
    sender=
}
trap 'stop_sender; exit 130' HUP INT TERM

route file udp mpegts ,format=rgb24 -i in.mp4
route exact tcp nut ",$premultiply" -i subject.png
