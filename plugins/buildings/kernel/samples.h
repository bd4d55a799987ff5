/* The vector kernel that turns the samples of a raster into heights above the ground. */
#ifndef BUILDINGS_KERNEL_SAMPLES_H
#define BUILDINGS_KERNEL_SAMPLES_H

#include <stdbool.h>
#include <stddef.h>

typedef enum sample_type {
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
} sample_type;

/* A sample means `sample * scale + offset` metres, unless it equals `no_data`. */
typedef struct sample_coding {
    sample_type type; /* in the machine's byte order */
    double no_data;   /* NaN if there is none */
    double scale, offset;
} sample_coding;

/* Samples of 64 bits may be converted in place. */
typedef struct sample_kernel {
    /* Writes `count` levels in metres, with NaN for no data. */
    void (*to_levels)(const sample_coding *coding, const void *samples, size_t count,
                      double *levels);

    /* The same less the levels of `ground`, unless that is NULL, and with +0 for no data and for
     * all that is below `min_height` or not above zero. Returns the greatest height. */
    double (*to_heights)(const sample_coding *coding, const void *samples, size_t count,
                         const double *ground, double min_height, double *heights);
} sample_kernel;

extern const sample_kernel sample_kernel_portable, sample_kernel_avx2, sample_kernel_avx512;

static inline const sample_kernel *sample_kernel_for(int level)
{
#ifdef HAVE_X86_64
    if (level > 0)
        return level == 1 ? &sample_kernel_avx2 : &sample_kernel_avx512;
#endif
    (void)level;
    return &sample_kernel_portable;
}

#endif
