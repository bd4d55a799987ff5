#include "machine.h"

#include "engine/host/guard.h"

#include <gridrun/plugin.h>
#include <sched.h>
#include <sys/resource.h>

#if defined(HAVE_X86_64) && defined(__GLIBC__) && __has_include(<sys/platform/x86.h>)
#include <sys/platform/x86.h>
#endif
/* glibc has asked the CPU already, which saves time in a virtual machine. Without it, some
 * compilers know no name for three of the features, so those are read from their CPUID bits. */
#ifdef CPU_FEATURE_ACTIVE
#define HAS(feature, name) CPU_FEATURE_ACTIVE(feature)
#define HAS_BIT(feature, leaf) CPU_FEATURE_ACTIVE(feature)
#elif defined(HAVE_X86_64)
#include <cpuid.h>
#define HAS(feature, name) __builtin_cpu_supports(name)
#define HAS_BIT(feature, leaf) (cpuid_ecx(leaf) & bit_##feature)

static unsigned cpuid_ecx(unsigned leaf)
{
    unsigned eax = 0, ebx = 0, ecx = 0, edx = 0;
    return __get_cpuid(leaf, &eax, &ebx, &ecx, &edx) ? ecx : 0;
}
#endif

enum {
    /* glibc's malloc reserves this much address space for each thread. */
    THREAD_HEAP_BYTES = 64 << 20
};

static const char *const simd_names[] = {"portable", "avx2", "avx512"};

unsigned machine_cpus(void)
{
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? (unsigned)CPU_COUNT(&allowed)
                                                               : g_get_num_processors();
}

static rlim_t limit_of(int resource)
{
    struct rlimit limit;
    return getrlimit(resource, &limit) == 0 ? limit.rlim_cur : RLIM_INFINITY;
}

unsigned machine_most_threads(void)
{
    const size_t stack = guard_stack_bytes();
    const rlim_t by_space = limit_of(RLIMIT_AS) / 2 / (stack + THREAD_HEAP_BYTES);
    const rlim_t by_data = limit_of(RLIMIT_DATA) / 2 / stack;
    return 1 + (unsigned)MIN(MIN(by_space, by_data), G_MAXINT);
}

/* The kernels are compiled for x86-64-v3 and -v4, and may use any feature of their level. */
static int32_t simd_of_cpu(void)
{
#ifdef HAVE_X86_64
    if (!(HAS(AVX2, "avx2") && HAS(BMI1, "bmi") && HAS(BMI2, "bmi2") && HAS(FMA, "fma") &&
          HAS(POPCNT, "popcnt") && HAS(SSE4_2, "sse4.2") && HAS_BIT(MOVBE, 1) && HAS_BIT(F16C, 1) &&
          HAS_BIT(LZCNT, 0x80000001)))
        return GR_SIMD_PORTABLE;
    return HAS(AVX512F, "avx512f") && HAS(AVX512BW, "avx512bw") && HAS(AVX512CD, "avx512cd") &&
                   HAS(AVX512DQ, "avx512dq") && HAS(AVX512VL, "avx512vl")
               ? GR_SIMD_AVX512
               : GR_SIMD_AVX2;
#else
    return GR_SIMD_PORTABLE;
#endif
}

bool machine_simd(int32_t *level, GError **error)
{
    const char *cap = g_getenv("GRIDRUN_SIMD");
    *level = simd_of_cpu();
    if (!cap || !*cap)
        return true;
    for (int32_t named = 0; named < (int32_t)G_N_ELEMENTS(simd_names); named++) {
        if (g_ascii_strcasecmp(cap, simd_names[named]) == 0) {
            *level = MIN(*level, named);
            return true;
        }
    }
    return error_set(error, GRIDRUN_BAD_USAGE,
                     "GRIDRUN_SIMD must be portable, avx2 or avx512, not '%s'", cap);
}

const char *machine_simd_name(int32_t level)
{
    return simd_names[level];
}
