/* How a contest command ends. */
#ifndef ENGINE_JUDGE_VERDICT_H
#define ENGINE_JUDGE_VERDICT_H

#include "document.h"
#include "judge.h"

/* Reports that the plugin does not offer the command `flag`. */
gridrun_result verdict_refuse(const Judge *judge, const char *flag);
/* Refuses the command `flag` unless the plugin writes tests, and with its options would answer
 * them: trials read no input. */
gridrun_result verdict_require_tests(const Judge *judge, const char *flag);

/* Writes a verdict in words, and returns `result` unless that fails. */
G_GNUC_PRINTF(3, 4)
gridrun_result verdict_write(const Judge *judge, gridrun_result result, const char *format, ...);

/* A verdict as JSON is begun, given its fields, and then written and cleared in the same way. */
Buffer verdict_begin_json(const Judge *judge, const char *verdict);
void verdict_add_text(Buffer *json, const char *name, gr_text text);
void verdict_add_number(Buffer *json, const char *name, uint64_t number);
gridrun_result verdict_write_json(const Judge *judge, gridrun_result result, Buffer *json);

#endif
