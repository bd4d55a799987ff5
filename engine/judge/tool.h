/* What the contest tools share. */
#ifndef ENGINE_JUDGE_TOOL_H
#define ENGINE_JUDGE_TOOL_H

#include "engine/pipeline/pipeline.h"

/* Reports that the plugin does not offer the tool behind `flag`. */
gridrun_result tool_refuse(const Request *request, const char *flag);

/* Writes a verdict, and returns `result` unless that fails. */
G_GNUC_PRINTF(4, 5)
gridrun_result tool_conclude(const Request *request, Sink *sink, gridrun_result result,
                             const char *format, ...);

#endif
