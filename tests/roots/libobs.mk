# Cross-builds as much of OBS for Windows as the plugin's tests need: libobs, its
# Direct3D 11 renderer and its image source. windows-obs.sh runs this in a folder
# that holds the sources as obs/ and jansson/.
# SPDX-License-Identifier: LGPL-2.1-or-later

CC  = x86_64-w64-mingw32-gcc
CXX = x86_64-w64-mingw32-g++

# OBS is written for Microsoft's compiler, and these stand in for its extensions.
CPPFLAGS = -I. -Iobs/libobs -Iobs/deps/libcaption -Iobs/deps/libcaption/caption \
           -Ijansson/src -I$(FFMPEG)/src -idirafter /usr/include \
           -DUNICODE -D_UNICODE -DHAVE_STDINT_H -DHAVE_OBSCONFIG_H -DIS_LIBOBS \
           -D'__iso_volatile_load32(p)=*(p)' -D'__iso_volatile_load8(p)=*(p)' \
           -D'_InterlockedExchange8(p,v)=__atomic_exchange_n(p,v,__ATOMIC_SEQ_CST)'
CFLAGS   = -O1 -w -fpermissive -D'__try=if (1)' -D'__except(filter)=else'
CXXFLAGS = -O1 -w -fpermissive -std=gnu++17

obs/libobs/obs-win-crash-handler.o: CPPFLAGS += -DOBS_VERSION='"test"'

# Other systems' files, and those that the tests can do without.
LEFT_OUT := nix posix magick remux dvtcc buffered-file-serializer
LIBOBS_SRCS := $(filter-out $(addprefix %,$(addsuffix .c,$(LEFT_OUT))), \
    $(wildcard $(addprefix obs/libobs/,*.c callback/*.c graphics/*.c graphics/libnsgif/*.c \
        media-io/*.c util/*.c audio-monitoring/null/*.c) \
        obs/deps/libcaption/src/*.c jansson/src/*.c))
LIBOBS_SRCS := $(filter-out $(wildcard obs/libobs/*-nix-* obs/libobs/util/*-nix-*),$(LIBOBS_SRCS))

FFMPEG_LIBS := $(patsubst %,$(FFMPEG)/lib/lib%.a,avformat avcodec swresample swscale avutil) \
               $(shell sed -n 's/^EXTRALIBS-[as][vw][a-z]*=//p' $(FFMPEG)/src/ffbuild/config.mak)
LINK_DLL = -static -shared -o $@ $^ -pthread

all: obs.dll libobs-d3d11.dll plugins/image-source.dll driver.exe

obs.dll: $(LIBOBS_SRCS:.c=.o) obsversion.o
	$(CC) $(LINK_DLL) -Wl,--export-all-symbols $(FFMPEG_LIBS) \
	    -lwinmm -ldwmapi -ldxgi -lavrt -lrpcrt4 -lole32 -luuid -lpsapi -lversion

libobs-d3d11.dll: $(patsubst %.cpp,%.o,$(wildcard obs/libobs-d3d11/*.cpp)) obs.dll
	$(CXX) $(LINK_DLL) -ld3d9 -ld3d11 -ldxgi -ld3dcompiler -lshcore -lsetupapi -ldxguid

plugins/image-source.dll: $(patsubst %.c,%.o,$(wildcard obs/plugins/image-source/*.c)) obs.dll
	mkdir -p $(@D)
	$(CC) $(LINK_DLL)

driver.exe: $(wildcard $(PROJECT)/tests/hosts/obs/driver*.c) obs.dll
	$(CC) $(CPPFLAGS) -O1 -Wall -static -o $@ $^
