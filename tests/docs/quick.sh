#!/bin/sh
# Usage: quick.sh FFMPEG ARGUMENT... OUTPUT
# Runs the command, with x264 at its quickest if it writes an MP4. That keeps the
# frames, their times and their tags, and the low CRF keeps a still picture still.
# SPDX-License-Identifier: LGPL-2.1-or-later
left=$#
for argument; do
    shift
    left=$((left - 1))
    case $left:$argument in
    0:*.mp4) set -- "$@" -preset ultrafast -crf 15 ;;
    esac
    set -- "$@" "$argument"
done
exec "$@"
