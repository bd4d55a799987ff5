/* A kernel for each vector path, and the choice among them. Since 1.1; these are only macros.
 *
 * Write the kernel once, as a function or a table of functions, and name it with GR_SIMD_NAME.
 * Compile its file once as it is. For x86-64, compile it twice more:
 *
 *     -DGR_SIMD_LEVEL=1 -march=x86-64-v3
 *     -DGR_SIMD_LEVEL=2 -march=x86-64-v4
 *
 *     kernel.h    GR_SIMD_DECLARE(const Kernel, kernel);
 *     kernel.c    const Kernel GR_SIMD_NAME(kernel) = {...};
 *     solve.c     const Kernel *chosen = GR_SIMD_CHOOSE(task->run->simd, kernel);
 */
#ifndef GRIDRUN_SIMD_H
#define GRIDRUN_SIMD_H

#include "plugin.h"

/* The GR_SIMD_ level that this file is being compiled for, as a number that #if can compare. */
#ifndef GR_SIMD_LEVEL
#define GR_SIMD_LEVEL 0
#endif

#if GR_SIMD_LEVEL == 2
#define GR_SIMD_NAME(name) name##_avx512
#elif GR_SIMD_LEVEL == 1
#define GR_SIMD_NAME(name) name##_avx2
#else
#define GR_SIMD_NAME(name) name##_portable
#endif

#define GR_SIMD_DECLARE(type, name) extern type name##_portable, name##_avx2, name##_avx512

/* The address of the best kernel that `level` allows. */
#ifdef __x86_64__
#define GR_SIMD_CHOOSE(level, name)                                                                \
    ((level) >= GR_SIMD_AVX512 ? &name##_avx512                                                    \
     : (level) >= GR_SIMD_AVX2 ? &name##_avx2                                                      \
                               : &name##_portable)
#else
#define GR_SIMD_CHOOSE(level, name) ((void)(level), &name##_portable)
#endif

#endif
