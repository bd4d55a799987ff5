#include "machine.h"

#include <fcntl.h>
#include <gridrun/plugin.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    USUAL_STACK_BYTES = 8 << 20,
    /* glibc's malloc reserves this much address space for each thread. */
    THREAD_HEAP_BYTES = 64 << 20
};

static const char *const simd_names[] = {"portable", "avx2", "avx512"};

/* The file reads "QUOTA PERIOD", or "max PERIOD". */
static unsigned cpus_by_quota(void)
{
    char text[64] = "";
    const int descriptor = open("/sys/fs/cgroup/cpu.max", O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return G_MAXUINT;
    const bool is_read = read(descriptor, text, sizeof text - 1) > 0;
    close(descriptor);
    char *rest = NULL;
    const guint64 quota = g_ascii_strtoull(text, &rest, 10);
    const guint64 period = g_ascii_strtoull(rest, NULL, 10);
    return is_read && quota && period ? (unsigned)((quota + period - 1) / period) : G_MAXUINT;
}

unsigned machine_cpus(void)
{
    cpu_set_t allowed;
    const unsigned cpus = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                              ? (unsigned)CPU_COUNT(&allowed)
                              : g_get_num_processors();
    const unsigned quota = cpus_by_quota();
    return MIN(cpus, quota);
}

static rlim_t limit_of(int resource)
{
    struct rlimit limit;
    return getrlimit(resource, &limit) == 0 ? limit.rlim_cur : RLIM_INFINITY;
}

size_t machine_stack_bytes(void)
{
    const rlim_t bytes = limit_of(RLIMIT_STACK);
    return bytes == RLIM_INFINITY ? USUAL_STACK_BYTES : bytes;
}

unsigned machine_most_threads(void)
{
    const size_t stack = machine_stack_bytes();
    const rlim_t by_space = limit_of(RLIMIT_AS) / 2 / (stack + THREAD_HEAP_BYTES);
    const rlim_t by_data = limit_of(RLIMIT_DATA) / 2 / stack;
    return 1 + (unsigned)MIN(MIN(by_space, by_data), G_MAXINT);
}

static int32_t simd_of_cpu(void)
{
#ifdef HAVE_X86_64
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") ||
        !__builtin_cpu_supports("bmi2") || !__builtin_cpu_supports("fma"))
        return GR_SIMD_PORTABLE;
    if (!__builtin_cpu_supports("avx512f") || !__builtin_cpu_supports("avx512bw") ||
        !__builtin_cpu_supports("avx512cd") || !__builtin_cpu_supports("avx512dq") ||
        !__builtin_cpu_supports("avx512vl"))
        return GR_SIMD_AVX2;
    return GR_SIMD_AVX512;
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
