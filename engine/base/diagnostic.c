#include "diagnostic.h"

#include "words.h"

#include <inttypes.h>

/* Of a long line, the bytes shown before and after the caret. */
enum {
    CONTEXT_BYTES = 48
};

static void ignore_message(void *context, const gridrun_message *message)
{
    (void)context;
    (void)message;
}

const Reporter reporter_to_nobody = {ignore_message, NULL};

static void append_excerpt(GString *out, const Place *place)
{
    const char *line = place->text.bytes;
    const size_t length = place->text.length;
    size_t from = 0;
    size_t to = length;
    if (length > 2 * (size_t)CONTEXT_BYTES) {
        from = place->offset - MIN(place->offset, CONTEXT_BYTES);
        to = MIN(length, place->offset + CONTEXT_BYTES);
        while (from < place->offset && words_continues_character(line[from]))
            from++;
        while (to > place->offset && to < length && words_continues_character(line[to]))
            to--;
    }
    const char *lead = from ? "  [...] " : "  ";
    g_string_append(out, lead);
    const size_t caret =
        strlen(lead) + words_append_printable(out, line + from, place->offset - from);
    words_append_printable(out, line + place->offset, to - place->offset);
    g_string_append_printf(out, "%s\n%*s^\n", to < length ? " [...]" : "", (int)caret, "");
}

void report(const Reporter *reporter, Severity severity, const Place *place, const char *format,
            ...)
{
    static const char *const severities[] = {"note", "warning", "error"};
    static const Place nowhere;
    if (!place)
        place = &nowhere;

    va_list arguments;
    va_start(arguments, format);
    g_autofree char *raw = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *cause = words_printable(raw);
    g_autofree char *origin = words_printable(place->file ? place->file : PACKAGE_NAME);

    const uint64_t column = place->line ? words_column(place->text.bytes, place->offset) : 0;
    g_autoptr(GString) text = g_string_new(origin);
    if (place->line)
        g_string_append_printf(text, ":%" PRIu64 ":%" PRIu64, place->line, column);
    g_string_append_printf(text, ": %s: %s\n", severities[severity], cause);
    if (place->text.length)
        append_excerpt(text, place);

    reporter->receive(reporter->context, &(gridrun_message){.size = sizeof(gridrun_message),
                                                            .severity = severities[severity],
                                                            .file = place->file,
                                                            .line = place->line,
                                                            .column = column,
                                                            .cause = cause,
                                                            .text = text->str});
}

gridrun_result report_error(const Reporter *reporter, const char *file, const GError *error)
{
    report(reporter, SEVERITY_ERROR, &(Place){.file = file}, "%s", error->message);
    return (gridrun_result)error->code;
}
