/* Samples to heights, a row at a time.
 *
 * Every sample type is widened to doubles, in which "no data" is NaN. A NaN survives the
 * subtraction of the ground and then fails the comparison with the least height, so a gap in either
 * raster becomes ground with no test of its own.
 *
 * A row of doubles does not fit in the first-level cache, so all of that is one pass. It is written
 * once, and inlined into a copy for each sample type and each set of steps that can be left out.
 */
#include "samples.h"

#include <float.h>
#include <math.h>

#include "vectors.h"

/* The steps of a pass. */
enum {
    DECODES = 1,
    SUBTRACTS = 2,
    CLIPS = 4,
};

/* It is passed by value, so that no store can be thought to change it. */
typedef struct Pass {
    SampleCoding coding;
    const void *samples;
    const double *ground;
    double least;
    double *results;
    CellCounts *counts;
} Pass;

/* CellCounts for each lane. A comparison that holds gives -1, so it is counted by subtracting. */
typedef struct LaneCounts {
    real_mask no_surface, no_ground, no_data, sunken;
} LaneCounts;

/* All lanes from sample number `at` on, or with `is_single` that one sample in each. */
static INLINED reals widen(SampleType type, const void *samples, size_t at, bool is_single)
{
    reals wide = {0};
    switch (type) {
#define WIDEN(name, c_type)                                                                        \
    case name: {                                                                                   \
        typedef __attribute__((aligned(1), may_alias)) c_type loose;                               \
        const loose *const from = (const loose *)samples + at;                                     \
        UNROLLED                                                                                   \
        for (int lane = 0; lane < REAL_LANES; lane++)                                              \
            wide[lane] = (double)from[is_single ? 0 : lane];                                       \
        break;                                                                                     \
    }
        SAMPLE_TYPES(WIDEN)
#undef WIDEN
    }
    return wide;
}

static INLINED reals convert(Pass pass, SampleType type, int steps, size_t at, bool is_single,
                             LaneCounts *counts)
{
    const real_mask counted = is_single ? (real_mask){-1} : ~(real_mask){0};
    reals values = widen(type, pass.samples, at, is_single);
    const real_mask missing = reals_missing(values, pass.coding.no_data);
    if (steps & CLIPS)
        counts->no_surface -= missing & counted;
    if (steps & DECODES) /* A mask with every bit set is a NaN. */
        values = (reals)((real_mask)(values * pass.coding.scale + pass.coding.offset) | missing);
    if (steps & SUBTRACTS) {
        const reals ground = widen(SAMPLE_FLOAT64, pass.ground, at, is_single);
        values -= ground;
        counts->no_ground -= reals_missing(ground, -DBL_MAX) & counted;
        counts->no_data -= reals_missing(values, -DBL_MAX) & counted;
        counts->sunken -= (values < -SUNKEN_METRES) & counted;
    }
    if (steps & CLIPS)
        values = reals_where(values >= pass.least, values);
    memcpy(pass.results + at, &values, is_single ? sizeof(double) : sizeof values);
    return values;
}

static INLINED void sweep(Pass pass, SampleType type, int steps, size_t count)
{
    const size_t lanes = REAL_LANES;
    pass.coding.no_data = isnan(pass.coding.no_data) ? -DBL_MAX : pass.coding.no_data;
    LaneCounts counts = {0};
    reals greatest = {0};
    size_t at = 0;
    for (; at + 4 * lanes <= count; at += 4 * lanes) {
        const reals first = convert(pass, type, steps, at, false, &counts);
        const reals second = convert(pass, type, steps, at + lanes, false, &counts);
        const reals third = convert(pass, type, steps, at + 2 * lanes, false, &counts);
        const reals fourth = convert(pass, type, steps, at + 3 * lanes, false, &counts);
        greatest =
            reals_max(greatest, reals_max(reals_max(first, second), reals_max(third, fourth)));
    }
    for (; at < count; at++)
        greatest = reals_max(greatest, convert(pass, type, steps, at, true, &counts));

    const real_mask no_data = steps & SUBTRACTS ? counts.no_data : counts.no_surface;
    for (int lane = 0; (steps & CLIPS) && lane < REAL_LANES; lane++)
        counts_add(pass.counts,
                   &(CellCounts){greatest[lane], (uint64_t)counts.no_surface[lane],
                                 (uint64_t)counts.no_ground[lane], (uint64_t)no_data[lane],
                                 .sunken = (uint64_t)counts.sunken[lane]});
}

static INLINED void sweep_any_type(Pass pass, int steps, size_t count)
{
    switch (pass.coding.type) {
#define SWEEP(name, c_type)                                                                        \
    case name:                                                                                     \
        sweep(pass, name, steps, count);                                                           \
        break;
        SAMPLE_TYPES(SWEEP)
#undef SWEEP
    }
}

static void to_levels(const SampleCoding *coding, const void *samples, size_t count, double *levels)
{
    sweep_any_type((Pass){*coding, samples, .results = levels}, DECODES, count);
}

static void to_heights(const SampleCoding *coding, const void *samples, size_t count,
                       const double *ground, double min_height, double *heights, CellCounts *counts)
{
    const double least = min_height > DBL_MIN ? min_height : DBL_MIN;
    const Pass pass = {*coding, samples, ground, least, heights, counts};
    if (ground)
        sweep_any_type(pass, DECODES | SUBTRACTS | CLIPS, count);
    else if (coding->scale != 1 || coding->offset != 0 || coding->no_data >= least)
        sweep_any_type(pass, DECODES | CLIPS, count);
    else
        sweep_any_type(pass, CLIPS, count);
}

const SampleKernel GR_SIMD_NAME(sample_kernel) = {
    .to_levels = to_levels,
    .to_heights = to_heights,
};
