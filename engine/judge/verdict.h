/* How a contest command ends. */
#ifndef ENGINE_JUDGE_VERDICT_H
#define ENGINE_JUDGE_VERDICT_H

#include "engine/pipeline/pipeline.h"

/* Reports that the plugin does not offer the command `flag`. */
gridrun_result verdict_refuse(const Request *request, const char *flag);

/* Writes a verdict, and returns `result` unless that fails. */
G_GNUC_PRINTF(4, 5)
gridrun_result verdict_write(const Request *request, Sink *sink, gridrun_result result,
                             const char *format, ...);

#endif
