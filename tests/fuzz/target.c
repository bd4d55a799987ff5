/* Takes an input through a plugin three ways. Besides not crashing, the answers must not depend on
 * how the bytes arrive or on the vector path, and no message or record may hold what is not text.
 */
#include "target.h"

#include <glib.h>
#include <gridrun/gridrun.h>
#include <stdbool.h>
#include <stdlib.h>

enum {
    TRICKLE_BYTES = 23
};

static gridrun *plain, *lenient;

typedef struct Stream {
    const char *at, *end;
    GString *output;
} Stream;

static int64_t trickle(void *context, char *bytes, uint64_t capacity)
{
    Stream *stream = context;
    const size_t length = MIN(MIN(capacity, TRICKLE_BYTES), (size_t)(stream->end - stream->at));
    memcpy(bytes, stream->at, length);
    stream->at += length;
    return (int64_t)length;
}

static int collect(void *context, const char *bytes, uint64_t length)
{
    g_string_append_len(((Stream *)context)->output, bytes, (gssize)length);
    return 0;
}

static void require(bool kept, const char *promise, const char *evidence)
{
    if (!kept) {
        g_printerr("broken: %s\n%.1000s\n", promise, evidence);
        abort();
    }
}

static bool is_text(const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        if (g_ascii_iscntrl(text[i]) && text[i] != '\n' && text[i] != '\t')
            return false;
    }
    return g_utf8_validate_len(text, length, NULL);
}

static void check_message(void *context, const gridrun_message *message)
{
    (void)context;
    require(is_text(message->text, strlen(message->text)), "a message is text", message->text);
}

static gridrun *new_handle(void)
{
    gridrun *handle = gridrun_new();
    gridrun_on_message(handle, check_message, NULL);
    require(!gridrun_use(handle, g_getenv("FUZZ_PLUGIN")) && !gridrun_set(handle, "jobs", "1"),
            "the plugin loads", gridrun_error(handle));
    return handle;
}

/* NOLINTNEXTLINE(readability-non-const-parameter) */
int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    (void)argc;
    (void)argv;
    plain = new_handle();
    lenient = new_handle();
    gridrun_set(lenient, "keep-going", NULL);
    gridrun_set(lenient, "format", "json");
    /* A puzzle may be hard, and that is no fault. */
    gridrun_set(lenient, "timeout", "2");
    return 0;
}

static gridrun_result run_whole(gridrun *handle, const char *input, size_t length, GString *output)
{
    const char *bytes = NULL;
    uint64_t count = 0;
    const gridrun_result result = gridrun_run_buffer(handle, input, length, &bytes, &count);
    g_string_append_len(output, bytes, (gssize)count);
    require(!result == !*gridrun_error(handle), "a run fails with a cause, or not at all", bytes);
    return result;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    const char *input = (const char *)bytes;
    g_autoptr(GString) records = g_string_new(NULL);
    unsetenv("GRIDRUN_SIMD");
    gridrun_result result = run_whole(lenient, input, length, records);
    if (strstr(gridrun_error(lenient), "timed out"))
        return 0;
    require(result <= GRIDRUN_BAD_INPUT, "input is at worst bad input", gridrun_error(lenient));
    require(is_text(records->str, records->len), "JSON is text", records->str);

    g_autoptr(GString) whole = g_string_new(NULL);
    g_autoptr(GString) trickled = g_string_new(NULL);
    result = run_whole(plain, input, length, whole);
    /* A stream may end its cases before it comes to the NUL. */
    if (strstr(gridrun_error(plain), "binary"))
        return 0;
    setenv("GRIDRUN_SIMD", "portable", true);
    Stream stream = {input, input + length, trickled};
    require(gridrun_run_stream(plain, NULL, trickle, collect, &stream) == result,
            "a stream ends as a buffer does", gridrun_error(plain));
    require(result || g_string_equal(whole, trickled), "a stream gets a buffer's answers",
            trickled->str);
    return 0;
}
