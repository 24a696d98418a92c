#!/bin/sh
# Runs the OBS tests on the Windows zip, under wine and through Direct3D 11.
# SPDX-License-Identifier: LGPL-2.1-or-later
#
# usage, in a root of trixie: tests/roots/windows-obs.sh BUILD REFERENCE ZIP FFMPEG_BUILD
set -eu
. "$(dirname "$0")/../build/lib.sh"

BUILD=$(absolute "$1") REFERENCE=$(absolute "$2") zip=$(absolute "$3") ffmpeg=$(absolute "$4")

fetch_sources() {
    apt-get -qq source obs-studio jansson >/dev/null 2>&1
    mv obs-studio-*/ obs
    mv jansson-*/ jansson
}

# Writes what the two projects' own configure steps would.
configure_sources() {
    sed '/cmakedefine/d; s/@[A-Z_]*@/0/' obs/libobs/obsconfig.h.in >obsconfig.h
    sed 's/@[A-Z_]*@/test/' obs/libobs/obsversion.c.in >obsversion.c
    sed 's/@json_inline@/inline/; s/@json_[a-z_]*@/1/' \
        jansson/src/jansson_config.h.in >jansson_config.h
    : >jansson_private_config.h
    # Windows ignores the letter case of a header's name.
    for header in Windows Unknwn; do
        echo "#include <$(echo $header | tr '[:upper:]' '[:lower:]').h>" >$header.h
    done
}

# mingw-w64 lacks the headers of two things that OBS only writes to its log.
drop_system_reports() {
    sed -i '/wscapi\.h/d; /^static const char \*get_str_for_state/,/^void log_system_info/{
        /^void log_system_info/!d }; /log_security_products()/d' obs/libobs/obs-windows.c
    sed -i '/d3dkmthk\.h/d; /^struct HagsStatus/,/^static bool CheckFormat/{
        /^static bool CheckFormat/!d }; /Log HAGS status/,/^\t}/d
        /hags_support = /,/^\t\t}$/d' obs/libobs-d3d11/d3d11-subsystem.cpp
}

mend_renderer() {
    # Debian's tarball lacks the file that recovers a lost device, and none is lost here.
    cat >obs/libobs-d3d11/no-recovery.cpp <<'EOF'
#include "d3d11-subsystem.hpp"
void gs_device::RebuildDevice() { abort(); }
void gs_timer::Rebuild(ID3D11Device *) { abort(); }
void gs_timer_range::Rebuild(ID3D11Device *) { abort(); }
EOF
    sed -i 's/throw exception(/throw runtime_error(/; s/= max(/= max<UINT>(/' obs/libobs-d3d11/*.cpp
}

cd "$scratch"
fetch_sources
configure_sources
mend_renderer
drop_system_reports
make -s -j "$(getconf _NPROCESSORS_ONLN)" -f "$root/tests/roots/libobs.mk" \
    PROJECT="$root" FFMPEG="$ffmpeg"

start_wine

# This is the whole installation, as the manual gives it.
plugins=$WINEPREFIX/drive_c/ProgramData/obs-studio/plugins
mkdir -p "$plugins"
unzip -q "$zip" -d "$plugins"

# libobs looks for its data two folders above the one that a test runs in.
mkdir -p data runs
cp -R obs/libobs/data data/libobs

cd "$root"
export BUILD REFERENCE WINDOWS_OBS="$scratch"
TMPDIR=$scratch/runs tests/hosts/obs/pixels.sh
TMPDIR=$scratch/runs tests/hosts/obs/panel.sh
