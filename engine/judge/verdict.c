#include "verdict.h"

#include "engine/render/data/escape.h"

#include <inttypes.h>

enum {
    KATTIS_ACCEPTED = 42,
    KATTIS_REJECTED = 43,
    TESTLIB_OK = 0,
    TESTLIB_WRONG_ANSWER = 1,
    TESTLIB_PRESENTATION_ERROR = 2,
    TESTLIB_FAIL = 3
};

gridrun_result verdict_refuse(const Judge *judge, const char *flag)
{
    report(&judge->request.reporter, SEVERITY_ERROR, NULL, "the plugin '%s' does not offer --%s",
           judge->request.plugin->table.name, flag);
    return GRIDRUN_BAD_USAGE;
}

gridrun_result verdict_require_tests(const Judge *judge, const char *flag)
{
    if (!judge->request.plugin->contest.write_test)
        return verdict_refuse(judge, flag);
    if (!options_trials(judge->request.options))
        return GRIDRUN_OK;
    report(&judge->request.reporter, SEVERITY_ERROR, NULL,
           "--%s does not go with an option that runs trials", flag);
    return GRIDRUN_BAD_USAGE;
}

static gridrun_result write_bytes(const Judge *judge, gridrun_result result, gr_text bytes)
{
    sink_write(judge->sink, bytes.bytes, bytes.length);
    const gridrun_result written = sink_result(judge->sink, &judge->request.reporter);
    return MAX(result, written);
}

gridrun_result verdict_write(const Judge *judge, gridrun_result result, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *verdict = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return write_bytes(judge, result, gr_text_of(verdict));
}

Buffer verdict_begin_json(const Judge *judge, const char *verdict)
{
    Buffer json = {0};
    buffer_append_string(&json, "{");
    verdict_add_text(&json, "plugin", gr_text_of(judge->request.plugin->table.name));
    verdict_add_text(&json, "verdict", gr_text_of(verdict));
    return json;
}

static void add_name(Buffer *json, const char *name)
{
    if (json->length && json->bytes[json->length - 1] != '{')
        buffer_append_string(json, ",");
    json_append_string(json, name, strlen(name));
    buffer_append_string(json, ":");
}

void verdict_add_text(Buffer *json, const char *name, gr_text text)
{
    add_name(json, name);
    json_append_string(json, text.bytes, text.length);
}

void verdict_add_number(Buffer *json, const char *name, uint64_t number)
{
    g_autofree char *digits = g_strdup_printf("%" PRIu64, number);
    add_name(json, name);
    buffer_append_string(json, digits);
}

gridrun_result verdict_write_json(const Judge *judge, gridrun_result result, Buffer *json)
{
    buffer_append_string(json, "}\n");
    if (json->failed) {
        report(&judge->request.reporter, SEVERITY_ERROR, NULL, OUT_OF_MEMORY);
        result = GRIDRUN_PLUGIN_FAILED;
    } else {
        result = write_bytes(judge, result, text_of_buffer(json));
    }
    buffer_clear(json);
    return result;
}

/* Kattis takes any other status than its two for a fault of the jury. Its checker reads the answer
 * from standard input, so a missing file is never the contestant's doing. */
static int kattis_status(Grade grade, gridrun_result result)
{
    if (grade == GRADE_NONE || grade == GRADE_MISSING)
        return (int)result;
    return grade == GRADE_RIGHT ? KATTIS_ACCEPTED : KATTIS_REJECTED;
}

/* A testlib validator refuses a test file with the same status as any other fault of the jury. */
static int testlib_status(Grade grade, gridrun_result result)
{
    if (grade == GRADE_NONE || grade == GRADE_INVALID)
        return result ? TESTLIB_FAIL : TESTLIB_OK;
    if (grade == GRADE_RIGHT)
        return TESTLIB_OK;
    return grade == GRADE_WRONG ? TESTLIB_WRONG_ANSWER : TESTLIB_PRESENTATION_ERROR;
}

int judge_exit_status(const char *protocol, Grade grade, gridrun_result result)
{
    if (result > GRIDRUN_BAD_INPUT)
        grade = GRADE_NONE;
    return g_str_equal(protocol, "kattis") ? kattis_status(grade, result)
                                           : testlib_status(grade, result);
}
