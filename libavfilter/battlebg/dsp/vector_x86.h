/*
 * The operations that vector.h lists, as single x86 instructions
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_DSP_VECTOR_X86_H
#define AVFILTER_BATTLEBG_DSP_VECTOR_X86_H

#include <immintrin.h>

/* gcc would convert to doubles by halves, so it is told the instruction. */
#if VECTOR_BYTES == 64
#define X86(name, a, b)             _mm512_##name((__m512i)(a), (__m512i)(b))
#define shuffle_words(table, index) (Words) X86(permutexvar_epi32, index, table)
#define choose(mask, a, b)          (((a) & (mask)) | ((b) & ~(mask)))
#define floats_in_doubles(v)        _mm512_cvtps_pd(v)
#define load_to_lanes(src) \
    (Bytes) _mm512_broadcast_i32x4((__m128i)load_lane(src))
#elif VECTOR_BYTES == 32
#define X86(name, a, b) _mm256_##name((__m256i)(a), (__m256i)(b))
#define shuffle_words(table, index) \
    (Words) X86(permutevar8x32_epi32, table, index)
#define choose(mask, a, b) \
    (Bytes) _mm256_blendv_epi8((__m256i)(b), (__m256i)(a), (__m256i)(mask))
#define floats_in_doubles(v) _mm256_cvtps_pd(v)
#define load_to_lanes(src) \
    (Bytes) _mm256_broadcastsi128_si256((__m128i)load_lane(src))
#else
#define X86(name, a, b) _mm_##name((__m128i)(a), (__m128i)(b))
#define choose(mask, a, b) \
    (Bytes) _mm_blendv_epi8((__m128i)(b), (__m128i)(a), (__m128i)(mask))
#define load_to_lanes load
#endif
#define shuffle_lane(table, index) \
    (Lane) _mm_shuffle_epi8((__m128i)(table), (__m128i)(index))

#define OPERATION(Result, name, Operand, instruction) \
    HELPER Result name(Operand a, Operand b)          \
    {                                                 \
        return (Result)X86(instruction, a, b);        \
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

HELPER Bytes zip(Bytes a, Bytes b, int size, bool high)
{
    if (size == 1)
        return (Bytes)(high ? X86(unpackhi_epi8, a, b)
                            : X86(unpacklo_epi8, a, b));
    return (Bytes)(high ? X86(unpackhi_epi16, a, b) : X86(unpacklo_epi16, a, b));
}

HELPER Ints load_widened(const uint8_t *src, int sample_size)
{
#if VECTOR_BYTES == 64
    return (Ints)(sample_size == 2
                      ? _mm512_cvtepu16_epi32(
                            _mm256_loadu_si256((const __m256i *)src))
                      : _mm512_cvtepu8_epi32((__m128i)load_lane(src)));
#elif VECTOR_BYTES == 32
    return (
        Ints)(sample_size == 2
                  ? _mm256_cvtepu16_epi32((__m128i)load_lane(src))
                  : _mm256_cvtepu8_epi32(_mm_loadl_epi64((const __m128i *)src)));
#else
    int32_t word;

    memcpy(&word, src, sizeof(word));
    return (Ints)(sample_size == 2
                      ? _mm_cvtepu16_epi32(_mm_loadl_epi64((const __m128i *)src))
                      : _mm_cvtepu8_epi32(_mm_cvtsi32_si128(word)));
#endif
}

HELPER void store_narrowed(uint8_t *dst, Ints v, int sample_size)
{
#if VECTOR_BYTES == 64
    const __m256i shorts = _mm512_cvtepi32_epi16((__m512i)v);
    const __m128i bytes  = _mm512_cvtepi32_epi8((__m512i)v);
#else
#if VECTOR_BYTES == 32
    const __m128i shorts = _mm_packus_epi32(_mm256_castsi256_si128((__m256i)v),
                                            _mm256_extracti128_si256((__m256i)v,
                                                                     1));
#else
    const __m128i shorts = _mm_packus_epi32((__m128i)v, (__m128i)v);
#endif
    const __m128i bytes  = _mm_packus_epi16(shorts, shorts);
#endif

    if (sample_size == 2)
        memcpy(dst, &shorts, 2 * PIXELS);
    else
        memcpy(dst, &bytes, PIXELS);
}

#endif /* AVFILTER_BATTLEBG_DSP_VECTOR_X86_H */
