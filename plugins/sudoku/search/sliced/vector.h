/* The vector type, and every operation that differs between the levels.
 *
 * A vector is COLUMNS words of 32 bits. Used as a plane, it holds one bit for each of LANES nodes:
 * lane row * COLUMNS + column is bit `row` of word `column`.
 */
#ifndef SUDOKU_SEARCH_SLICED_VECTOR_H
#define SUDOKU_SEARCH_SLICED_VECTOR_H

#include <gridrun/simd.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* With sixteen registers GCC spills planes, unless it orders instructions by their need of them. */
#if GR_SIMD_LEVEL < 2 && defined(__x86_64__) && !defined(__clang__)
#pragma GCC optimize("schedule-insns", "sched-pressure")
#endif

#if GR_SIMD_LEVEL > 0
#include <immintrin.h>
#endif

enum {
    COLUMNS = 4 << GR_SIMD_LEVEL,
    ROWS = 32,
    LANES = ROWS * COLUMNS
};

typedef uint32_t vector __attribute__((vector_size(4 * COLUMNS)));

/* Arrays of vectors stay in registers only if their loops are unrolled and their users inlined. */
#define UNROLLED _Pragma("GCC unroll 32")
#define ROLLED _Pragma("GCC unroll 1")
#define INLINE static inline __attribute__((always_inline))

/* For a loop over the pieces of ROWS vectors, which only AVX-512 has the registers to hold. */
#if GR_SIMD_LEVEL == 2
#define PIECEWISE UNROLLED
#else
#define PIECEWISE ROLLED
#endif

/* Defines a function of three planes. With AVX-512 it is one instruction, whose truth table comes
 * from running the formula on the three columns of such a table. */
#if GR_SIMD_LEVEL == 2
#define GATE(name, formula)                                                                        \
    INLINE vector name(vector x, vector y, vector z)                                               \
    {                                                                                              \
        enum {                                                                                     \
            a = 0xf0,                                                                              \
            b = 0xcc,                                                                              \
            c = 0xaa                                                                               \
        };                                                                                         \
        return (vector)_mm512_ternarylogic_epi32((__m512i)x, (__m512i)y, (__m512i)z,               \
                                                 (formula)&0xff);                                  \
    }
#else
#define GATE(name, formula)                                                                        \
    INLINE vector name(vector a, vector b, vector c)                                               \
    {                                                                                              \
        return formula;                                                                            \
    }
#endif

/* clang-format off */
GATE(any_of,      a | b | c)
GATE(all_of,      a & b & c)
GATE(parity,      a ^ b ^ c)
GATE(majority,    (a & b) | ((a | b) & c))
GATE(carry_of,    (a & b) | ((a ^ b) & c)) /* the majority, sharing a step with the parity */
GATE(pick,        c ^ (a & (b ^ c))) /* b where a is set, else c */
GATE(or_both,     a | (b & c))
GATE(or_unless,   a | (b & ~c))
GATE(xor_both,    a ^ (b & c))
GATE(unless_both, a & ~(b & c))
GATE(borrow,      c ^ ((a ^ b) & (a ^ c))) /* a > b, or else c if they are equal */
/* clang-format on */

INLINE vector splat(uint32_t word)
{
    return (vector){0} + word;
}

/* For a value that is used more than once, which GCC would otherwise load again for each use. */
INLINE vector hold(vector value)
{
#if GR_SIMD_LEVEL > 0
    __asm__("" : "+v"(value));
#endif
    return value;
}

INLINE vector load(const void *words)
{
    vector value;
    memcpy(&value, words, sizeof value);
    return value;
}

INLINE void store(void *words, vector value)
{
    memcpy(words, &value, sizeof value);
}

/* A span is the first SPAN_WORDS words of a vector: as many as a packed grid can fill. */
enum {
    SPAN_WORDS = GR_SIMD_LEVEL == 2 ? 12 : COLUMNS
};

INLINE vector load_span(const uint8_t *bytes)
{
#if GR_SIMD_LEVEL == 2
    return (vector)_mm512_maskz_loadu_epi32((1 << SPAN_WORDS) - 1, bytes);
#else
    return load(bytes);
#endif
}

INLINE void store_span(uint8_t *bytes, vector value)
{
#if GR_SIMD_LEVEL == 2
    _mm512_mask_storeu_epi32(bytes, (1 << SPAN_WORDS) - 1, (__m512i)value);
#else
    store(bytes, value);
#endif
}

/* The plane of the lanes below `count`. */
INLINE vector first_lanes(size_t count)
{
    vector plane;
    for (size_t column = 0; column < COLUMNS; column++)
        plane[column] = (uint32_t)((UINT64_C(1) << (count + COLUMNS - 1 - column) / COLUMNS) - 1);
    return plane;
}

INLINE bool is_clear(vector value)
{
#if GR_SIMD_LEVEL == 2
    return _mm512_test_epi32_mask((__m512i)value, (__m512i)value) == 0;
#elif GR_SIMD_LEVEL == 1
    return _mm256_testz_si256((__m256i)value, (__m256i)value);
#else
    uint64_t halves[2];
    memcpy(halves, &value, sizeof value);
    return (halves[0] | halves[1]) == 0;
#endif
}

INLINE int count_lanes(vector plane)
{
    uint64_t words[COLUMNS / 2];
    memcpy(words, &plane, sizeof plane);
    int count = 0;
    UNROLLED
    for (int i = 0; i < COLUMNS / 2; i++)
        count += __builtin_popcountll(words[i]);
    return count;
}

/* One row of a plane, with a bit for each column. */
INLINE unsigned row_of(vector plane, int row)
{
    const vector signs = plane << (31 - row);
#if GR_SIMD_LEVEL == 2
    return _mm512_movepi32_mask((__m512i)signs);
#elif GR_SIMD_LEVEL == 1
    return (unsigned)_mm256_movemask_ps((__m256)signs);
#else
    return signs[0] >> 31 | signs[1] >> 31 << 1 | signs[2] >> 31 << 2 | signs[3] >> 31 << 3;
#endif
}

/* A step of a transposition: in each field of 2 * `width` bits, swaps the high half of `low` with
 * the low half of `high`. */
INLINE void exchange(vector *low, vector *high, int width)
{
    const vector a = *low, b = *high;
    const vector low_halves = splat(UINT32_MAX / ((1U << width) + 1));
#if GR_SIMD_LEVEL == 2
    if (width >= 8) {
        const __m512i swap = _mm512_set4_epi32(0x0f0e0d0c, 0x0b0a0908, 0x07060504, 0x03020100) ^
                             _mm512_set1_epi8((char)(width / 8));
        const __mmask64 lows = width == 8 ? 0x5555555555555555 : 0x3333333333333333;
        *low = (vector)_mm512_mask_shuffle_epi8((__m512i)a, ~lows, (__m512i)b, swap);
        *high = (vector)_mm512_mask_shuffle_epi8((__m512i)b, lows, (__m512i)a, swap);
        return;
    }
    *low = pick(low_halves, a, b << width);
    *high = pick(low_halves, a >> width, b);
#else
    const vector difference = (a >> width ^ b) & low_halves;
    *low = a ^ difference << width;
    *high = b ^ difference;
#endif
}

/* In each column, swaps the four vectors with the four bytes of a word. */
INLINE void transpose_bytes(vector rows[4])
{
#if GR_SIMD_LEVEL == 1
    const __m256i by_place = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15));
    __m256i low[2], high[2];
    UNROLLED
    for (int i = 0; i < 2; i++) {
        const __m256i a = _mm256_shuffle_epi8((__m256i)rows[2 * i], by_place);
        const __m256i b = _mm256_shuffle_epi8((__m256i)rows[2 * i + 1], by_place);
        low[i] = _mm256_unpacklo_epi8(a, b);
        high[i] = _mm256_unpackhi_epi8(a, b);
    }
    rows[0] = (vector)_mm256_unpacklo_epi16(low[0], low[1]);
    rows[1] = (vector)_mm256_unpackhi_epi16(low[0], low[1]);
    rows[2] = (vector)_mm256_unpacklo_epi16(high[0], high[1]);
    rows[3] = (vector)_mm256_unpackhi_epi16(high[0], high[1]);
#else
    exchange(&rows[0], &rows[1], 8);
    exchange(&rows[2], &rows[3], 8);
    exchange(&rows[0], &rows[2], 16);
    exchange(&rows[1], &rows[3], 16);
#endif
}

#ifdef __clang__
#define SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (vector){__VA_ARGS__})
#endif

#define ZIP_2(i) (i), (i) + COLUMNS, (i) + 1, (i) + 1 + COLUMNS
#if GR_SIMD_LEVEL == 2
#define ZIP_HALF(i) ZIP_2(i), ZIP_2((i) + 2), ZIP_2((i) + 4), ZIP_2((i) + 6)
#elif GR_SIMD_LEVEL == 1
#define ZIP_HALF(i) ZIP_2(i), ZIP_2((i) + 2)
#else
#define ZIP_HALF(i) ZIP_2(i)
#endif

/* Swaps vectors and columns. Interleaving the first half of the vectors with the second turns the
 * bits of each word's address by one place. */
INLINE void transpose_words(vector square[COLUMNS])
{
    UNROLLED
    for (int turned = 1; turned < COLUMNS; turned *= 2) {
        vector zipped[COLUMNS];
        UNROLLED
        for (int i = 0; i < COLUMNS / 2; i++) {
            const vector a = square[i], b = square[i + COLUMNS / 2];
            zipped[2 * i] = SHUFFLE(a, b, ZIP_HALF(0));
            zipped[2 * i + 1] = SHUFFLE(a, b, ZIP_HALF(COLUMNS / 2));
        }
        UNROLLED
        for (int i = 0; i < COLUMNS; i++)
            square[i] = zipped[i];
    }
}

/* A plan for moving some of a vector's columns to its front, in order. */
typedef struct packing {
#if GR_SIMD_LEVEL == 2
    __mmask16 columns;
#else
    vector sources;
#endif
} packing;

INLINE packing plan_packing(unsigned columns)
{
#if GR_SIMD_LEVEL == 2
    return (packing){(__mmask16)columns};
#else
    /* For each set of four columns, its members from the lowest hexadecimal digit up. */
    static const uint32_t members[16] = {0x0, 0x0,  0x1,  0x10,  0x2,  0x20,  0x21,  0x210,
                                         0x3, 0x30, 0x31, 0x310, 0x32, 0x320, 0x321, 0x3210};
    uint32_t list = members[columns & 15];
    if (COLUMNS > 4)
        list |= (members[columns >> 4] + 0x4444) << 4 * __builtin_popcount(columns & 15);
    vector places;
    UNROLLED
    for (unsigned column = 0; column < COLUMNS; column++)
        places[column] = 4 * column;
    return (packing){splat(list) >> places & (COLUMNS - 1)};
#endif
}

/* Writes COLUMNS words, of which the planned ones come first. */
INLINE void store_packed(uint32_t *words, vector value, const packing *plan)
{
#if GR_SIMD_LEVEL == 2
    store(words, (vector)_mm512_mask_compress_epi32((__m512i)value, plan->columns, (__m512i)value));
#elif GR_SIMD_LEVEL == 1
    store(words, (vector)_mm256_permutevar8x32_epi32((__m256i)value, (__m256i)plan->sources));
#else
    UNROLLED
    for (int column = 0; column < COLUMNS; column++)
        words[column] = value[plan->sources[column]];
#endif
}

#endif
