; Kernels that move bytes: copy, move, reverse and even_bytes
;
; SPDX-License-Identifier: LGPL-2.1-or-later

%include "libavfilter/battlebg/x86/rows.inc"

SECTION_RODATA 64

pw_255:     times 8 dw 255
reverse_1:  db 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0
reverse_2:  db 14, 15, 12, 13, 10, 11, 8, 9, 6, 7, 4, 5, 2, 3, 0, 1
reverse_4:  db 12, 13, 14, 15, 8, 9, 10, 11, 4, 5, 6, 7, 0, 1, 2, 3

SECTION .text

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

INIT_XMM sse2
COPY
MOVE
EVEN_BYTES

INIT_XMM ssse3
REVERSE 1
REVERSE 2
REVERSE 4

%if HAVE_AVX2_EXTERNAL
INIT_YMM avx2
COPY
MOVE
%endif

%if HAVE_AVX512ICL_EXTERNAL
INIT_ZMM avx512icl
; No copy: it is faster with loads that seldom cross a cache line.
MOVE
%endif
