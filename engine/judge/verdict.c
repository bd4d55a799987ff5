#include "verdict.h"

gridrun_result verdict_refuse(const Request *request, const char *flag)
{
    report(&request->reporter, SEVERITY_ERROR, NULL, "the plugin '%s' does not offer --%s",
           request->plugin->table.name, flag);
    return GRIDRUN_BAD_USAGE;
}

gridrun_result verdict_write(const Request *request, Sink *sink, gridrun_result result,
                             const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *verdict = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    sink_write(sink, verdict, strlen(verdict));
    const gridrun_result written = sink_result(sink, &request->reporter);
    return MAX(result, written);
}
