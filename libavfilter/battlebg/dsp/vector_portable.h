/*
 * The operations that vector.h lists, for one lane on any processor
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_DSP_VECTOR_PORTABLE_H
#define AVFILTER_BATTLEBG_DSP_VECTOR_PORTABLE_H

#ifdef __aarch64__
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

typedef int16_t SignedShorts VECTOR;

#define shuffle_lane(dst, src, index) store(dst, shuffle(load(src), index))
#define load_to_lanes                 load
#define lane_index(index)             (index)
#define choose(mask, a, b)            (((a) & (mask)) | ((b) & ~(mask)))
#define zip(a, b, size, high)         (interleave(a, b, size, high))
#define pack16(a, b)                  narrow((Bytes)(a), (Bytes)(b), 1)
#define pack32(a, b)                  (Shorts) narrow((Bytes)(a), (Bytes)(b), 2)

static inline Bytes shuffle(Bytes table, Bytes index)
{
#ifdef __aarch64__
    return vqtbl1q_u8(table, index);
#elif defined(__wasm_simd128__)
    return (Bytes)wasm_i8x16_swizzle((v128_t)table, (v128_t)index);
#else
    Bytes found = { 0 };

    BB_UNROLL(1)
    for (int i = 0; i < LANE_BYTES; i++)
        found[i] = table[index[i] % LANE_BYTES];
    return found & (Bytes)(index < LANE_BYTES);
#endif
}

HELPER Ints load_widened(const uint8_t *src, int sample_size)
{
    uint16_t shorts[4];

    if (sample_size == 1)
        return (Ints){ src[0], src[1], src[2], src[3] };
    memcpy(shorts, src, sizeof(shorts));
    return (Ints){ shorts[0], shorts[1], shorts[2], shorts[3] };
}

HELPER void store_narrowed(uint8_t *dst, Ints v, int sample_size)
{
    const Shorts shorts = pack32(v, v);
    const Bytes bytes   = sample_size == 1 ? pack16(shorts, shorts)
                                           : (Bytes)shorts;

    memcpy(dst, &bytes, 4 * (size_t)sample_size);
}

HELPER Bytes average8(Bytes a, Bytes b)
{
    return (a | b) - ((a ^ b) >> 1);
}

HELPER Shorts average16(Shorts a, Shorts b)
{
    return (a | b) - ((a ^ b) >> 1);
}

HELPER Shorts subtract16(Shorts a, Shorts b)
{
    return (a - b) & (Shorts)(a > b);
}

HELPER Shorts min16(Shorts a, Shorts b)
{
    return a - subtract16(a, b);
}

HELPER Ints max32(Ints a, Ints b)
{
    return (Ints)choose((Bytes)(a > b), (Bytes)a, (Bytes)b);
}

HELPER Shorts multiply_high16(Shorts a, Shorts b)
{
    const Words low  = ((Words)a & 0xFFFF) * ((Words)b & 0xFFFF);
    const Words high = ((Words)a >> 16) * ((Words)b >> 16);

    return (Shorts)(low >> 16 | (high & 0xFFFF0000));
}

HELPER Shorts dot8(Bytes a, Bytes b)
{
    const Shorts low  = (Shorts)((SignedShorts)((Shorts)b << 8) >> 8);
    const Shorts high = (Shorts)((SignedShorts)b >> 8);

    return ((Shorts)a & 0xFF) * low + ((Shorts)a >> 8) * high;
}

HELPER Ints dot16(Shorts a, Shorts b)
{
#ifdef __wasm_simd128__
    return (Ints)wasm_i32x4_dot_i16x8((v128_t)a, (v128_t)b);
#else
    return ((Ints)((Words)a << 16) >> 16) * ((Ints)((Words)b << 16) >> 16) +
           ((Ints)a >> 16) * ((Ints)b >> 16);
#endif
}

#endif /* AVFILTER_BATTLEBG_DSP_VECTOR_PORTABLE_H */
