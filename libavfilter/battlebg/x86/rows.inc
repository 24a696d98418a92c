; What the x86 kernels share; dsp.h gives their contracts
;
; SPDX-License-Identifier: LGPL-2.1-or-later

%include "libavutil/x86/x86util.asm"

%define LINE  64   ; a cache line, and BB_DSP_MIN_SIZE
%define AHEAD 2048 ; bytes ahead of dst to prefetch: about a row

; x = the first offset above 0, in whole samples of %1 bytes, that aligns dst.
%macro FIRST_ALIGNED 1
    mov             xq, dstq
    not             xd
    and             xd, mmsize - (%1)
    add             xd, %1
%endmacro

; Run the macro %1, which leaves the output for offset x in m0, over size
; bytes in samples of %2. The first and last stores overlap the others, which
; are aligned if the samples are. The macro %3, if any, prefetches; it runs once
; for each cache line.
%macro EACH_VECTOR 2-3
    sub          sizeq, mmsize
    xor             xd, xd
    %3
    %1
    movu        [dstq], m0
    FIRST_ALIGNED   %2
    cmp             xq, sizeq
    jge %%last
ALIGN 16
%%loop:
    prefetcht0 [dstq + xq + AHEAD]
    %3
%rep LINE / mmsize - 1
    %1
    movu   [dstq + xq], m0
    add             xq, mmsize
    cmp             xq, sizeq
    jge %%last
%endrep
    %1
    movu   [dstq + xq], m0
    add             xq, mmsize
    cmp             xq, sizeq
    jl %%loop
%%last:
    mov             xq, sizeq
    %3
    %1
    movu   [dstq + xq], m0
%endmacro

%macro BROADCAST_128 2
%if mmsize == 64
    vbroadcasti32x4 %1, %2
%elif mmsize == 32
    vbroadcasti128  %1, %2
%else
    movu            %1, %2
%endif
%endmacro

%macro BROADCAST_32 2
%if mmsize >= 32
    vpbroadcastd   m%1, %2
%else
    movd           m%1, %2
    pshufd         m%1, m%1, 0
%endif
%endmacro

%macro SPLAT_WORD 2 ; register number, general register
    movd          xm%1, %2
    SPLATW         m%1, xm%1
%endmacro
