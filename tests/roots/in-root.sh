#!/bin/sh
# Runs a command on a copy of the project, in a throw-away root of Debian.
# SPDX-License-Identifier: LGPL-2.1-or-later
#
# usage: tests/roots/in-root.sh SUITE 'BUILT_FILE...' COMMAND
#
# The copy holds the sources and those files, whose paths are relative to the
# checkout. An ffmpeg among them takes its x264 along, whose soname differs in sid.
set -eu
. "$(dirname "$0")/../build/lib.sh"

suite=$1 built=$2 command=$3
unset MAKEFLAGS MFLAGS MAKELEVEL
cd "$root"

# shellcheck disable=SC2086 # one word for each file
tar -cf "$scratch/project.tar" .ci configure Makefile LICENSE ./*.md \
    docs libavfilter patches plugins tests tools $built
mkdir "$scratch/libraries"
# shellcheck disable=SC2086
ldd $built 2>/dev/null | awk '/libx264/ { print $3 }' | while read -r library; do
    cp "$library" "$scratch/libraries"
done
printf '%s\n' 'ldconfig' 'cd /project' "$command" >"$scratch/command"
chmod -R a+rX "$scratch"

# shellcheck disable=SC2016 # apt's variable, not the shell's
mirror=$(apt-get indextargets 'Label: Debian' --format '$(REPO_URI)' | head -n 1)
[ -n "$mirror" ] || die "apt knows no Debian mirror (has apt-get update been run?)"

# A mirror may be a dated snapshot of sid, whose index apt would call expired.
# Every root may read that index, since the build takes FFmpeg's source from sid.
# shellcheck disable=SC2016 # $1 is the root, to mmdebstrap
mmdebstrap --variant=apt --format=null --aptopt='Acquire::Check-Valid-Until "false"' \
    --customize-hook='mkdir "$1/project"' \
    --customize-hook="tar-in $scratch/project.tar /project" \
    --customize-hook="sync-in $scratch/libraries /usr/local/lib" \
    --customize-hook="upload $scratch/command /command" \
    --customize-hook='chroot "$1" env -i HOME=/root PATH=/usr/bin:/usr/sbin sh -e /command' \
    "$suite" /dev/null "deb $mirror $suite main" "deb-src $mirror $suite main"
passed "in $suite: $command"
