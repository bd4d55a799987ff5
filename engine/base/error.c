#include "error.h"

bool error_set(GError **error, gridrun_result code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(ENGINE_ERROR, (int)code, format, arguments));
    va_end(arguments);
    return false;
}
