/* What this process may use of the machine. */
#ifndef ENGINE_LIBRARY_MACHINE_H
#define ENGINE_LIBRARY_MACHINE_H

#include "engine/base/error.h"

/* The CPUs of its affinity mask. */
unsigned machine_cpus(void);
/* How many threads leave half of what `ulimit -v` or `-d` allows for the work itself. */
unsigned machine_most_threads(void);

/* The highest GR_SIMD_ level that the CPU has and GRIDRUN_SIMD allows. */
bool machine_simd(int32_t *level, GError **error);
const char *machine_simd_name(int32_t level);

#endif
