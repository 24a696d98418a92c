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
#define X86(name, a, b)      _mm512_##name((__m512i)(a), (__m512i)(b))
#define ints_in_doubles(v)   _mm512_cvtepi32_pd((__m256i)(v))
#define floats_in_doubles(v) _mm512_cvtps_pd(v)
#elif VECTOR_BYTES == 32
#define X86(name, a, b)      _mm256_##name((__m256i)(a), (__m256i)(b))
#define ints_in_doubles(v)   _mm256_cvtepi32_pd((__m128i)(v))
#define floats_in_doubles(v) _mm256_cvtps_pd(v)
#else
#define X86(name, a, b) _mm_##name((__m128i)(a), (__m128i)(b))
#endif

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
OPERATION(Shorts, subtract16, Shorts, subs_epu16)
OPERATION(Shorts, multiply_high16, Shorts, mulhi_epu16)
OPERATION(Shorts, dot8, Bytes, maddubs_epi16)
OPERATION(Ints, dot16, Shorts, madd_epi16)

HELPER Bytes zip8(Bytes a, Bytes b, bool high)
{
    return (Bytes)(high ? X86(unpackhi_epi8, a, b) : X86(unpacklo_epi8, a, b));
}

HELPER Shorts zip16(Shorts a, Shorts b, bool high)
{
    return (Shorts)(high ? X86(unpackhi_epi16, a, b) : X86(unpacklo_epi16, a, b));
}

HELPER LaneInts load_four(const uint8_t *src, int sample_size)
{
    int32_t word;

    if (sample_size == 2)
        return (LaneInts)_mm_cvtepu16_epi32(
            _mm_loadl_epi64((const __m128i *)src));
    memcpy(&word, src, sizeof(word));
    return (LaneInts)_mm_cvtepu8_epi32(_mm_cvtsi32_si128(word));
}

HELPER void store_four(uint8_t *dst, LaneInts v, int sample_size)
{
    const __m128i shorts = _mm_packus_epi32((__m128i)v, (__m128i)v);
    const int32_t bytes  = _mm_cvtsi128_si32(_mm_packus_epi16(shorts, shorts));

    if (sample_size == 2)
        _mm_storel_epi64((__m128i *)dst, shorts);
    else
        memcpy(dst, &bytes, sizeof(bytes));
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
    return load_four(src, sample_size);
#endif
}

HELPER Bytes zip32(Bytes a, Bytes b, bool high)
{
    return (Bytes)(high ? X86(unpackhi_epi32, a, b) : X86(unpacklo_epi32, a, b));
}

HELPER LaneInts dot16_lane(Lane a, Lane b)
{
    return (LaneInts)_mm_madd_epi16((__m128i)a, (__m128i)b);
}

HELPER Lane shuffle_lane(Lane table, Lane index)
{
    return (Lane)_mm_shuffle_epi8((__m128i)table, (__m128i)index);
}

HELPER Bytes load_lanes(const uint8_t *src, BB_UNUSED ptrdiff_t apart)
{
#define LANE(n) ((__m128i)load_lane(src + (n)*apart))
#if VECTOR_BYTES == 64
    const __m512i first = _mm512_broadcast_i32x4(LANE(0));
    const __m512i two   = _mm512_inserti32x4(first, LANE(1), 1);
    const __m512i three = _mm512_inserti32x4(two, LANE(2), 2);

    return (Bytes)(apart ? _mm512_inserti32x4(three, LANE(3), 3) : first);
#elif VECTOR_BYTES == 32
    const __m256i first = _mm256_broadcastsi128_si256(LANE(0));

    return (Bytes)(apart ? _mm256_inserti128_si256(first, LANE(1), 1) : first);
#else
    return load(src);
#endif
#undef LANE
}

HELPER void store_lanes(uint8_t *dst, BB_UNUSED ptrdiff_t apart, Bytes v)
{
#define PUT(n, lane) _mm_storeu_si128((__m128i *)(dst + (n)*apart), lane)
#if VECTOR_BYTES == 64
    PUT(0, _mm512_castsi512_si128((__m512i)v));
    PUT(1, _mm512_extracti32x4_epi32((__m512i)v, 1));
    PUT(2, _mm512_extracti32x4_epi32((__m512i)v, 2));
    PUT(3, _mm512_extracti32x4_epi32((__m512i)v, 3));
#elif VECTOR_BYTES == 32
    PUT(0, _mm256_castsi256_si128((__m256i)v));
    PUT(1, _mm256_extracti128_si256((__m256i)v, 1));
#else
    store(dst, v);
#endif
#undef PUT
}

#endif /* AVFILTER_BATTLEBG_DSP_VECTOR_X86_H */
