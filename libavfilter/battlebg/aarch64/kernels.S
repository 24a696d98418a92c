/*
 * Row kernels for NEON; dsp.h gives their contracts
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "libavutil/aarch64/asm.S"

// In every kernel x0 is dst, x1 is src, x2 is size and x9 the offset reached.

// Offsets in BBRecolor32.
#define RECOLOR_WEIGHT 1024
#define RECOLOR_KEEP   1028
#define RECOLOR_BANDS  1032

// The code between these runs for each block of the row, and then returns.
// The last block overlaps the one before it.
.macro begin_blocks bytes
        sub             x2,  x2,  #\bytes
        mov             x9,  #0
1:
.endm

.macro end_blocks bytes
        cmp             x9,  x2
        b.eq            9f
        add             x9,  x9,  #\bytes
        cmp             x9,  x2
        csel            x9,  x9,  x2,  lt
        b               1b
9:      ret
.endm

function ff_bb_copy_neon, export=1
        begin_blocks    64
        add             x10, x1,  x9
        add             x11, x0,  x9
        ldp             q0,  q1,  [x10]
        ldp             q2,  q3,  [x10, #32]
        stp             q0,  q1,  [x11]
        stp             q2,  q3,  [x11, #32]
        end_blocks      64
endfunc

.macro reverse step, lanes
function ff_bb_reverse\step\()_neon, export=1
        begin_blocks    16
        sub             x10, x2,  x9
        ldr             q0,  [x1, x10]
        rev64           v0.\lanes, v0.\lanes
        ext             v0.16b, v0.16b, v0.16b, #8
        str             q0,  [x0, x9]
        end_blocks      16
endfunc
.endm

reverse 1, 16b
reverse 2, 8h
reverse 4, 4s

function ff_bb_even_bytes_neon, export=1
        begin_blocks    16
        add             x10, x1,  x9,  lsl #1
        ld2             {v0.16b, v1.16b}, [x10]
        str             q0,  [x0, x9]
        end_blocks      16
endfunc

// v30 = low_mask and v31 = half of the unit above it, in each word.
.macro load_low_mask bits
.if \bits == 16
        dup             v30.8h, w3
        urshr           v31.8h, v30.8h, #1
.endif
.endm

.macro round_and_store bits
.if \bits == 16
        add             v0.8h,  v0.8h,  v31.8h
        bic             v0.16b, v0.16b, v30.16b
.endif
        str             q0,  [x0, x9]
.endm

// full and half are the lanes of a vector of samples and of its lower half;
// wide are those of the sums.
.macro means bits, full, half, wide
function ff_bb_mean2_\bits\()_neon, export=1
        load_low_mask   \bits
        ldp             x4,  x5,  [x1]
        begin_blocks    16
        ldr             q0,  [x4, x9]
        ldr             q1,  [x5, x9]
        urhadd          v0.\full, v0.\full, v1.\full
        round_and_store \bits
        end_blocks      16
endfunc

function ff_bb_mean4_\bits\()_neon, export=1
        load_low_mask   \bits
        ldp             x4,  x5,  [x1]
        ldp             x6,  x7,  [x1, #16]
        begin_blocks    16
        ldr             q0,  [x4, x9]
        ldr             q1,  [x5, x9]
        ldr             q2,  [x6, x9]
        ldr             q3,  [x7, x9]
        uaddl           v4.\wide, v0.\half, v1.\half
        uaddl2          v5.\wide, v0.\full, v1.\full
        uaddl           v6.\wide, v2.\half, v3.\half
        uaddl2          v7.\wide, v2.\full, v3.\full
        add             v4.\wide, v4.\wide, v6.\wide
        add             v5.\wide, v5.\wide, v7.\wide
        rshrn           v0.\half, v4.\wide, #2
        rshrn2          v0.\full, v5.\wide, #2
        round_and_store \bits
        end_blocks      16
endfunc
.endm

means 8,  16b, 8b, 8h
means 16, 8h,  4h, 4s

.macro weigh bits, full, half, wide, shift
function ff_bb_weigh_\bits\()_neon, export=1
        load_low_mask   \bits
        // Round here, unless the low bits are rounded away later.
        mov             w10, #1 << (\shift - 1)
.if \bits == 16
        cmp             w3,  #0
        csel            w10, w10, wzr, eq
.endif
        dup             v29.\wide, w10
        begin_blocks    16
        mov             v4.16b, v29.16b
        mov             v5.16b, v29.16b
        mov             x10, x1
        mov             x11, x4
        mov             w12, w5
2:      ldp             x6,  x7,  [x10], #16
        ld2r            {v2.8h, v3.8h}, [x11], #4
        ldr             q0,  [x6, x9]
        ldr             q1,  [x7, x9]
.if \bits == 8
        uzp1            v2.16b, v2.16b, v2.16b
        uzp1            v3.16b, v3.16b, v3.16b
.endif
        umlal           v4.\wide, v0.\half, v2.\half
        umlal2          v5.\wide, v0.\full, v2.\full
        umlal           v4.\wide, v1.\half, v3.\half
        umlal2          v5.\wide, v1.\full, v3.\full
        subs            w12, w12, #2
        b.gt            2b
        shrn            v0.\half, v4.\wide, #\shift
        shrn2           v0.\full, v5.\wide, #\shift
        round_and_store \bits
        end_blocks      16
endfunc
.endm

weigh 8,  16b, 8b, 8h, 8
weigh 16, 8h,  4h, 4s, 14

// x0 and x1 are the two rows.
function ff_bb_differ_neon, export=1
        movi            v0.16b, #0
1:      subs            x2,  x2,  #16
        csel            x2,  x2,  xzr, gt
        ldr             q1,  [x0, x2]
        ldr             q2,  [x1, x2]
        eor             v1.16b, v1.16b, v2.16b
        orr             v0.16b, v0.16b, v1.16b
        b.gt            1b
        ldr             x3,  [x3]
        mov             x0,  v0.d[0]
        mov             x1,  v0.d[1]
        orr             x0,  x0,  x1
        tst             x0,  x3
        cset            w0,  ne
        ret
endfunc

function ff_bb_quantize_neon, export=1
        dup             v4.16b, w3
        dup             v5.8h,  w4
        lsr             w4,  w4,  #16
        dup             v6.16b, w4
        dup             v7.16b, w5
        begin_blocks    16
        ldr             q0,  [x1, x9]
        uqsub           v0.16b, v0.16b, v4.16b
        uxtl            v1.8h,  v0.8b
        uxtl2           v2.8h,  v0.16b
.irp n, 1, 2
        umull           v3.4s,  v\n\().4h, v5.4h
        umull2          v\n\().4s, v\n\().8h, v5.8h
        uzp2            v\n\().8h, v3.8h,  v\n\().8h
.endr
        uzp1            v1.16b, v1.16b, v2.16b
        mul             v0.16b, v0.16b, v6.16b
        uqadd           v0.16b, v0.16b, v1.16b
        umin            v0.16b, v0.16b, v7.16b
        str             q0,  [x0, x9]
        end_blocks      16
endfunc

function ff_bb_lookup_neon, export=1
        ld1             {v16.16b, v17.16b, v18.16b, v19.16b}, [x3], #64
        ld1             {v20.16b, v21.16b, v22.16b, v23.16b}, [x3], #64
        ld1             {v24.16b, v25.16b, v26.16b, v27.16b}, [x3], #64
        ld1             {v28.16b, v29.16b, v30.16b, v31.16b}, [x3]
        movi            v2.16b, #64
        begin_blocks    16
        ldr             q1,  [x1, x9]
        tbl             v0.16b, {v16.16b, v17.16b, v18.16b, v19.16b}, v1.16b
        cmp             w4,  #64
        b.le            2f
        sub             v1.16b, v1.16b, v2.16b
        tbx             v0.16b, {v20.16b, v21.16b, v22.16b, v23.16b}, v1.16b
        sub             v1.16b, v1.16b, v2.16b
        tbx             v0.16b, {v24.16b, v25.16b, v26.16b, v27.16b}, v1.16b
        sub             v1.16b, v1.16b, v2.16b
        tbx             v0.16b, {v28.16b, v29.16b, v30.16b, v31.16b}, v1.16b
2:      str             q0,  [x0, x9]
        end_blocks      16
endfunc

// Add byte n of 16 pixels, times its weight, to the sums in v4 and v5.
.macro add_brightness n, weight
        umlal           v4.8h, v\n\().8b,  \weight\().8b
        umlal2          v5.8h, v\n\().16b, \weight\().16b
.endm

// Put into byte n those of the bands in v4 that lie in the 16 entries at x10.
.macro paint_byte n
        ldr             q5,  [x10, #256 * \n]
        tbl             v5.16b, {v5.16b}, v4.16b
        orr             v\n\().16b, v\n\().16b, v5.16b
.endm

function ff_bb_recolor32_neon, export=1
        add             x10, x3,  #RECOLOR_WEIGHT
        add             x11, x3,  #RECOLOR_KEEP
        ld4r            {v16.16b, v17.16b, v18.16b, v19.16b}, [x10]
        ld4r            {v20.16b, v21.16b, v22.16b, v23.16b}, [x11]
        ldr             w4,  [x3, #RECOLOR_BANDS]
        dup             v24.8h, w4
        movi            v25.16b, #16
        add             x4,  x3,  x4
        begin_blocks    64
        add             x10, x1,  x9
        ld4             {v0.16b, v1.16b, v2.16b, v3.16b}, [x10]
        movi            v4.8h, #0
        movi            v5.8h, #0
        add_brightness  0, v16
        add_brightness  1, v17
        add_brightness  2, v18
        add_brightness  3, v19
        urshr           v4.8h, v4.8h, #8
        urshr           v5.8h, v5.8h, #8
        mul             v4.8h, v4.8h, v24.8h
        mul             v5.8h, v5.8h, v24.8h
        uzp2            v4.16b, v4.16b, v5.16b
        and             v0.16b, v0.16b, v20.16b
        and             v1.16b, v1.16b, v21.16b
        and             v2.16b, v2.16b, v22.16b
        and             v3.16b, v3.16b, v23.16b
        mov             x10, x3
2:      paint_byte      0
        paint_byte      1
        paint_byte      2
        paint_byte      3
        sub             v4.16b, v4.16b, v25.16b
        add             x10, x10, #16
        cmp             x10, x4
        b.lo            2b
        add             x10, x0,  x9
        st4             {v0.16b, v1.16b, v2.16b, v3.16b}, [x10]
        end_blocks      64
endfunc
