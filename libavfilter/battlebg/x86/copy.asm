; Kernels that move bytes: copy, move, rotate, unroll, reverse and even_bytes
;
; SPDX-License-Identifier: LGPL-2.1-or-later

%include "libavfilter/battlebg/x86/rows.inc"

SECTION_RODATA 64

pw_255:     times 32 dw 255
pack_order: dq 0, 2, 4, 6, 1, 3, 5, 7
reverse_1:  db 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0
reverse_2:  db 14, 15, 12, 13, 10, 11, 8, 9, 6, 7, 4, 5, 2, 3, 0, 1
reverse_4:  db 12, 13, 14, 15, 8, 9, 10, 11, 4, 5, 6, 7, 0, 1, 2, 3

SECTION .text

%define LONG_ROW 3000 ; bytes, from which rotate prefetches dst

%macro COPY_LINE 2 ; to, from
%assign i 0
%rep LINE / mmsize
    movu        m %+ i, [%2 + i * mmsize]
%assign i i + 1
%endrep
%assign i 0
%rep LINE / mmsize
    movu [%1 + i * mmsize], m %+ i
%assign i i + 1
%endrep
%endmacro

; Copy the lines that start from x up to %2, from %1, and prefetch those of
; next. If %3 is not 0, prefetch dst that far ahead too.
%macro COPY_LINES 2-3 0
    cmp             xq, %2
    jg %%done
ALIGN 16
%%line:
%if %3
    prefetcht0 [dstq + xq + %3]
%endif
    prefetcht0 [nextq + xq]
    COPY_LINE dstq + xq, %1 + xq
    add             xq, LINE
    cmp             xq, %2
    jle %%line
%%done:
%endmacro

; What follows a row is usually the next one to be read.
%macro COPY 0
cglobal bb_copy, 3, 5, 4, dst, src, size, x, next
    lea          nextq, [srcq + sizeq]
    sub          sizeq, LINE
    prefetcht0 [nextq]
    COPY_LINE     dstq, srcq
    mov             xq, dstq
    not             xd
    and             xd, LINE - 1
    inc             xd
    COPY_LINES    srcq, sizeq
    COPY_LINE dstq + sizeq, srcq + sizeq
    RET
%endmacro

; One line of each margin is always written; the rest from the far end inwards.
%macro UNROLL 0
cglobal bb_unroll, 5, 7, 4, dst, src, size, before, after, x, next
    lea          nextq, [srcq + sizeq]
    xor             xd, xd
    sub          sizeq, LINE
ALIGN 16
.line:
    COPY_LINE dstq + xq, srcq + xq
    add             xq, LINE
    cmp             xq, sizeq
    jl .line
    COPY_LINE dstq + sizeq, srcq + sizeq
    COPY_LINE dstq - LINE, srcq + sizeq
    COPY_LINE dstq + sizeq + LINE, srcq
    sub         afterq, LINE
    jg .after
    cmp        beforeq, LINE
    jg .before
    RET
.after:
    lea             xq, [dstq + sizeq + LINE]
.after_line:
    COPY_LINE xq + afterq, srcq + afterq
    sub         afterq, LINE
    jg .after_line
    cmp        beforeq, LINE
    jle .done
.before:
    neg        beforeq
.before_line:
    COPY_LINE dstq + beforeq, nextq + beforeq
    add        beforeq, LINE
    cmp        beforeq, -LINE
    jl .before_line
.done:
    RET
%endmacro

; Copy the lines before the seam and those after it, and note where it is.
%macro AROUND_SEAM 1
    COPY_LINES    srcq, splitq, %1
    prefetcht0 [nextq + xq]
    mov          seamq, xq
    add             xq, LINE
    sub           srcq, sizeq
    COPY_LINES srcq - LINE, sizeq, %1
%endmacro

; A line of dst that holds both ends of src is read from a copy of them on the
; stack. Prefetching dst pays only in long rows.
%macro ROTATE 0
cglobal bb_rotate, 5, 8, 4, 2 * LINE, dst, src, size, skip, next, x, split, seam
    lea             xq, [skipq + sizeq]
    test         skipq, skipq
    cmovs        skipq, xq
    sub          sizeq, LINE
    COPY_LINE      rsp, srcq + sizeq
    COPY_LINE rsp + LINE, srcq
    mov         splitq, sizeq
    sub         splitq, skipq
    add           srcq, skipq
    xor             xd, xd
    cmp          sizeq, LONG_ROW
    jge .long
    AROUND_SEAM      0
.seam:
    cmp          seamq, sizeq
    cmovg        seamq, sizeq
    neg         splitq
    add         splitq, seamq
    COPY_LINE dstq + seamq, rsp + splitq
    test         sized, LINE - 1
    jz .done
    ; The last line overlaps the one before, and may hold the seam too.
    lea           srcq, [srcq + sizeq - LINE]
    lea             xq, [rsp + skipq]
    cmp          skipq, LINE
    cmovl         srcq, xq
    COPY_LINE dstq + sizeq, srcq
.done:
    RET
.long:
    AROUND_SEAM   4096
    jmp .seam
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
%if mmsize == 32
    vpermq          m0, m0, q1032
%endif
%endmacro

%macro REVERSE 1 ; bytes per pixel
cglobal bb_reverse%1, 3, 5, 2, dst, src, size, x, from
%if mmsize == 32
    cmp          sizeq, mmsize
    jl .short
%endif
    BROADCAST_128   m1, [reverse_%1]
    EACH_VECTOR REVERSE_VECTOR, %1
    RET
%if mmsize == 32
.short:
    TAIL_CALL mangle(private_prefix %+ _bb_reverse%1_ssse3), 1
%endif
%endmacro

%macro EVEN_BYTES_VECTOR 0
    movu            m0, [srcq + 2 * xq]
    movu            m1, [srcq + 2 * xq + mmsize]
    pand            m0, m2
    pand            m1, m2
    packuswb        m0, m1
%if mmsize == 64
    vpermq          m0, m3, m0
%elif mmsize == 32
    vpermq          m0, m0, q3120
%endif
%endmacro

%macro EVEN_BYTES 0
cglobal bb_even_bytes, 3, 4, 4, dst, src, size, x
    mova            m2, [pw_255]
%if mmsize == 64
    mova            m3, [pack_order]
%endif
    EACH_VECTOR EVEN_BYTES_VECTOR, 1
    RET
%endmacro

INIT_XMM sse2
COPY
MOVE
ROTATE
UNROLL
EVEN_BYTES

INIT_XMM ssse3
REVERSE 1
REVERSE 2
REVERSE 4

%if HAVE_AVX2_EXTERNAL
INIT_YMM avx2
COPY
MOVE
ROTATE
UNROLL
REVERSE 1
REVERSE 2
REVERSE 4
EVEN_BYTES
%endif

%if HAVE_AVX512ICL_EXTERNAL
INIT_ZMM avx512icl
; No rotate: it is faster with loads that seldom cross a cache line.
COPY
MOVE
UNROLL
EVEN_BYTES
%endif
