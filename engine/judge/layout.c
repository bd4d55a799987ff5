#include "layout.h"

#include "engine/input/tidy.h"

typedef struct Inspection {
    LayoutFault found;
    void *context;
    bool comments;
    Place place; /* of the present line */
    Buffer tidied;
} Inspection;

static void fault(Inspection *inspection, const char *at, const char *cause)
{
    inspection->place.offset = (size_t)(at - inspection->place.text.bytes);
    inspection->found(inspection->context, inspection->place, cause);
}

static gr_text tidy(Inspection *inspection, gr_text line, bool comments)
{
    inspection->tidied.length = 0;
    tidy_line(&line, comments, &inspection->tidied);
    const gr_text tidied = text_of_buffer(&inspection->tidied);
    return (gr_text){tidied.bytes, tidied.length - (tidied.length > 0)};
}

static void report_character(Inspection *inspection, const char *at)
{
    const gunichar character =
        g_utf8_get_char_validated(at, gr_text_end(inspection->place.text) - at);
    g_autofree char *cause = NULL;
    if (!g_unichar_validate(character))
        cause = g_strdup_printf("the byte 0x%02X is not plain text", (guchar)*at);
    else if (g_unichar_isspace(character))
        cause = g_strdup_printf("the space U+%04X is not a plain space", character);
    else
        cause = g_strdup_printf("the character U+%04X is not part of the format", character);
    fault(inspection, at, cause);
}

/* A character is a fault if the readers would convert it. Asking them keeps the two in step. */
static void inspect_characters(Inspection *inspection, gr_text line)
{
    const char *odd = memchr(line.bytes, '\0', line.length);
    if (!odd)
        odd = line.bytes + text_common(line, tidy(inspection, line, false));
    if (odd < gr_text_end(line))
        report_character(inspection, odd);
}

/* Returns the line without its comment. */
static gr_text inspect_comment(Inspection *inspection, gr_text line)
{
    const char *hash = inspection->comments ? memchr(line.bytes, '#', line.length) : NULL;
    if (!hash)
        return line;
    const uint64_t whole = tidy(inspection, line, false).length;
    if (tidy(inspection, line, true).length == whole)
        return line;
    fault(inspection, hash, "a comment is not part of the format");
    while (hash > line.bytes && g_ascii_isspace(hash[-1]))
        hash--;
    return gr_text_between(line.bytes, hash);
}

static void inspect_spaces(Inspection *inspection, gr_text line)
{
    const gr_text content = text_trim(line);
    const char *tab = memchr(content.bytes, '\t', content.length);
    const char *pair = memmem(content.bytes, content.length, "  ", 2);
    if (content.bytes > line.bytes)
        fault(inspection, line.bytes, "the line starts with white space");
    if (tab)
        fault(inspection, tab, "a tab is not part of the format");
    if (pair)
        fault(inspection, pair + 1, "two spaces stand in a row");
    if (gr_text_end(content) < gr_text_end(line))
        fault(inspection, gr_text_end(content), "the line ends with white space");
}

static void inspect_line_end(Inspection *inspection, gr_text end)
{
    if (!end.length)
        fault(inspection, end.bytes, "the last line does not end with a newline");
    else if (end.length == 2)
        fault(inspection, end.bytes, "the line ends with CR LF (CRLF), not with LF alone");
    else if (*end.bytes == '\r')
        fault(inspection, end.bytes, "the line ends with CR, not with LF");
}

void layout_inspect(const Document *document, bool comments, LayoutFault found, void *context)
{
    Inspection inspection = {.found = found, .context = context, .comments = comments};
    if (document->encoding)
        found(context, (Place){.line = 1}, document->encoding);
    for (gr_text rest = document->text; rest.length;) {
        const gr_text line = text_take_line(&rest);
        inspection.place = (Place){.line = inspection.place.line + 1, .text = line};
        if (text_trim(line).length) {
            const gr_text data = inspect_comment(&inspection, line);
            inspect_characters(&inspection, data);
            inspect_spaces(&inspection, data);
        } else {
            fault(&inspection, line.bytes, "a blank line is not part of the format");
        }
        inspect_line_end(&inspection, gr_text_between(gr_text_end(line), rest.bytes));
    }
    buffer_clear(&inspection.tidied);
}
