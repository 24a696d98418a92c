; Kernels that average rows or compare them
;
; SPDX-License-Identifier: LGPL-2.1-or-later

%include "libavfilter/battlebg/x86/rows.inc"

SECTION_RODATA 64

pb_1:       times 64 db 1
pb_128:     times 64 db 128
pb_255:     times 64 db 255
pw_1:       times 32 dw 1
pw_32768:   times 32 dw 32768
pw_32896:   times 32 dw 32768 + 128
pd_8192:    times 16 dd 8192

SECTION .text

; m6 = the bits above low_mask and m7 = half of the lowest, in each word.
%macro LOAD_LOW_MASK 0
%if BITS == 16
    SPLAT_WORD       6, maskd
    pxor            m7, m7
    pavgw           m7, m6
    pxor            m6, [pb_255]
%endif
%endmacro

%macro ROUND_LOW_BITS 0
%if BITS == 16
    paddw           m0, m7
    pand            m0, m6
%endif
%endmacro

%macro AVERAGE 2
%if BITS == 16
    pavgw           %1, %2
%else
    pavgb           %1, %2
%endif
%endmacro

; Arithmetic leaves memory idle.
%macro PREFETCH_NEXT 0
    prefetcht0 [nextq + xq]
%endmacro

; Prefetching dst a second time pays in frames that outgrow the cache.
%macro PREFETCH_BOTH 0
    PREFETCH_NEXT
    prefetcht0 [dstq + xq + 256]
%endmacro

%macro MEAN2_VECTOR 0
    movu            m0, [row0q + xq]
    movu            m1, [srcq + xq]
    AVERAGE         m0, m1
    ROUND_LOW_BITS
%endmacro

%macro MEAN2 0
cglobal bb_mean2_ %+ BITS, 5, 7, 8, dst, src, size, mask, next, x, row0
    LOAD_LOW_MASK
    mov          row0q, [srcq]
    mov           srcq, [srcq + gprsize]
    EACH_VECTOR MEAN2_VECTOR, BITS / 8, PREFETCH_BOTH
    RET
%endmacro

; The mean of the two pairs' means is 1 too high exactly when it and either of
; them were rounded up.
%macro MEAN4_VECTOR 0
    movu            m0, [row0q + xq]
    movu            m1, [row1q + xq]
    movu            m2, [maskq + xq]
    movu            m3, [srcq + xq]
    pxor            m4, m0, m1
    AVERAGE         m0, m1
%if cpuflag(avx512)
    vpternlogd      m4, m2, m3, 0xF6 ; a | (b ^ c)
    AVERAGE         m2, m3
    vpternlogd      m4, m0, m2, 0x60 ; a & (b ^ c)
%else
    pxor            m1, m2, m3
    AVERAGE         m2, m3
    por             m4, m1
    pxor            m1, m0, m2
    pand            m4, m1
%endif
    AVERAGE         m0, m2
    pand            m4, m5
%if BITS == 16
    psubw           m0, m4
%else
    psubb           m0, m4
%endif
    ROUND_LOW_BITS
%endmacro

%macro MEAN4 0
cglobal bb_mean4_ %+ BITS, 5, 8, 8, dst, src, size, mask, next, x, row0, row1
    LOAD_LOW_MASK
%if BITS == 16
    mova            m5, [pw_1]
%else
    mova            m5, [pb_1]
%endif
    mov          row0q, [srcq + 0 * gprsize]
    mov          row1q, [srcq + 1 * gprsize]
    mov          maskq, [srcq + 2 * gprsize]
    mov           srcq, [srcq + 3 * gprsize]
    EACH_VECTOR MEAN4_VECTOR, BITS / 8, PREFETCH_BOTH
    RET
%endmacro

; The multiply-adds take signed samples, so these are centred on zero with the
; sign bit in m8; m9 holds what rounds the sum and, for bytes, undoes that.

%macro LOAD_WEIGHT_PAIR 2 ; register number, address
    BROADCAST_32    %1, %2
%if BITS == 8
    packuswb       m%1, m%1
%endif
%endmacro

; Add the rows at %1 and %2, times the weights in %3, to m0 and m1.
%macro ADD_PAIR 3
    movu            m2, [%1 + xq]
    movu            m3, [%2 + xq]
    pxor            m2, m8
    pxor            m3, m8
%if BITS == 16
    punpckhwd       m4, m2, m3
    punpcklwd       m2, m3
    pmaddwd         m4, %3
    pmaddwd         m2, %3
    paddd           m0, m2
    paddd           m1, m4
%else
    punpckhbw       m4, m2, m3
    punpcklbw       m2, m3
    pmaddubsw       m3, %3, m4
    pmaddubsw       m4, %3, m2
    paddw           m0, m4
    paddw           m1, m3
%endif
%endmacro

%macro START_SUM 0
    mova            m0, m9
    mova            m1, m9
    ADD_PAIR     row0q, row1q, m10
%endmacro

%macro END_SUM 0
%if BITS == 16
    psrad           m0, 14
    psrad           m1, 14
    packssdw        m0, m1
    pxor            m0, m8
%else
    psrlw           m0, 8
    psrlw           m1, 8
    packuswb        m0, m1
%endif
    ROUND_LOW_BITS
%endmacro

%macro WEIGH_2_VECTOR 0
    START_SUM
    END_SUM
%endmacro

%macro WEIGH_4_VECTOR 0
    START_SUM
    ADD_PAIR     row2q, row3q, m5
    END_SUM
%endmacro

%macro WEIGH_N_VECTOR 0
    START_SUM
    mov          maskd, 2
%%pair:
    mov          row2q, [srcq + maskq * gprsize]
    mov          row3q, [srcq + maskq * gprsize + gprsize]
    LOAD_WEIGHT_PAIR 5, [weightq + 2 * maskq]
    ADD_PAIR     row2q, row3q, m5
    add          maskd, 2
    cmp          maskd, countd
    jl %%pair
    END_SUM
%endmacro

%macro WEIGH 0
cglobal bb_weigh_ %+ BITS, 7, 12, 11, dst, src, size, mask, weight, count, \
                                      next, x, row0, row1, row2, row3
    LOAD_LOW_MASK
%if BITS == 16
    mova            m8, [pw_32768]
    pxor            m9, m9
    test         maskd, maskd
    jnz .rounded_later
    mova            m9, [pd_8192]
.rounded_later:
%else
    mova            m8, [pb_128]
    mova            m9, [pw_32896]
%endif
    mov          row0q, [srcq]
    mov          row1q, [srcq + gprsize]
    LOAD_WEIGHT_PAIR 10, [weightq]
    cmp         countd, 4
    je .four
    jg .more
    EACH_VECTOR WEIGH_2_VECTOR, BITS / 8, PREFETCH_NEXT
    RET
.four:
    mov          row2q, [srcq + 2 * gprsize]
    mov          row3q, [srcq + 3 * gprsize]
    LOAD_WEIGHT_PAIR 5, [weightq + 4]
    EACH_VECTOR WEIGH_4_VECTOR, BITS / 8, PREFETCH_NEXT
    RET
.more:
    EACH_VECTOR WEIGH_N_VECTOR, BITS / 8, PREFETCH_NEXT
    RET
%endmacro

%macro DIFFER_VECTOR 1
    movu            m1, [row0q + %1]
    movu            m2, [row1q + %1]
    pxor            m1, m2
    por             m0, m1
%endmacro

%macro DIFFER 0
cglobal bb_differ, 4, 4, 3, row0, row1, size, mask
    pxor            m0, m0
    sub          sizeq, mmsize
.vector:
    DIFFER_VECTOR sizeq
    sub          sizeq, mmsize
    jg .vector
    DIFFER_VECTOR    0
%if mmsize == 64
    vextracti32x8  ym1, m0, 1
    por            ym0, ym1
%endif
%if mmsize >= 32
    vextracti128   xm1, ym0, 1
    por            xm0, xm1
%endif
    pshufd         xm1, xm0, q3232
    por            xm0, xm1
    movq         row0q, xm0
    xor            eax, eax
    test         row0q, [maskq]
    setnz           al
    RET
%endmacro

%macro MEANS 0
    DIFFER
%assign BITS 8
    MEAN2
    MEAN4
%if cpuflag(ssse3)
    WEIGH
%endif
%assign BITS 16
    MEAN2
    MEAN4
    WEIGH
%endmacro

INIT_XMM sse2
MEANS

INIT_XMM ssse3
%assign BITS 8
WEIGH

%if HAVE_AVX2_EXTERNAL
INIT_YMM avx2
MEANS
%endif

%if HAVE_AVX512ICL_EXTERNAL
INIT_ZMM avx512icl
MEANS
%endif
