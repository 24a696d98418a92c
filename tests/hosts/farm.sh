#!/bin/sh
# The render farm of docs/advanced.md equals one render, frame for frame.
# SPDX-License-Identifier: LGPL-2.1-or-later

. tests/hosts/lib.sh
need parallel rsync
PATH=$(dirname "$REFERENCE"):$PATH

# The sum of each frame that a player shows at the film's rate.
frames() {
    reference "$@" -an -fps_mode cfr -r "$rate" -f framemd5 - |
        awk -F, '!/^#/ { print $NF }'
}

# farm RATE PICTURE_SECONDS SOUND_SECONDS, in a folder of its own.
farm() (
    rate=$1
    mkdir "film-$2-$3" && cd "film-$2-$3" &&
        reference -f lavfi -i "testsrc2=s=96x64:r=$1:d=$2" \
            -f lavfi -i "sine=r=8000:d=$3" in.mp4 &&
        run_block advanced.md render &&
        run_block advanced.md join 2>log && ! grep . log &&
        frames -i in.mp4 -vf battlebg=type=interlaced:scroll_x=20 >want &&
        frames -i out.mkv >got &&
        [ -s piece-10.mkv ] && same_pixels want got
)

check 'cuts that fall between frames' farm 30000/1001 45 45
check 'a film that ends on a cut' farm 25 20 20
check 'sound that outlasts the picture' farm 25 19 21

# Each machine is a folder, reached by this stand-in for ssh.
mkdir bin render1 render2
cat >bin/ssh <<EOF
#!/bin/sh
cd "$scratch/\$1" && shift || exit
[ "\$1" != -- ] || shift
case \$* in *piece-*) touch rendered ;; esac
HOME=\$PWD SHELL=/bin/sh exec sh -c "\$*"
EOF
chmod +x bin/ssh
PATH=$scratch/bin:$PATH

on_two_machines() {
    eval "$("$root/tests/docs/block.sh" "$root/docs/advanced.md" machines)"
    farm 30 41 41 && [ -f render1/rendered ] && [ -f render2/rendered ]
}
check 'two machines' on_two_machines
