#include "error.h"

#include <errno.h>
#include <string.h>
#include <sys/resource.h>

bool error_set(GError **error, gridrun_result code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(ENGINE_ERROR, (int)code, format, arguments));
    va_end(arguments);
    return false;
}

static bool is_limited(int resource)
{
    struct rlimit limit;
    return getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY;
}

const char *error_shortage(const char *message)
{
    if (strstr(message, OUT_OF_DESCRIPTORS) || strstr(message, g_strerror(EMFILE)) ||
        strstr(message, g_strerror(ENFILE)))
        return OUT_OF_DESCRIPTORS;
    /* The linker gives no cause for a failed mapping, which may also be on a noexec mount. */
    const bool mapping_failed = strstr(message, "failed to map") || strstr(message, "cannot map");
    return strstr(message, OUT_OF_MEMORY) || strstr(message, "annot allocate") ||
                   (mapping_failed && (is_limited(RLIMIT_AS) || is_limited(RLIMIT_DATA)))
               ? OUT_OF_MEMORY
               : NULL;
}
