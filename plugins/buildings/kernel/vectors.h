/* The vector types of the kernels, and the few operations that differ between instruction sets.
 *
 * Heights stay in 256-bit vectors even with AVX-512: runs of built cells seldom fill wider ones.
 */
#ifndef BUILDINGS_KERNEL_VECTORS_H
#define BUILDINGS_KERNEL_VECTORS_H

#include <gridrun/simd.h>

#if GR_SIMD_LEVEL > 0
#include <immintrin.h>
#endif

#define UNROLLED _Pragma("GCC unroll 32")
#define INLINED inline __attribute__((always_inline))

enum {
    BYTE_LANES = 16 << GR_SIMD_LEVEL,
    REAL_LANES = GR_SIMD_LEVEL == 0 ? 2 : 4,
};

typedef uint8_t bytes __attribute__((vector_size(BYTE_LANES)));
typedef double reals __attribute__((vector_size(REAL_LANES * 8)));
typedef int64_t real_mask __attribute__((vector_size(REAL_LANES * 8)));

static inline bytes load_bytes(const void *from)
{
    bytes vector;
    memcpy(&vector, from, sizeof vector);
    return vector;
}

static inline reals load_reals(const double *from)
{
    reals vector;
    memcpy(&vector, from, sizeof vector);
    return vector;
}

/* `values` where the mask is set, and zero elsewhere. */
static inline reals reals_where(real_mask mask, reals values)
{
    return (reals)((real_mask)values & mask);
}

static inline reals reals_magnitude(reals values)
{
    return (reals)((real_mask)values & INT64_MAX);
}

static inline reals reals_min(reals a, reals b)
{
#if GR_SIMD_LEVEL > 0
    return _mm256_min_pd(a, b);
#else
    return (reals){a[0] < b[0] ? a[0] : b[0], a[1] < b[1] ? a[1] : b[1]};
#endif
}

static inline reals reals_max(reals a, reals b)
{
#if GR_SIMD_LEVEL > 0
    return _mm256_max_pd(a, b);
#else
    return (reals){a[0] > b[0] ? a[0] : b[0], a[1] > b[1] ? a[1] : b[1]};
#endif
}

/* Which lanes are NaN or equal to `no_data`, which must not be NaN. */
static inline real_mask reals_missing(reals values, double no_data)
{
#if GR_SIMD_LEVEL > 0
    return (real_mask)_mm256_cmp_pd(values, _mm256_set1_pd(no_data), _CMP_EQ_UQ);
#else
    return ~((values < no_data) | (values > no_data));
#endif
}

#if GR_SIMD_LEVEL == 1
/* Packing saturates, so a double above zero stays above zero as it shrinks to 32 bits and to 16. */
static inline __m256i shrink_sixteen(const double *values)
{
    const __m256i first =
        _mm256_packs_epi32((__m256i)load_reals(values), (__m256i)load_reals(values + 4));
    const __m256i second =
        _mm256_packs_epi32((__m256i)load_reals(values + 8), (__m256i)load_reals(values + 12));
    return _mm256_packs_epi32(first, second);
}
#endif

/* One bit for each of the 64 values that is above zero. None may be negative or subnormal. */
static inline uint64_t positive_bits(const double *values)
{
    uint64_t bits = 0;
#if GR_SIMD_LEVEL == 2
    UNROLLED
    for (int at = 0; at < 64; at += 8) {
        const __m512i eight = _mm512_loadu_si512(values + at);
        bits |= (uint64_t)_mm512_test_epi64_mask(eight, eight) << at;
    }
#elif GR_SIMD_LEVEL == 1
    UNROLLED
    for (int at = 0; at < 64; at += 32) {
        /* Each half of the vector ends up with every other pair of values. */
        const __m256i packed =
            _mm256_packs_epi16(shrink_sixteen(values + at), shrink_sixteen(values + at + 16));
        const __m256i order = _mm256_broadcastsi128_si256(
            _mm_setr_epi8(0, 1, 8, 9, 2, 3, 10, 11, 4, 5, 12, 13, 6, 7, 14, 15));
        const __m256i sorted = _mm256_shuffle_epi8(_mm256_permute4x64_epi64(packed, 0xd8), order);
        const __m256i positive = _mm256_cmpgt_epi8(sorted, _mm256_setzero_si256());
        bits |= (uint64_t)(uint32_t)_mm256_movemask_epi8(positive) << at;
    }
#else
    typedef uint64_t words __attribute__((vector_size(16)));
    words gathered = {0};
    UNROLLED
    for (int at = 0; at < 64; at += REAL_LANES) {
        gathered |= (words)(load_reals(values + at) > 0) & (words){1, 2} << at;
    }
    bits = gathered[0] | gathered[1];
#endif
    return bits;
}

/* One bit for each lane of a comparison's result. */
static inline uint64_t byte_bits(bytes mask)
{
#if GR_SIMD_LEVEL == 2
    return _mm512_movepi8_mask((__m512i)mask);
#elif GR_SIMD_LEVEL == 1
    return (uint32_t)_mm256_movemask_epi8((__m256i)mask);
#else
    typedef uint64_t halves __attribute__((vector_size(16)));
    const bytes weights = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    const halves weighted = (halves)(mask & weights);
    const uint64_t add_bytes = UINT64_C(0x0101010101010101);
    return (weighted[0] * add_bytes >> 56) | (weighted[1] * add_bytes >> 56) << 8;
#endif
}

/* Inline on every CPU, where the compiler's own would be a library call on plain x86-64. */
static inline unsigned count_bits(uint64_t bits)
{
#if GR_SIMD_LEVEL == 0 && defined __x86_64__
    bits -= bits >> 1 & UINT64_C(0x5555555555555555);
    bits = (bits & UINT64_C(0x3333333333333333)) + (bits >> 2 & UINT64_C(0x3333333333333333));
    bits = (bits + (bits >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    return (unsigned)(bits * UINT64_C(0x0101010101010101) >> 56);
#else
    return (unsigned)__builtin_popcountll(bits);
#endif
}

/* The place of the lowest set bit. With none it is 63 or 64, so loops may run past their end. */
static inline unsigned lowest_bit(uint64_t bits)
{
#if GR_SIMD_LEVEL > 0
    return (unsigned)_tzcnt_u64(bits);
#else
    return (unsigned)__builtin_ctzll(bits | UINT64_C(1) << 63);
#endif
}

#endif
