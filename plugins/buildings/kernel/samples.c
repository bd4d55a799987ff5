/* Samples to heights, a row at a time.
 *
 * Every sample type is widened to doubles, in which "no data" is NaN. A NaN survives the
 * subtraction of the ground and then fails the comparison with the least height, so a gap in either
 * raster becomes ground with no test of its own.
 */
#include "samples.h"

#include "vectors.h"

static inline reals in_metres(const sample_coding *coding, reals samples)
{
    /* A mask with every bit set is a NaN. */
    const real_mask missing = samples == coding->no_data;
    return (reals)((real_mask)(samples * coding->scale + coding->offset) | missing);
}

/* Defines decode_TYPE. The coding comes by value, so that no store can be thought to change it. */
#define DEFINE_DECODER(type)                                                                       \
    static void decode_##type(sample_coding coding, const char *samples, double *levels,           \
                              size_t count)                                                        \
    {                                                                                              \
        type group[REAL_LANES];                                                                    \
        size_t at = 0;                                                                             \
        for (; at + REAL_LANES <= count; at += REAL_LANES) {                                       \
            reals wide;                                                                            \
            memcpy(group, samples + at * sizeof *group, sizeof group);                             \
            UNROLLED                                                                               \
            for (int lane = 0; lane < REAL_LANES; lane++)                                          \
                wide[lane] = (double)group[lane];                                                  \
            store_reals(levels + at, in_metres(&coding, wide));                                    \
        }                                                                                          \
        for (; at < count; at++) {                                                                 \
            memcpy(group, samples + at * sizeof *group, sizeof *group);                            \
            levels[at] = in_metres(&coding, (reals){(double)group[0]})[0];                         \
        }                                                                                          \
    }

DEFINE_DECODER(uint8_t)
DEFINE_DECODER(int8_t)
DEFINE_DECODER(uint16_t)
DEFINE_DECODER(int16_t)
DEFINE_DECODER(uint32_t)
DEFINE_DECODER(int32_t)
DEFINE_DECODER(uint64_t)
DEFINE_DECODER(int64_t)
DEFINE_DECODER(float)
DEFINE_DECODER(double)

static void decode(const sample_coding *coding, const void *samples, double *levels, size_t count)
{
    static void (*const decoders[])(sample_coding, const char *, double *, size_t) = {
        [SAMPLE_UINT8] = decode_uint8_t,   [SAMPLE_INT8] = decode_int8_t,
        [SAMPLE_UINT16] = decode_uint16_t, [SAMPLE_INT16] = decode_int16_t,
        [SAMPLE_UINT32] = decode_uint32_t, [SAMPLE_INT32] = decode_int32_t,
        [SAMPLE_UINT64] = decode_uint64_t, [SAMPLE_INT64] = decode_int64_t,
        [SAMPLE_FLOAT32] = decode_float,   [SAMPLE_FLOAT64] = decode_double,
    };
    decoders[coding->type](*coding, samples, levels, count);
}

static double level(double *heights, const double *ground, size_t count, double min_height)
{
    const double least = min_height > 0 ? min_height : __DBL_MIN__;
    reals greatest[4 / REAL_LANES] = {{0}};
    for (size_t at = 0; at < count;) {
        UNROLLED
        for (int part = 0; part < 4 / REAL_LANES; part++, at += REAL_LANES) {
            reals height = load_reals(heights + at);
            if (ground)
                height -= load_reals(ground + at);
            height = reals_where(height >= least, height);
            store_reals(heights + at, height);
            greatest[part] = reals_max(greatest[part], height);
        }
    }
    double result = 0;
    for (int lane = 0; lane < 4; lane++) {
        const double value = greatest[lane / REAL_LANES][lane % REAL_LANES];
        result = value > result ? value : result;
    }
    return result;
}

const sample_kernel AT_THIS_LEVEL(sample_kernel) = {
    .decode = decode,
    .level = level,
};
