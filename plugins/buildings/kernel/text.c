/* Numbers from text, with no branch that depends on a number's length.
 *
 * A chunk of 64 bytes becomes two masks, of its digits and of its separators, and a shift of those
 * shows where words end. The four bytes before each end are a "window", which holds a number of up
 * to four digits at its far end. Windows are gathered side by side, and then converted many at a
 * time: wipe all that comes before the number, join digits into pairs, and join the pairs.
 *
 * Decimals go the same way in windows of eight bytes. The digits before the mark move up to close
 * the gap, and the mark itself, read as a 1 among zeros, is the power of ten to divide by.
 *
 * Each chunk repeats the last eight bytes of the one before, so nothing is carried between them.
 */
#include "text.h"

#include <endian.h>

#include "vectors.h"

enum {
    CHUNK = 64,
    OVERLAP = 8,
    STRIDE = CHUNK - OVERLAP,
    WINDOW = 4,
    CHUNK_SLACK = 4,    /* bytes that a vector load may read after a chunk */
    WINDOW_BATCH = 512, /* few enough to stay in the first-level cache */
    WINDOW_LANES = 2 * REAL_LANES,
};

typedef uint8_t window_bytes __attribute__((vector_size(WINDOW_LANES * 4)));
typedef uint16_t window_pairs __attribute__((vector_size(WINDOW_LANES * 4)));
typedef uint32_t window_words __attribute__((vector_size(WINDOW_LANES * 4)));
typedef int32_t window_numbers __attribute__((vector_size(WINDOW_LANES * 4)));
typedef uint64_t wide_windows __attribute__((vector_size(REAL_LANES * 8)));

static inline uint64_t separator_bits(const char *chunk, char comma)
{
    uint64_t bits = 0;
    UNROLLED
    for (int at = 0; at < CHUNK; at += BYTE_LANES) {
        const bytes text = load_bytes(chunk + at);
        bytes found = (bytes)(text <= ' ');
        UNROLLED
        for (size_t index = 0; index < sizeof GR_SEPARATORS - 1; index++) {
            const char separator = GR_SEPARATORS[index];
            if (separator > ' ')
                found |= (bytes)(text == (uint8_t)(separator == ',' ? comma : separator));
        }
        bits |= byte_bits(found) << at;
    }
    return bits;
}

/* One bit for each byte from `least` to `most`. */
static INLINED uint64_t bits_between(const char *chunk, char least, char most)
{
    uint64_t bits = 0;
    UNROLLED
    for (int at = 0; at < CHUNK; at += BYTE_LANES)
        bits |=
            byte_bits((bytes)(load_bytes(chunk + at) - (uint8_t)least <= (uint8_t)(most - least)))
            << at;
    return bits;
}

/* The chunk whose fresh part starts at `offset`. Near either end of the text it is a copy in
 * `spare`, with spaces for what lies outside. */
static inline const char *chunk_at(const char *text, size_t size, size_t offset,
                                   char spare[CHUNK + CHUNK_SLACK])
{
    if (__builtin_expect(offset > 0 && offset + STRIDE + CHUNK_SLACK <= size, 1))
        return text + offset - OVERLAP;
    const size_t before = offset > 0 ? OVERLAP : 0;
    const size_t fresh = size - offset < STRIDE ? size - offset : STRIDE;
    memset(spare, ' ', CHUNK + CHUNK_SLACK);
    memcpy(spare + OVERLAP - before, text + offset - before, before + fresh);
    return spare;
}

/* Bit k is set if a word ends just before byte k of the chunk's fresh part. */
static inline uint64_t end_bits(uint64_t in_word)
{
    return (in_word << 1 & ~in_word) >> OVERLAP;
}

/* The place of the `rank`th set bit, counted from 1. */
static inline unsigned place_of_bit(uint64_t bits, uint64_t rank)
{
    while (--rank > 0)
        bits &= bits - 1;
    return lowest_bit(bits);
}

static size_t pass_words(const char *text, size_t size, char comma, uint64_t *count)
{
    char spare[CHUNK + CHUNK_SLACK];
    uint64_t wanted = *count;
    if (wanted == 0)
        return 0;
    for (size_t offset = 0; offset <= size; offset += STRIDE) {
        const uint64_t ends = end_bits(~separator_bits(chunk_at(text, size, offset, spare), comma));
        const unsigned found = count_bits(ends);
        if (found >= wanted) {
            *count = 0;
            return offset + place_of_bit(ends, wanted);
        }
        wanted -= found;
    }
    *count = wanted;
    return size;
}

#if GR_SIMD_LEVEL > 0

/* For each pattern of ends in eight bytes, the shuffle that picks their windows. */
#define PICK(ends) (0x03020100 + 0x01010101 * __builtin_ctz((ends) | 0x100))
#define LATER(ends) ((ends) & ((ends)-1))
#define PICKS_1(e) {PICK(e), PICK(LATER(e)), PICK(LATER(LATER(e))), PICK(LATER(LATER(LATER(e))))},
#define PICKS_4(e) PICKS_1(e) PICKS_1((e) + 1) PICKS_1((e) + 2) PICKS_1((e) + 3)
#define PICKS_16(e) PICKS_4(e) PICKS_4((e) + 4) PICKS_4((e) + 8) PICKS_4((e) + 12)
#define PICKS_64(e) PICKS_16(e) PICKS_16((e) + 16) PICKS_16((e) + 32) PICKS_16((e) + 48)
static _Alignas(16) const uint32_t window_picks[256][4] = {PICKS_64(0) PICKS_64(64) PICKS_64(128)
                                                               PICKS_64(192)};

/* Stores a window for each of `ends`, and up to four more that mean nothing. */
static inline void gather_windows(const char *fresh, uint64_t ends, uint32_t *windows)
{
    UNROLLED
    for (int at = 0; at < STRIDE; at += 8) {
        const uint8_t pattern = (uint8_t)(ends >> at);
        const __m128i text = _mm_loadu_si128((const __m128i *)(fresh + at - WINDOW));
        const __m128i picks = _mm_load_si128((const __m128i *)window_picks[pattern]);
        _mm_storeu_si128((__m128i *)windows, _mm_shuffle_epi8(text, picks));
        windows += count_bits(pattern);
    }
}

static inline window_numbers join_digits(window_words digits)
{
    const __m256i pairs = _mm256_maddubs_epi16((__m256i)digits, _mm256_set1_epi16(1 << 8 | 10));
    return (window_numbers)_mm256_madd_epi16(pairs, _mm256_set1_epi32(1 << 16 | 100));
}

static inline void store_numbers(double *values, window_numbers numbers)
{
    _mm256_storeu_pd(values, _mm256_cvtepi32_pd(_mm256_castsi256_si128((__m256i)numbers)));
    _mm256_storeu_pd(values + 4, _mm256_cvtepi32_pd(_mm256_extracti128_si256((__m256i)numbers, 1)));
}

#else

static inline void gather_windows(const char *fresh, uint64_t ends, uint32_t *windows)
{
    for (; ends; ends &= ends - 1) {
        const uint8_t *window = (const uint8_t *)fresh + __builtin_ctzll(ends) - WINDOW;
        *windows++ = window[0] | window[1] << 8 | window[2] << 16 | (uint32_t)window[3] << 24;
    }
}

static inline window_numbers join_digits(window_words digits)
{
    const window_pairs halves = (window_pairs)digits;
    const window_words pairs = (window_words)((halves & 0xff) * 10 + (halves >> 8));
    return (window_numbers)((window_words)((window_pairs)(pairs & 0xffff) * 100) + (pairs >> 16));
}

static inline void store_numbers(double *values, window_numbers numbers)
{
    UNROLLED
    for (int lane = 0; lane < WINDOW_LANES; lane++)
        values[lane] = numbers[lane];
}

#endif

static inline window_numbers numbers_in(const uint32_t *windows)
{
    window_bytes digits;
    memcpy(&digits, windows, sizeof digits);
    digits -= '0';
    window_words outside = (window_words)(digits > 9);
    outside |= outside >> 8;
    outside |= outside >> 16;
    return join_digits((window_words)digits & ~outside);
}

static inline void convert_windows(const uint32_t *windows, size_t count, double *values)
{
    size_t at = 0;
    for (; at + WINDOW_LANES <= count; at += WINDOW_LANES)
        store_numbers(values + at, numbers_in(windows + at));
    if (at < count) {
        uint32_t rest[WINDOW_LANES] = {0};
        memcpy(rest, windows + at, (count - at) * sizeof *rest);
        const window_numbers numbers = numbers_in(rest);
        for (size_t lane = 0; at + lane < count; lane++)
            values[at + lane] = numbers[lane];
    }
}

static size_t read_small_numbers(const char *text, size_t size, char comma, double *values,
                                 size_t count)
{
    char spare[CHUNK + CHUNK_SLACK];
    uint32_t windows[WINDOW_BATCH + CHUNK];
    size_t gathered = 0;
    for (size_t offset = 0; offset <= size; offset += STRIDE) {
        const char *chunk = chunk_at(text, size, offset, spare);
        const uint64_t digits = bits_between(chunk, '0', '9');
        const uint64_t twos = digits & digits << 1, fives = twos & twos << 2 & digits << 4;
        if (~(digits | separator_bits(chunk, comma)) || fives)
            return 0;

        const uint64_t ends = end_bits(digits);
        const size_t wanted = count - gathered;
        gather_windows(chunk + OVERLAP, ends, windows + gathered);
        gathered += count_bits(ends);
        if (gathered >= count) {
            convert_windows(windows, count, values);
            return offset + place_of_bit(ends, wanted);
        }
        if (gathered >= WINDOW_BATCH) {
            convert_windows(windows, WINDOW_BATCH, values);
            memcpy(windows, windows + WINDOW_BATCH, CHUNK / 2 * sizeof *windows);
            values += WINDOW_BATCH;
            count -= WINDOW_BATCH;
            gathered -= WINDOW_BATCH;
        }
    }
    return 0;
}

/* The decimal mark that is allowed beside the point. */
static inline uint8_t other_mark(char comma)
{
    return comma == ',' ? '.' : ',';
}

/* Sets every byte of a window that comes before one that is set. */
static inline wide_windows spread_back(wide_windows mask)
{
    mask |= mask >> 8;
    mask |= mask >> 16;
    return mask | mask >> 32;
}

static inline reals join_eight_digits(wide_windows digits)
{
    /* Such a number, written into the mantissa of 2^52, is added to it. */
    const wide_windows fours = (wide_windows)join_digits((window_words)digits);
    const wide_windows power = (wide_windows)((reals){0} + 0x1p52);
    return ((reals)((fours & UINT32_MAX) | power) - 0x1p52) * 10000 +
           ((reals)(fours >> 32 | power) - 0x1p52);
}

static inline reals decimals_in(wide_windows windows, char comma)
{
    const window_bytes text = (window_bytes)windows;
    const wide_windows is_digit = (wide_windows)(text - '0' <= 9);
    const wide_windows is_minus = (wide_windows)(text == '-');
    const wide_windows is_mark = (wide_windows)((text == '.') | (text == other_mark(comma)));
    const wide_windows inside = ~spread_back(~(is_digit | is_minus | is_mark));

    const wide_windows digits = (wide_windows)(text - '0') & is_digit & inside;
    const wide_windows mark = is_mark & inside, whole_part = spread_back(mark);
    const reals number = join_eight_digits((digits & ~whole_part) | (digits << 8 & whole_part));
    const reals unit = join_eight_digits(mark & UINT64_C(0x0101010101010101));
    const reals magnitude = number / reals_max(unit, (reals){0} + 1);
    return magnitude - reals_where((real_mask)((is_minus & inside) != 0), 2 * magnitude);
}

/* `windows` must have room for a whole vector at its end. */
static inline void convert_decimals(const uint64_t *windows, size_t count, char comma,
                                    double *values)
{
    for (size_t at = 0; at < count; at += REAL_LANES) {
        wide_windows group;
        memcpy(&group, windows + at, sizeof group);
        const reals numbers = decimals_in(group, comma);
        if (at + REAL_LANES <= count)
            memcpy(values + at, &numbers, sizeof numbers);
        else
            memcpy(values + at, &numbers, (count - at) * sizeof *values);
    }
}

/* The bytes of the chunk's words, or all ones unless each is a short decimal. What a chunk's edge
 * hides is seen in the chunk that overlaps it. */
static inline uint64_t decimal_bits(const char *chunk, DecimalForm *form)
{
    const uint64_t in_word = ~separator_bits(chunk, form->comma),
                   digits = bits_between(chunk, '0', '9');
    const char other = (char)other_mark(form->comma);
    const uint64_t marks = bits_between(chunk, '.', '.') | bits_between(chunk, other, other);
    const uint64_t signs = form->may_be_negative ? bits_between(chunk, '-', '-') : 0;
    const uint64_t fives = in_word & in_word << 1 & in_word << 2 & in_word << 3 & in_word << 4;
    const uint64_t faults = (in_word & ~(digits | marks | signs)) | (fives & fives << 4) |
                            (signs & in_word << 1) | (marks & ~digits << 1) |
                            ((signs | marks) << 1 & ~digits) |
                            ((digits + (marks << 1)) & marks); /* a carry to a second mark */
    form->has_decimals |= marks != 0;
    return faults ? UINT64_MAX : in_word;
}

static size_t read_decimals(const char *text, size_t size, DecimalForm *form, double *values,
                            size_t count)
{
    char spare[CHUNK + CHUNK_SLACK];
    uint64_t windows[WINDOW_BATCH + CHUNK];
    size_t gathered = 0;
    for (size_t offset = 0; offset <= size; offset += STRIDE) {
        const char *chunk = chunk_at(text, size, offset, spare);
        const uint64_t in_word = decimal_bits(chunk, form);
        if (in_word == UINT64_MAX)
            return 0;

        const uint64_t ends = end_bits(in_word);
        const size_t wanted = count - gathered;
        for (uint64_t rest = ends; rest; rest &= rest - 1) {
            memcpy(&windows[gathered], chunk + lowest_bit(rest), sizeof *windows);
            windows[gathered] = le64toh(windows[gathered]);
            gathered++;
        }
        if (gathered >= count) {
            memset(windows + count, 0, sizeof(wide_windows));
            convert_decimals(windows, count, form->comma, values);
            return offset + place_of_bit(ends, wanted);
        }
        if (gathered >= WINDOW_BATCH) {
            convert_decimals(windows, WINDOW_BATCH, form->comma, values);
            memcpy(windows, windows + WINDOW_BATCH, CHUNK / 2 * sizeof *windows);
            values += WINDOW_BATCH;
            count -= WINDOW_BATCH;
            gathered -= WINDOW_BATCH;
        }
    }
    return 0;
}

const TextKernel GR_SIMD_NAME(text_kernel) = {
    .pass_words = pass_words,
    .read_small_numbers = read_small_numbers,
    .read_decimals = read_decimals,
};
