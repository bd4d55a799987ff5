/* The text and sample kernels on every vector level, against the C library. */
#include <gridrun/random.h>
#include <math.h>
#include <stdlib.h>

#include "plugins/buildings/kernel/samples.h"
#include "plugins/buildings/kernel/text.h"
#include "tests/lib/tap.h"

enum {
    TRIALS = 400,
    MOST_WORDS = 1300,
};

typedef struct SampleText {
    char *bytes; /* allocated to size, so that a sanitizer sees any read outside it */
    size_t size, count;
    double values[MOST_WORDS];
    size_t ends[MOST_WORDS];
} SampleText;

static void make_text(gr_random *random, size_t count, SampleText *text)
{
    static const char *const gaps[] = {" ", " ", " ",     "\n",  "\t",
                                       ",", ";", "\",\"", " | ", "     "};
    static const uint32_t bounds[] = {1, 10, 100, 2001, 10000};
    static char buffer[MOST_WORDS * 10];
    const uint32_t gap_kinds = 1 + gr_random_below(random, sizeof gaps / sizeof *gaps);
    const uint32_t bound_kinds = 1 + gr_random_below(random, sizeof bounds / sizeof *bounds);
    size_t size = 0;
    for (size_t word = 0; word < count; word++) {
        const uint32_t value =
            gr_random_below(random, bounds[gr_random_below(random, bound_kinds)]);
        const bool has_gap = word > 0 || gr_random_below(random, 2);
        size += (size_t)sprintf(buffer + size, "%s%u",
                                has_gap ? gaps[gr_random_below(random, gap_kinds)] : "", value);
        text->values[word] = value;
        text->ends[word] = size;
    }
    text->bytes = memcpy(malloc(size), buffer, size);
    text->size = size;
    text->count = count;
}

static bool passes_words(const TextKernel *kernel, const SampleText *text, size_t wanted)
{
    uint64_t some = wanted, too_many = text->count + 7;
    return kernel->pass_words(text->bytes, text->size, ',', &some) == text->ends[wanted - 1] &&
           some == 0 && kernel->pass_words(text->bytes, text->size, ',', &too_many) == text->size &&
           too_many == 7;
}

static bool reads_numbers(const TextKernel *kernel, const SampleText *text, size_t wanted)
{
    double *const values = malloc(wanted * sizeof *values);
    const size_t end = kernel->read_small_numbers(text->bytes, text->size, ',', values, wanted);
    const bool is_right =
        end == text->ends[wanted - 1] && memcmp(values, text->values, wanted * sizeof *values) == 0;
    free(values);
    return is_right;
}

static bool gives_up(const TextKernel *kernel, SampleText *text, gr_random *random)
{
    static double values[MOST_WORDS + 1];
    static const char *const faults[] = {"x", ".", "-", "/", ":", "\xc3", "00000"};
    if (kernel->read_small_numbers(text->bytes, text->size, ',', values, text->count + 1) != 0)
        return false;
    const char *const fault = faults[gr_random_below(random, sizeof faults / sizeof *faults)];
    const size_t length = strlen(fault);
    if (length > text->size)
        return true;
    char *const place = text->bytes + gr_random_below(random, (uint32_t)(text->size - length + 1));
    for (size_t at = 0; at < length; at++)
        place[at] = fault[at];
    uint64_t left = UINT64_MAX;
    kernel->pass_words(text->bytes, text->size, ',', &left);
    return kernel->read_small_numbers(text->bytes, text->size, ',', values, UINT64_MAX - left) == 0;
}

/* Writes a word of up to eight bytes, and returns what strtod makes of it. */
static double write_decimal(gr_random *random, char mark, char *word)
{
    const uint32_t sign = gr_random_below(random, 4) == 0;
    const uint32_t length = sign + 1 + gr_random_below(random, 8 - sign);
    for (uint32_t at = 0; at < length; at++)
        word[at] = (char)(at < sign ? '-' : '0' + gr_random_below(random, 10));
    word[length] = '\0';
    const uint32_t place = sign + 1 + gr_random_below(random, 6);
    if (place + 1 < length)
        word[place] = '.';
    const double value = strtod(word, NULL);
    if (place + 1 < length)
        word[place] = mark;
    return value;
}

static void test_decimals(int level)
{
    static const char *const others[] = {"123456789", "-1234.567", "1.2.3", "1-2", "--1", "-",
                                         ".",         "5.",        "-.5",   "1e3", "+1",  "nan"};
    enum {
        MOST = 700
    };
    const TextKernel *const kernel = GR_SIMD_CHOOSE(level, text_kernel);
    bool reads = true, refuses = true;
    for (uint64_t trial = 0; trial < 600; trial++) {
        gr_random random = gr_random_stream(3, trial);
        const size_t count = 1 + gr_random_below(&random, trial % 3 ? 40 : MOST);
        const size_t odd = trial % 2 ? gr_random_below(&random, (uint32_t)count) : count;
        DecimalForm form = {trial % 4 < 2 ? ',' : ' ', true, false};
        char text[MOST * 12], word[12];
        double expected[MOST], values[MOST];
        size_t size = 0;
        for (size_t index = 0; index < count; index++) {
            expected[index] = write_decimal(&random, form.comma == ',' ? '.' : ',', word);
            const char *const other = others[trial / 2 % (sizeof others / sizeof *others)];
            size += (size_t)sprintf(text + size, "%s%c", index == odd ? other : word, form.comma);
        }
        const size_t used = kernel->read_decimals(text, --size, &form, values, count);
        refuses &= odd == count || used == 0;
        reads &= odd < count || used == size;
        for (size_t index = 0; used > 0 && index < count; index++)
            reads &= values[index] == expected[index];
    }
    const char *const name = tap_simd_level_name(level);
    tap_check(reads, "%s: short decimals are rounded as by strtod", name);
    tap_check(refuses, "%s: other words are not taken for them", name);
}

static void test_text(int level)
{
    const TextKernel *const kernel = GR_SIMD_CHOOSE(level, text_kernel);
    static SampleText text;
    bool passes = true, reads = true, refuses = true;
    for (uint64_t trial = 0; trial < TRIALS; trial++) {
        gr_random random = gr_random_stream(1, trial);
        make_text(&random, trial < 140 ? trial + 1 : 1 + gr_random_below(&random, MOST_WORDS),
                  &text);
        const size_t some = 1 + gr_random_below(&random, (uint32_t)text.count);
        passes &= passes_words(kernel, &text, some) && passes_words(kernel, &text, text.count);
        reads &= reads_numbers(kernel, &text, some) && reads_numbers(kernel, &text, text.count);
        refuses &= gives_up(kernel, &text, &random);
        free(text.bytes);
    }
    const char *const name = tap_simd_level_name(level);
    tap_check(passes, "%s: words are counted", name);
    tap_check(reads, "%s: numbers of up to four digits are converted", name);
    tap_check(refuses, "%s: anything else is left to the general reader", name);

    uint64_t count = 9;
    kernel->pass_words("1,5;2,5 3", 9, ' ', &count);
    tap_check(count == 6, "%s: a decimal comma does not part a word", name);
}

enum {
    PATTERN = 7,
    SAMPLES = 3 * PATTERN /* enough for the vector loop and for its tail */
};

#define THRICE(...) __VA_ARGS__, __VA_ARGS__, __VA_ARGS__
#define DECODES(kernel, kind, c_type, extreme)                                                     \
    decodes(kernel, kind, (const c_type[]){THRICE(1, 2, 7, extreme, 100, 7, 3)}, (double)(extreme))

static bool decodes(const SampleKernel *kernel, SampleType type, const void *samples,
                    double extreme)
{
    const SampleCoding coding = {.type = type, .no_data = 7, .scale = 0.5, .offset = 10};
    const SampleCoding bare = {.type = type, .no_data = -1, .scale = 1};
    const double expected[] = {THRICE(10.5, 11, NAN, extreme * 0.5 + 10, 60, NAN, 11.5)};
    const double expected_bare[] = {THRICE(0, 2, 7, extreme >= 2 ? extreme : 0, 100, 7, 3)};
    double levels[SAMPLES], heights[SAMPLES], bare_heights[SAMPLES];
    kernel->to_levels(&coding, samples, SAMPLES, levels);
    CellCounts counts = {0}, bare_counts = {0};
    kernel->to_heights(&coding, samples, SAMPLES, NULL, 0, heights, &counts);
    kernel->to_heights(&bare, samples, SAMPLES, NULL, 2, bare_heights, &bare_counts);
    bool is_right = bare_counts.greatest_height == fmax(100, extreme) && bare_counts.no_data == 0 &&
                    counts.no_data == 6 && counts.no_surface == 6;
    for (int at = 0; at < SAMPLES; at++) {
        is_right &= isnan(expected[at]) ? isnan(levels[at]) : levels[at] == expected[at];
        is_right &= heights[at] == fmax(0, expected[at]) && bare_heights[at] == expected_bare[at];
    }
    return is_right;
}

static void test_samples(int level)
{
    const SampleKernel *const kernel = GR_SIMD_CHOOSE(level, sample_kernel);
    const char *const name = tap_simd_level_name(level);
    tap_check(DECODES(kernel, SAMPLE_UINT8, uint8_t, UINT8_MAX) &&
                  DECODES(kernel, SAMPLE_INT8, int8_t, INT8_MIN) &&
                  DECODES(kernel, SAMPLE_UINT16, uint16_t, UINT16_MAX) &&
                  DECODES(kernel, SAMPLE_INT16, int16_t, INT16_MIN) &&
                  DECODES(kernel, SAMPLE_UINT32, uint32_t, UINT32_MAX) &&
                  DECODES(kernel, SAMPLE_INT32, int32_t, INT32_MIN) &&
                  DECODES(kernel, SAMPLE_FLOAT32, float, -0.25F) &&
                  DECODES(kernel, SAMPLE_FLOAT64, double, 0.1),
              "%s: every sample type is scaled, with NaN for no data", name);

    double heights[] = {THRICE(5, NAN, 5, 4.5, -3, 7, 12)};
    const double ground[] = {THRICE(3, 0, NAN, 3, -3, -3, 20)};
    const double expected[] = {THRICE(2, 0, 0, 0, 0, 10, 0)};
    const SampleCoding metres = {.type = SAMPLE_FLOAT64, .no_data = NAN, .scale = 1};
    CellCounts counts = {0};
    kernel->to_heights(&metres, heights, SAMPLES, ground, 2, heights, &counts);
    tap_check(counts.no_surface == 3 && counts.no_ground == 3 && counts.no_data == 6 &&
                  counts.sunken == 3,
              "%s: gaps and sunken cells are counted", name);
    bool is_right = counts.greatest_height == 10;
    for (int at = 0; at < SAMPLES; at++)
        is_right &= heights[at] == expected[at] && !signbit(heights[at]);
    tap_check(is_right, "%s: gaps and heights below the least become ground", name);
}

int main(void)
{
    for (int level = 0; level < tap_simd_level_count(); level++) {
        test_text(level);
        test_decimals(level);
        test_samples(level);
    }
    return tap_done();
}
