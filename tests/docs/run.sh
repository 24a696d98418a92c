#!/bin/sh
# Usage: run.sh BIN_DIR 'INPUT...' PAGE...
# Runs the sh blocks of each page with the ffmpeg in BIN_DIR, and checks what
# they write. docs/testing.md describes the comments that mark a block.
# SPDX-License-Identifier: LGPL-2.1-or-later
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=../../tools/common.sh
. "$root/tools/common.sh"

bin=$(absolute "$1")
extra_inputs=$2
shift 2
make_scratch
log=$scratch/log
passed=0

fail() {
    cat "$log" >&2
    die "$page:$line: $1"
}

# The words after a kind of comment, a line for each such comment.
notes() {
    sed -n "s/^$1: //p" "$scratch/$line.notes"
}

probe() {
    "$bin/ffprobe" -v error -count_packets -select_streams "$1" \
        -show_entries "stream=$2" -of default=nw=1:nk=1 "$3"
}

shrink=scale=320:180:flags=neighbor

# The lowest PSNR of a file's frames against a filtered copy, in whole dB.
least_psnr() {
    "$bin/ffmpeg" -nostdin -xerror -i "$1" -an -f null - \
        -lavfi "$shrink,format=yuv444p,split[a][b];[b]$2[c];[a][c]psnr" 2>&1 |
        sed -n 's/min:inf/min:99/; s/.*PSNR.* min:\([0-9]*\).*/\1/p' | grep .
}

# Lossy coding alone stays above this, and the gentlest preset below it.
same_picture_db=40

check_media() {
    if [ "$(probe v:0 nb_read_packets "$1")" = 1 ]; then
        against=crop=1:1,$shrink fault='is one flat colour'
    else
        against=trim=end_frame=1 fault='does not move'
    fi
    psnr=$(least_psnr "$1" "$against") || fail "${1##*/} does not decode"
    [ "$psnr" -lt $same_picture_db ] || fail "${1##*/} $fault"
    # FFmpeg makes untagged YUV as BT.601, and players take HD for BT.709.
    case $(probe v:0 pix_fmt,color_space "$1" | paste -s -) in
    yuv*unknown) fail "${1##*/} is YUV that names no matrix" ;;
    esac
}

# Prints "green" if the first frame's middle is the inputs' green, else its colour.
middle_colour() {
    "$bin/ffmpeg" -nostdin -v error -i "$1" -frames:v 1 -vf crop=2:2,format=rgb24 \
        -f rawvideo - | od -An -tu1 -N3 |
        awk '{ print (($1 - 32) ^ 2 + ($2 - 192) ^ 2 + ($3 - 64) ^ 2 < 200 ? "green" : $0) }'
}

# Prints "loops" unless the last frame is further from the first than any other
# is from its next, by more than a dB. Blurred, thin lines show how far they moved.
seam() {
    "$bin/ffmpeg" -nostdin -v error -i "$1" -an -f null - -lavfi \
        "scale=32:18:flags=area,format=yuv444p,settb=1,setpts=N,split=3[a][b][c];[b]trim=start_frame=1[rest];
         [c]trim=end_frame=1[first];[rest][first]concat,settb=1,setpts=N[next];[a][next]psnr=f=-" |
        sed 's/.*psnr_avg://; s/^inf/99/' |
        awk 'NR > 1 && (NR == 2 || last < least) { least = last } { last = $1 + 0 }
             END { print (NR > 2 && last > least - 1 ? "loops" : "a seam of " last " dB, against " least) }'
}

# FILE SIZE [FRAMES] [audio] [green] [loops]
check_expectation() {
    file=$work/$1
    grep -q -x -F "$file" "$scratch/written" || fail "$1 was not written"
    for want in $2; do
        case $want in
        audio) got=$(probe a:0 codec_type "$file") ;;
        green) got=$(middle_colour "$file") ;;
        loops) got=$(seam "$file") ;;
        *x*) got=$(probe v:0 width,height "$file" | paste -s -d x -) ;;
        *) got=$(probe v:0 nb_read_packets "$file") ;;
        esac
        [ "$got" = "$want" ] || fail "$1 has '$got', not '$want'"
    done
}

run_block() {
    touch -t 200001010000 "$scratch/stamp"
    find "$work" -type f -exec touch -r "$scratch/stamp" {} +
    (cd "$work" && PATH=$work/build/bin:$PATH sh -e "$scratch/$line.sh") \
        </dev/null >"$log" 2>&1 || fail 'the block failed'
    ! grep -q 'battlebg.*\[warning\]' "$log" || fail 'the filter gave a warning'

    find "$work" -type f -newer "$scratch/stamp" >"$scratch/written"
    [ -s "$scratch/written" ] || [ -s "$log" ] || fail 'the block did nothing'
    while read -r file; do
        case $file in
        *.png | *.jpg | *.bmp | *.gif | *.mp4 | *.mkv | *.mov | *.nut)
            check_media "$file"
            ;;
        esac
    done <"$scratch/written"
    notes expect >"$scratch/expected"
    while read -r name wants; do
        check_expectation "$name" "$wants"
    done <"$scratch/expected"
    passed=$((passed + 1))
}

# Prints the targets of the block's make commands.
make_targets() {
    sed 's/#.*//' "$scratch/$line.sh" | tr '&;|' '[\n*]' |
        awk '$1 == "make" || $2 == "make" { for (i = 2; i <= NF; i++)
            if ($i ~ /^[a-z][a-z0-9-]*$/ && $i != "make") print $i }'
}

# FILE [NAME]
check_runner() {
    [ -f "$root/$1" ] || fail "$1, which should run the block, does not exist"
    [ $# -eq 1 ] || grep -q -w -e "$2" "$root/$1" || fail "$1 does not run $2"
}

check_block() {
    : >"$log"
    sh -n "$scratch/$line.sh" || fail 'the block is not valid shell'
    for target in $(make_targets); do
        grep -q -x -e "$target" "$scratch/targets" ||
            fail "make has no target $target"
    done
    if runner=$(notes run-by | grep .); then
        # shellcheck disable=SC2086 # a file and perhaps a name
        check_runner $runner
        echo "ELSEWHERE $page:$line: $runner"
    elif reason=$(notes not-run | grep .); then
        echo "SKIP $page:$line: $reason"
    else
        run_block
    fi
}

mkdir -p "$scratch/inputs/build/bin"
(cd "$scratch/inputs" && "$root/tests/docs/inputs.sh" "$bin/ffmpeg")
for file in $extra_inputs; do
    cp "$file" "$scratch/inputs"
done
ln -s "$bin/ffprobe" "$scratch/inputs/build/bin"
cat >"$scratch/inputs/build/bin/ffmpeg" <<EOF
#!/bin/sh
exec "$root/tests/docs/quick.sh" "$bin/ffmpeg" -nostdin -y -loglevel level+info "\$@"
EOF
chmod +x "$scratch/inputs/build/bin/ffmpeg"
# Asked about a file that needs no work, make only prints what it has read.
MAKEFLAGS='' "${MAKE:-make}" -C "$root" -p Makefile |
    sed -n 's/^\([a-z][a-z0-9-]*\):.*/\1/p' >"$scratch/targets"

work=$scratch/work
for page; do
    rm -rf "$work"
    cp -R -P "$scratch/inputs" "$work"
    lines=$(awk -v dir="$scratch" -f "$root/tests/docs/blocks.awk" "$page")
    for line in $lines; do
        check_block
    done
done
echo "docs: $passed blocks ran and passed"
