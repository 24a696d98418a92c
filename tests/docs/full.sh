#!/bin/sh
# The recipes that need the full build, against servers on loopback.
# SPDX-License-Identifier: LGPL-2.1-or-later
. tests/hosts/lib.sh
need socat openssl setsid godot3 xvfb-run

PATH=$scratch/bin:$BUILD/bin:$PATH
full=$BUILD/bin/ffmpeg
"$root/tests/docs/inputs.sh" "$full"

# block NAME [PAGE]
block() {
    "$root/tests/docs/block.sh" "$root/docs/${2:-recipes.md}" "$1"
}

ffmpeg() {
    "$full" -nostdin -v error -y "$@"
}

free_port() {
    "$BUILD/tests/obs/free-port"
}

# background COMMAND...: it runs until stop_background.
groups=
background() {
    setsid "$@" </dev/null >>background.log 2>&1 &
    groups="$groups $!"
}

stop_background() {
    for group in $groups; do
        kill -s KILL -- "-$group" 2>/dev/null || true
    done
    groups=
}
trap 'stop_background; exit 130' HUP INT TERM

# distinct_frames FFMPEG_ARGUMENT...
distinct_frames() {
    ffmpeg "$@" -an -f framemd5 - | awk '!/^#/ { print $NF }' | sort -u | wc -l
}

# is_cut_out INPUT_ARGUMENT...: it moves, with a clear corner and an opaque middle.
is_cut_out() {
    ffmpeg "$@" -frames:v 1 -vf format=rgba,alphaextract -f rawvideo alpha &&
        [ "$(od -An -tu1 -N 1 alpha)" -lt 3 ] &&
        [ "$(od -An -tu1 -N 1 -j $((192 * 96 + 96)) alpha)" -gt 252 ] &&
        [ "$(distinct_frames "$@")" -gt 30 ]
}

# round_trip FILE KIND ENCODER
round_trip() {
    ffmpeg -i in.mp4 -t 0.4 -vf battlebg -c:"$2" "$3" "$1" 2>encoder.log &&
        ffmpeg -xerror -i "$1" -f null -
}

check "HEVC" round_trip out.mkv v libx265
check "AV1" round_trip out.mkv v libsvtav1
check "Opus" round_trip out.webm a libopus
check "Vorbis" round_trip out.ogv a libvorbis
check "MP3" round_trip out.mp3 a libmp3lame

block web-logo | sh -e >web-logo.log 2>&1
check "a logo as WebM" is_cut_out -c:v libvpx-vp9 -i logo.webm
check "a logo as WebP" is_cut_out -i logo.webp

# has_no_fringe FILE: the soft edges of its letters are as bright a red as their middles.
has_no_fringe() {
    ffmpeg -i "$1" -frames:v 1 -vf format=rgba -f rawvideo - | od -An -v -tu1 -w4 |
        awk '$4 > 32 && $4 < 224 { edges++; dark += $1 < 240 } END { exit !(edges > 1000 && !dark) }'
}

block title | sh -e >title.log 2>&1
check "a title has no fringe" has_no_fringe title.mov
check "a title moves" [ "$(distinct_frames -i title.mov)" -gt 30 ]

# Prints a letter for each frame: c if it is all clear, O if all opaque, else p.
# Lossy coding moves alpha by a level or two.
cover() {
    ffmpeg -c:v libvpx-vp9 -i "$1" \
        -vf format=yuva420p,alphaextract,signalstats,metadata=print:file=- -f null - |
        awk -F= '/YMIN/ { least = $2 } /YMAX/ { printf "%s", (least > 252 ? "O" : $2 > 2 ? "p" : "c") }'
}

# covers_at_point FILE: of its 45 frames, the two on each side of 750 ms hide all.
covers_at_point() {
    grep -q 'of 750 ms' "$root/docs/recipes.md" && cover "$1" |
        grep -E '^.{20}O{5}.{20}$' | grep -q -E '^c+p+O+p+c+$'
}

block stinger | sh -e >stinger.log 2>&1
check "a stinger begins clear, covers its transition point, and ends clear" covers_at_point stinger.webm

codec_of() {
    ffprobe -v error -show_entries stream=codec_name -of csv=p=0 "$1"
}

# is_the_look FILE: one of the look's frames matches its first in shape and colour.
# Coding alone leaves about 45 dB, and the wrong matrix 27.
is_the_look() {
    ffmpeg -f lavfi -i "$(sed -n 's/^look=//p' engines.sh),format=rgb24" -i "$1" -f null - \
        -lavfi '[0]scale=160:90:flags=area,format=gbrp[a];
                [1]trim=end_frame=1,scale=160:90:flags=area,format=gbrp[b];[a][b]psnr=f=-' |
        sed 's/.*psnr_avg://; s/^inf/99/' | awk '$1 > 36 { found = 1 } END { exit !found }'
}

plays_in_godot() {
    : >project.godot
    cp "$root/tests/docs/play.gd" .
    timeout 60 xvfb-run -a godot3 --audio-driver Dummy --script play.gd >godot.log 2>&1 &&
        is_the_look shown.png
}

block engines >engines.sh
sh -e engines.sh >engines.log 2>&1
check ".ogv is Theora" [ "$(codec_of godot.ogv)" = theora ]
check "Godot plays it in the right colours" plays_in_godot
check "HAP is written" [ "$(codec_of vj.mov)" = hap ]
check "HAP has the right colours" is_the_look vj.mov

# A player with no window, which keeps what it would show.
mkdir bin
cat >bin/ffplay <<EOF
#!/bin/sh
exec "$full" -re -stream_loop -1 -i "\$5" -vf "\$4" -an -c:v ffv1 -flush_packets 1 shown.mkv
EOF
chmod +x bin/ffplay
reference -i in.mp4 -vf trim=end_frame=1,loop=59:1,setpts=N/30/TB -c:v ffv1 -an still.nut
port=$(free_port)
block listen advanced.md | sed "s/5555/$port/; s/in.mp4/still.nut/" >listen.sh
block send advanced.md | sed "s/5555/$port/" >send.sh
background sh listen.sh
sleep 3
check "zmq: the commands are answered" timeout 20 sh -e send.sh
sleep 1
stop_background
check "zmq: the picture stood still" [ "$(distinct_frames -i shown.mkv -t 0.5)" -eq 1 ]
check "zmq: and then it moved" [ "$(distinct_frames -i shown.mkv)" -gt 10 ]

# receives URL SED_SCRIPT SERVER_INPUT...: a second of the stream arrives, with sound.
receives() {
    url=$1
    block stream | sed "$2" >stream.sh
    shift 2
    rm -f received.mkv
    background sh -c "sleep 2; URL='$url' sh stream.sh"
    timeout 60 "$full" -nostdin -v error "$@" -map 0:v -map 0:a -t 1 -c copy received.mkv
    stop_background
    [ "$(distinct_frames -i received.mkv)" -gt 20 ]
}

port=$(free_port)
check "RTMP" receives "rtmp://127.0.0.1:$port/live/key" '' \
    -listen 1 -i "rtmp://127.0.0.1:$port/live/key"

port=$(free_port) secure=$(free_port)
openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost \
    -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem 2>openssl.log
background socat "OPENSSL-LISTEN:$secure,bind=127.0.0.1,cert=cert.pem,key=key.pem,verify=0" \
    "TCP:127.0.0.1:$port"
check "RTMPS" receives "rtmps://127.0.0.1:$secure/live/key" 's/-f flv/-ca_file cert.pem &/' \
    -listen 1 -i "rtmp://127.0.0.1:$port/live/key"

port=$(free_port)
check "SRT" receives "srt://127.0.0.1:$port" 's/-f flv/-f mpegts/' \
    -i "srt://127.0.0.1:$port?mode=listener"
