; Row kernels for SSE2, SSSE3, AVX2 and AVX-512; dsp.h gives their contracts
;
; SPDX-License-Identifier: LGPL-2.1-or-later

%include "libavutil/x86/x86util.asm"

SECTION_RODATA 64

pb_1:       times 64 db 1
pb_16:      times 64 db 16
pb_112:     times 64 db 112
pb_128:     times 64 db 128
pw_1:       times 32 dw 1
pw_32768:   times 32 dw 32768
pw_32896:   times 32 dw 32768 + 128
pd_8192:    times 16 dd 8192
pw_255:     times 8 dw 255
reverse_1:  db 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0
reverse_2:  db 14, 15, 12, 13, 10, 11, 8, 9, 6, 7, 4, 5, 2, 3, 0, 1
reverse_4:  db 12, 13, 14, 15, 8, 9, 10, 11, 4, 5, 6, 7, 0, 1, 2, 3

; Bytes ahead of dst to prefetch: about a row.
%define AHEAD 2048

SECTION .text

; x = the first offset above 0, in whole samples of %1 bytes, that aligns dst.
%macro FIRST_ALIGNED 1
    mov             xq, dstq
    not             xd
    and             xd, mmsize - (%1)
    add             xd, %1
%endmacro

; Run the macro %1, which leaves the output for offset x in m0, over size
; bytes in samples of %2. The first and last stores overlap the others, which
; are aligned if the samples are.
%macro EACH_VECTOR 2
    sub          sizeq, mmsize
    xor             xd, xd
    %1
    movu        [dstq], m0
    FIRST_ALIGNED   %2
    cmp             xq, sizeq
    jge %%last
ALIGN 16
%%loop:
    prefetcht0 [dstq + xq + AHEAD]
    %1
    movu   [dstq + xq], m0
    add             xq, mmsize
    cmp             xq, sizeq
    jl %%loop
%%last:
    mov             xq, sizeq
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

;------------------------------------------------------------------------------
; copy, move, reverse, even_bytes
;------------------------------------------------------------------------------

; Load two cache lines' worth from %1 into m0 and up.
%macro LOAD_BLOCK 1
%assign i 0
%rep 128 / mmsize
    movu        m %+ i, [%1 + i * mmsize]
%assign i i + 1
%endrep
%endmacro

%macro STORE_BLOCK 1
%assign i 0
%rep 128 / mmsize
    mova [%1 + i * mmsize], m %+ i
%assign i i + 1
%endrep
%endmacro

%macro COPY 0
cglobal bb_copy, 3, 5, 8, dst, src, size, x, stop
    movu            m0, [srcq]
    movu        [dstq], m0
    FIRST_ALIGNED    1
    lea          stopq, [sizeq - 128]
    sub          sizeq, mmsize
    cmp             xq, stopq
    jge .rest
ALIGN 16
.block:
    LOAD_BLOCK     srcq + xq
    STORE_BLOCK    dstq + xq
    sub             xq, -128
    cmp             xq, stopq
    jl .block
.rest:
    ; Clamping, unlike a loop, cannot be mispredicted.
%rep 128 / mmsize
    cmp             xq, sizeq
    cmovg           xq, sizeq
    movu            m0, [srcq + xq]
    movu   [dstq + xq], m0
    add             xq, mmsize
%endrep
    RET
%endmacro

; The ends are loaded first and stored last, so overlap cannot spoil them.
%macro MOVE 0
cglobal bb_move, 3, 5, 3, dst, src, size, x, ahead
    lea         aheadq, [srcq + sizeq]
    sub          sizeq, mmsize
    movu            m1, [srcq]
    movu            m2, [srcq + sizeq]
    cmp           dstq, srcq
    ja .backwards
    FIRST_ALIGNED    1
    cmp             xq, sizeq
    jge .ends
ALIGN 16
.forwards:
    prefetcht0 [aheadq + xq]
    movu            m0, [srcq + xq]
    mova   [dstq + xq], m0
    add             xq, mmsize
    cmp             xq, sizeq
    jl .forwards
    jmp .ends
.backwards:
    lea             xq, [dstq + sizeq]
    and             xq, -mmsize
    sub             xq, dstq
    jle .ends
ALIGN 16
.back:
    prefetcht0 [aheadq]
    add         aheadq, mmsize
    movu            m0, [srcq + xq]
    mova   [dstq + xq], m0
    sub             xq, mmsize
    jg .back
.ends:
    movu        [dstq], m1
    movu [dstq + sizeq], m2
    RET
%endmacro

%macro REVERSE_VECTOR 0
    mov          fromq, sizeq
    sub          fromq, xq
    movu            m0, [srcq + fromq]
    pshufb          m0, m1
%endmacro

%macro REVERSE 1 ; bytes per pixel
cglobal bb_reverse%1, 3, 5, 2, dst, src, size, x, from
    mova            m1, [reverse_%1]
    EACH_VECTOR REVERSE_VECTOR, %1
    RET
%endmacro

%macro EVEN_BYTES_VECTOR 0
    movu            m0, [srcq + 2 * xq]
    movu            m1, [srcq + 2 * xq + mmsize]
    pand            m0, m2
    pand            m1, m2
    packuswb        m0, m1
%endmacro

%macro EVEN_BYTES 0
cglobal bb_even_bytes, 3, 4, 3, dst, src, size, x
    mova            m2, [pw_255]
    EACH_VECTOR EVEN_BYTES_VECTOR, 1
    RET
%endmacro

;------------------------------------------------------------------------------
; mean2, mean4, the near kernels, weigh
;------------------------------------------------------------------------------

; m6 = low_mask and m7 = half of the unit above it, in each word.
%macro LOAD_LOW_MASK 0
%if BITS == 16
    movd           xm6, maskd
    SPLATW          m6, xm6
    pxor            m7, m7
    pavgw           m7, m6
%endif
%endmacro

%macro ROUND_LOW_BITS 0
%if BITS == 16
    paddw           m0, m7
    por             m0, m6
    pxor            m0, m6
%endif
%endmacro

%macro AVERAGE 2
%if BITS == 16
    pavgw           %1, %2
%else
    pavgb           %1, %2
%endif
%endmacro

%macro MEAN2_VECTOR 0
    movu            m0, [row0q + xq]
    movu            m1, [srcq + xq]
    AVERAGE         m0, m1
    ROUND_LOW_BITS
%endmacro

%macro MEAN2 0
cglobal bb_mean2_ %+ BITS, 4, 6, 8, dst, src, size, mask, x, row0
    LOAD_LOW_MASK
    mov          row0q, [srcq]
    mov           srcq, [srcq + gprsize]
    EACH_VECTOR MEAN2_VECTOR, BITS / 8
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
    pxor            m1, m2, m3
    AVERAGE         m2, m3
    por             m4, m1
    pxor            m1, m0, m2
    AVERAGE         m0, m2
    pand            m4, m5
    pand            m4, m1
%if BITS == 16
    psubw           m0, m4
%else
    psubb           m0, m4
%endif
    ROUND_LOW_BITS
%endmacro

; Load the constants, and the four pointers or offsets at %1.
%macro START_MEAN4 1
    LOAD_LOW_MASK
%if BITS == 16
    mova            m5, [pw_1]
%else
    mova            m5, [pb_1]
%endif
    mov          row0q, [%1 + 0 * gprsize]
    mov          row1q, [%1 + 1 * gprsize]
    mov          maskq, [%1 + 2 * gprsize]
    mov           srcq, [%1 + 3 * gprsize]
%endmacro

%macro MEAN4 0
cglobal bb_mean4_ %+ BITS, 4, 7, 8, dst, src, size, mask, x, row0, row1
    START_MEAN4   srcq
    EACH_VECTOR MEAN4_VECTOR, BITS / 8
    RET
%endmacro

struc Shifts
    .before: resq 1
    .after:  resq 1
    .shift:  resq 4
endstruc

%define NEAR_BYTES 64

%macro COPY_BYTES 3 ; to, from, count
%assign i 0
%rep %3 / mmsize
    movu            m0, [%2 + i]
    movu      [%1 + i], m0
%assign i i + mmsize
%endrep
%endmacro

%macro ADD_TO_ROWS 1
    add          row0q, %1
%if ROWS == 4
    add          row1q, %1
    add          maskq, %1
    add           srcq, %1
%endif
%endmacro

; What follows a row is usually the next one, so that is prefetched.
%macro NEAR_VECTOR 0
    prefetcht0 [next_srcq + xq]
    prefetcht0 [next_dstq + xq]
%if ROWS == 4
    MEAN4_VECTOR
%else
    movu            m0, [row0q + xq]
%endif
    movu   [dstq + xq], m0
    add             xq, mmsize
%endmacro

; The middle is read in place. Each end is read from a copy on the stack, with
; what lies beyond it, and comes last so that the copy has reached the cache.
; No branch depends on the shifts, so none is mispredicted.
%macro NEAR_KERNEL 2 ; name, shifts used
%assign ROWS %2
cglobal %1, 5, 12, 8, 6 * NEAR_BYTES, \
        dst, src, size, mask, shifts, x, row0, row1, next_dst, next_src, row, at
    mov           rowq, srcq
    lea      next_dstq, [dstq + sizeq]
    lea      next_srcq, [srcq + sizeq]
    mov          row0q, [shiftsq + Shifts.before]
    mov          row1q, [shiftsq + Shifts.after]
    COPY_BYTES rsp + 0 * NEAR_BYTES, row0q, NEAR_BYTES
    COPY_BYTES rsp + 1 * NEAR_BYTES, rowq, 2 * NEAR_BYTES
    COPY_BYTES rsp + 3 * NEAR_BYTES, next_srcq - 2 * NEAR_BYTES, 2 * NEAR_BYTES
    COPY_BYTES rsp + 5 * NEAR_BYTES, row1q, NEAR_BYTES
%if ROWS == 4
    START_MEAN4 shiftsq + Shifts.shift
%else
    mov          row0q, [shiftsq + Shifts.shift]
%endif
    ADD_TO_ROWS   rowq
    sub          sizeq, NEAR_BYTES
    lea            atq, [sizeq - mmsize]
    mov             xd, NEAR_BYTES
ALIGN 16
.middle:
    NEAR_VECTOR
    cmp             xq, atq
    jle .middle
    cmp             xq, sizeq
    mov             xq, atq
    jne .middle

    lea            atq, [rsp + 4 * NEAR_BYTES]
    sub            atq, rowq
    sub            atq, sizeq
    ADD_TO_ROWS    atq
    mov             xq, sizeq
%rep NEAR_BYTES / mmsize
    NEAR_VECTOR
%endrep

    lea            atq, [sizeq - 3 * NEAR_BYTES]
    ADD_TO_ROWS    atq
    xor             xd, xd
%rep NEAR_BYTES / mmsize
    NEAR_VECTOR
%endrep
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
cglobal bb_weigh_ %+ BITS, 6, 11, 11, dst, src, size, mask, weight, count, \
                                      x, row0, row1, row2, row3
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
    EACH_VECTOR WEIGH_2_VECTOR, BITS / 8
    RET
.four:
    mov          row2q, [srcq + 2 * gprsize]
    mov          row3q, [srcq + 3 * gprsize]
    LOAD_WEIGHT_PAIR 5, [weightq + 4]
    EACH_VECTOR WEIGH_4_VECTOR, BITS / 8
    RET
.more:
    EACH_VECTOR WEIGH_N_VECTOR, BITS / 8
    RET
%endmacro

;------------------------------------------------------------------------------
; lookup, recolor32
;------------------------------------------------------------------------------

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

%macro LOOKUP 0
cglobal bb_lookup, 5, 7, 6, dst, src, size, table, entries, x, part
    mova            m4, [pb_112]
    mova            m5, [pb_16]
    EACH_VECTOR LOOKUP_VECTOR, 1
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

;------------------------------------------------------------------------------

%macro SSE2_KERNELS 0
    MOVE
    NEAR_KERNEL bb_copy_near, 1
%assign BITS 8
    MEAN2
    MEAN4
    NEAR_KERNEL bb_mean4_near_8, 4
%assign BITS 16
    MEAN2
    MEAN4
    NEAR_KERNEL bb_mean4_near_16, 4
    WEIGH
%endmacro

%macro SSSE3_KERNELS 0
    LOOKUP
    RECOLOR32
%assign BITS 8
    WEIGH
%endmacro

INIT_XMM sse2
COPY
SSE2_KERNELS
EVEN_BYTES

INIT_XMM ssse3
SSSE3_KERNELS
REVERSE 1
REVERSE 2
REVERSE 4

%if HAVE_AVX2_EXTERNAL
INIT_YMM avx2
COPY
SSE2_KERNELS
SSSE3_KERNELS
%endif

; No copy: it is faster with loads that seldom cross a cache line.
%if HAVE_AVX512ICL_EXTERNAL
INIT_ZMM avx512icl
SSE2_KERNELS
SSSE3_KERNELS
%endif
