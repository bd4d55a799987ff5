/* The vector kernel that turns the samples of a raster into heights above the ground. */
#ifndef BUILDINGS_KERNEL_SAMPLES_H
#define BUILDINGS_KERNEL_SAMPLES_H

#include <gridrun/simd.h>
#include <stdbool.h>

/* From the smallest to the largest. */
#define SAMPLE_TYPES(F)                                                                            \
    F(SAMPLE_INT8, int8_t)                                                                         \
    F(SAMPLE_UINT8, uint8_t)                                                                       \
    F(SAMPLE_UINT16, uint16_t)                                                                     \
    F(SAMPLE_INT16, int16_t)                                                                       \
    F(SAMPLE_UINT32, uint32_t)                                                                     \
    F(SAMPLE_INT32, int32_t)                                                                       \
    F(SAMPLE_FLOAT32, float)                                                                       \
    F(SAMPLE_FLOAT64, double)

#define SAMPLE_NAME(name, c_type) name,
typedef enum SampleType {
    SAMPLE_TYPES(SAMPLE_NAME)
} SampleType;

/* A sample means `sample * scale + offset` metres, unless it equals `no_data`. */
typedef struct SampleCoding {
    SampleType type; /* in the machine's byte order */
    double no_data;  /* NaN if there is none */
    double scale, offset;
} SampleCoding;

/* What is noticed about cells on their way to heights. */
typedef struct CellCounts {
    double greatest_height;
    uint64_t no_surface, no_ground, no_data; /* the last counts those that lack either */
    uint64_t sunken;  /* the surface is over SUNKEN_METRES below the ground */
    uint64_t allowed; /* by a mask */
} CellCounts;

#define SUNKEN_METRES 2

static inline void counts_add(CellCounts *to, const CellCounts *from)
{
    if (from->greatest_height > to->greatest_height)
        to->greatest_height = from->greatest_height;
    to->no_surface += from->no_surface;
    to->no_ground += from->no_ground;
    to->no_data += from->no_data;
    to->sunken += from->sunken;
    to->allowed += from->allowed;
}

/* Samples of 64 bits may be converted in place. */
typedef struct SampleKernel {
    /* Writes `count` levels in metres, with NaN for no data. */
    void (*to_levels)(const SampleCoding *coding, const void *samples, size_t count,
                      double *levels);

    /* The same less the levels of `ground`, unless that is NULL, and with +0 for no data and for
     * all that is below `min_height` or not above zero. Adds the cells to `counts`. */
    void (*to_heights)(const SampleCoding *coding, const void *samples, size_t count,
                       const double *ground, double min_height, double *heights,
                       CellCounts *counts);
} SampleKernel;

GR_SIMD_DECLARE(const SampleKernel, sample_kernel);

#endif
