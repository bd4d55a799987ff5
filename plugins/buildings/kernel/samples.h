/* The vector kernel that turns the samples of a raster into heights above the ground. */
#ifndef BUILDINGS_KERNEL_SAMPLES_H
#define BUILDINGS_KERNEL_SAMPLES_H

#include <gridrun/simd.h>
#include <stdbool.h>

typedef enum SampleType {
    SAMPLE_UINT8,
    SAMPLE_INT8,
    SAMPLE_UINT16,
    SAMPLE_INT16,
    SAMPLE_UINT32,
    SAMPLE_INT32,
    SAMPLE_UINT64,
    SAMPLE_INT64,
    SAMPLE_FLOAT32,
    SAMPLE_FLOAT64,
} SampleType;

/* A sample means `sample * scale + offset` metres, unless it equals `no_data`. */
typedef struct SampleCoding {
    SampleType type; /* in the machine's byte order */
    double no_data;  /* NaN if there is none */
    double scale, offset;
} SampleCoding;

/* Samples of 64 bits may be converted in place. */
typedef struct SampleKernel {
    /* Writes `count` levels in metres, with NaN for no data. */
    void (*to_levels)(const SampleCoding *coding, const void *samples, size_t count,
                      double *levels);

    /* The same less the levels of `ground`, unless that is NULL, and with +0 for no data and for
     * all that is below `min_height` or not above zero. Returns the greatest height. */
    double (*to_heights)(const SampleCoding *coding, const void *samples, size_t count,
                         const double *ground, double min_height, double *heights);
} SampleKernel;

GR_SIMD_DECLARE(const SampleKernel, sample_kernel);

#endif
