; Kernels that look colours up: quantize, lookup and recolor32
;
; SPDX-License-Identifier: LGPL-2.1-or-later

%include "libavfilter/battlebg/x86/rows.inc"

SECTION_RODATA 64

pb_16:      times 64 db 16
pb_112:     times 64 db 112
pb_128:     times 64 db 128
pw_1:       times 32 dw 1
pw_32896:   times 32 dw 32768 + 128

SECTION .text

; The scale is its low word, in m3, plus 2^16 if m4 is all ones.
%macro QUANTIZE_VECTOR 0
    movu            m0, [srcq + xq]
    psubusb         m0, m2
    punpcklbw       m1, m0, m6
    punpckhbw       m7, m0, m6
    pmulhuw         m1, m3
    pmulhuw         m7, m3
    packuswb        m1, m7
    pand            m0, m4
    paddusb         m0, m1
    pminub          m0, m5
%endmacro

%macro QUANTIZE 0
cglobal bb_quantize, 6, 7, 8, dst, src, size, black, scale, top, x
    SPLAT_WORD       2, blackd
    SPLAT_WORD       3, scaled
    shr         scaled, 16
    neg         scaled
    SPLAT_WORD       4, scaled
    SPLAT_WORD       5, topd
    packuswb        m2, m2
    packuswb        m5, m5
    pxor            m6, m6
    EACH_VECTOR QUANTIZE_VECTOR, 1
    RET
%endmacro

; A table is read 16 entries at a time. Adding 112 with saturation sets the top
; bit, which makes pshufb write 0, of each index that is not among those 16.

%macro LOOKUP_VECTOR 0
    movu            m1, [srcq + xq]
    pxor            m0, m0
    xor          partd, partd
%%part:
    BROADCAST_128   m2, [tableq + partq]
    paddusb         m3, m1, m4
    pshufb          m2, m3
    por             m0, m2
    psubb           m1, m5
    add          partd, 16
    cmp          partd, entriesd
    jl %%part
%endmacro

; AVX-512 holds the table in m2 to m5, and reads either half at once.
%macro PERMUTE_VECTOR 0
    movu            m0, [srcq + xq]
    vpmovb2m        k1, m0
    mova            m1, m0
    vpermi2b        m0, m2, m3
    vpermi2b        m1, m4, m5
    vmovdqu8    m0{k1}, m1
%endmacro

%macro LOOKUP 0
cglobal bb_lookup, 5, 7, 6, dst, src, size, table, entries, x, part
%if cpuflag(avx512icl)
    movu            m2, [tableq + 0 * mmsize]
    movu            m3, [tableq + 1 * mmsize]
    movu            m4, [tableq + 2 * mmsize]
    movu            m5, [tableq + 3 * mmsize]
    EACH_VECTOR PERMUTE_VECTOR, 1
%else
    mova            m4, [pb_112]
    mova            m5, [pb_16]
    EACH_VECTOR LOOKUP_VECTOR, 1
%endif
    RET
%endmacro

struc Recolor
    .table:  resb 4 * 256
    .weight: resb 4
    .keep:   resb 4
    .bands:  resd 1
endstruc

; m%1 = 256 times the brightness of each pixel of the source's vector %2.
%macro BRIGHTNESS 2
    movu            m8, [srcq + xq + %2 * mmsize]
    pxor            m8, m12
    pmaddubsw      m%1, m13, m8
    pmaddwd        m%1, m14
%endmacro

; m%1 = the bands, in words, of the pixels of vectors %2 and %2 + 1.
%macro BANDS 2
    BRIGHTNESS      %1, %2
    BRIGHTNESS       7, (%2 + 1)
    packssdw       m%1, m7
    paddw          m%1, [pw_32896]
    psrlw          m%1, 8
    pmullw         m%1, m15
    psrlw          m%1, 8
%endmacro

%macro STORE_RECOLORED 2 ; register number, vector
    movu            m8, [srcq + xq + %2 * mmsize]
    pand            m8, m11
    por            m%1, m8
    movu [dstq + xq + %2 * mmsize], m%1
%endmacro

; size is at least four vectors.
; Packing shuffles the pixels between lanes, and unpacking puts them back.
%macro RECOLOR32 0
cglobal bb_recolor32, 4, 6, 16, dst, src, size, recolor, x, part
    BROADCAST_32    11, [recolorq + Recolor.keep]
    mova           m12, [pb_128]
    BROADCAST_32    13, [recolorq + Recolor.weight]
    mova           m14, [pw_1]
    BROADCAST_32    15, [recolorq + Recolor.bands]
    packssdw       m15, m15
    mova            m9, [pb_112]
    mova           m10, [pb_16]
    sub          sizeq, 4 * mmsize
    xor             xd, xd
.block:
    BANDS            4, 0
    BANDS            5, 2
    packuswb        m4, m5
%assign byte_of_pixel 0
%rep 4
    BROADCAST_128   m %+ byte_of_pixel, [recolorq + 256 * byte_of_pixel]
%assign byte_of_pixel byte_of_pixel + 1
%endrep
    paddusb         m5, m4, m9
    pshufb          m0, m5
    pshufb          m1, m5
    pshufb          m2, m5
    pshufb          m3, m5
    mov          partd, 16
    cmp          partd, [recolorq + Recolor.bands]
    jge .interleave
.part:
    psubb           m4, m10
    paddusb         m5, m4, m9
%assign byte_of_pixel 0
%rep 4
    BROADCAST_128   m6, [recolorq + partq + 256 * byte_of_pixel]
    pshufb          m6, m5
    por             m %+ byte_of_pixel, m6
%assign byte_of_pixel byte_of_pixel + 1
%endrep
    add          partd, 16
    cmp          partd, [recolorq + Recolor.bands]
    jl .part
.interleave:
    punpckhbw       m4, m0, m1
    punpcklbw       m0, m1
    punpckhbw       m5, m2, m3
    punpcklbw       m2, m3
    punpckhwd       m1, m0, m2
    punpcklwd       m0, m2
    punpckhwd       m3, m4, m5
    punpcklwd       m4, m5
    STORE_RECOLORED  0, 0
    STORE_RECOLORED  1, 1
    STORE_RECOLORED  4, 2
    STORE_RECOLORED  3, 3
    cmp             xq, sizeq
    je .end
    add             xq, 4 * mmsize
    cmp             xq, sizeq
    cmovg           xq, sizeq
    jmp .block
.end:
    RET
%endmacro

INIT_XMM sse2
QUANTIZE

INIT_XMM ssse3
LOOKUP
RECOLOR32

%if HAVE_AVX2_EXTERNAL
INIT_YMM avx2
QUANTIZE
LOOKUP
RECOLOR32
%endif

%if HAVE_AVX512ICL_EXTERNAL
INIT_ZMM avx512icl
LOOKUP
RECOLOR32
%endif
