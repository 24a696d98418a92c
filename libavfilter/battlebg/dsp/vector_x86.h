/*
 * The operations that vector.h lists, as single x86 instructions
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_DSP_VECTOR_X86_H
#define AVFILTER_BATTLEBG_DSP_VECTOR_X86_H

#include <immintrin.h>

/* clang-format off */
#if VECTOR_BYTES == 64
typedef __m512i Native;
#define X86(name)                   _mm512_##name
#define choose(mask, a, b)          (((a) & (mask)) | ((b) & ~(mask)))
#define load_to_lanes(src)          (Bytes)_mm512_broadcast_i32x4((__m128i)load_lane(src))
#define load_half(src)              _mm256_loadu_si256((const __m256i *)(src))
#define load_quarter(src)           (__m128i)load_lane(src)
#define shuffle_words(table, index) (Words)_mm512_permutexvar_epi32((Native)(index), (Native)(table))
#define shuffle_128(table, index)   (Bytes)_mm512_permutex2var_epi8((Native)load(table), (Native)(index), (Native)load((table) + 64))
#elif VECTOR_BYTES == 32
typedef __m256i Native;
#define X86(name)                   _mm256_##name
#define load_to_lanes(src)          (Bytes)_mm256_broadcastsi128_si256((__m128i)load_lane(src))
#define load_half(src)              (__m128i)load_lane(src)
#define load_quarter(src)           _mm_loadl_epi64((const __m128i *)(src))
#define shuffle_words(table, index) (Words)_mm256_permutevar8x32_epi32((Native)(table), (Native)(index))
#else
typedef __m128i Native;
#define X86(name)                   _mm_##name
#define load_to_lanes(src)          load(src)
#define load_half(src)              _mm_loadl_epi64((const __m128i *)(src))
#define load_quarter(src)           _mm_cvtsi32_si128(*(int32_t *)memcpy(&(int32_t){ 0 }, src, 4))
#endif
#ifndef choose
#define choose(mask, a, b)          (Bytes)X86(blendv_epi8)((Native)(b), (Native)(a), (Native)(mask))
#endif
#define shuffle_lane(dst, src, index) _mm_storeu_si128((__m128i *)(dst), _mm_shuffle_epi8((__m128i)load_lane(src), (__m128i)(index)))
/* clang-format on */

/* gcc would convert to doubles by halves, so it is told the instruction. */
#if VECTOR_BYTES > LANE_BYTES
#define floats_in_doubles X86(cvtps_pd)
#endif

#define OPERATION(Result, name, Operand, instruction)          \
    HELPER Result name(Operand a, Operand b)                   \
    {                                                          \
        return (Result)X86(instruction)((Native)a, (Native)b); \
    }

OPERATION(Bytes, shuffle, Bytes, shuffle_epi8)
OPERATION(Bytes, pack16, Shorts, packus_epi16)
OPERATION(Shorts, pack32, Ints, packs_epi32)
OPERATION(Bytes, average8, Bytes, avg_epu8)
OPERATION(Shorts, average16, Shorts, avg_epu16)
OPERATION(Shorts, min16, Shorts, min_epu16)
OPERATION(Ints, max32, Ints, max_epi32)
OPERATION(Shorts, subtract16, Shorts, subs_epu16)
OPERATION(Shorts, multiply_high16, Shorts, mulhi_epu16)
OPERATION(Shorts, dot8, Bytes, maddubs_epi16)
OPERATION(Ints, dot16, Shorts, madd_epi16)
OPERATION(Bytes, zip_low8, Bytes, unpacklo_epi8)
OPERATION(Bytes, zip_high8, Bytes, unpackhi_epi8)
OPERATION(Bytes, zip_low16, Bytes, unpacklo_epi16)
OPERATION(Bytes, zip_high16, Bytes, unpackhi_epi16)

/* The sum saturates. Its top bit is set from 16 on, and its low four bits stay. */
HELPER Bytes lane_index(Bytes index)
{
    return (Bytes)X86(adds_epu8)((Native)index, X86(set1_epi8)(0x70));
}

HELPER Bytes zip(Bytes a, Bytes b, int size, bool high)
{
    return size == 1 ? (high ? zip_high8(a, b) : zip_low8(a, b))
                     : (high ? zip_high16(a, b) : zip_low16(a, b));
}

HELPER Ints load_widened(const uint8_t *src, int size)
{
    return (Ints)(size == 2 ? X86(cvtepu16_epi32)(load_half(src))
                            : X86(cvtepu8_epi32)(load_quarter(src)));
}

HELPER void store_narrowed(uint8_t *dst, Ints v, int size)
{
#if VECTOR_BYTES == 64
    const __m256i shorts = _mm512_cvtepi32_epi16((Native)v);
    const __m128i bytes  = _mm512_cvtepi32_epi8((Native)v);
#else
    const __m128i *const lane = (const __m128i *)&v;
    const __m128i shorts      = _mm_packus_epi32(lane[0],
                                                 lane[VECTOR_BYTES / LANE_BYTES - 1]);
    const __m128i bytes       = _mm_packus_epi16(shorts, shorts);
#endif

    memcpy(dst, size == 2 ? (const void *)&shorts : &bytes,
           (size_t)size * PIXELS);
}

#endif /* AVFILTER_BATTLEBG_DSP_VECTOR_X86_H */
