/* Breaks text into lines. It is inline, because the terminal and the Cairo module both use it. */
#ifndef ENGINE_RENDER_DRAW_WRAP_H
#define ENGINE_RENDER_DRAW_WRAP_H

#include <glib.h>

typedef double (*MeasureText)(void *context, const char *text);

/* The first line ends at a line end, or at the last space that fits, or if there is none after the
 * last character that fits. It has at least one character. */
static inline const char *wrap_end_of_line(const char *text, double width, MeasureText measure,
                                           void *context)
{
    const char *space = NULL;
    const char *at = text;
    for (; *at && *at != '\n'; at = g_utf8_next_char(at)) {
        char character[8];
        width -= measure(context, g_utf8_strncpy(character, at, 1));
        space = *at == ' ' && at > text ? at : space;
        if (width < 0 && at > text)
            return space ? space : at;
    }
    return at;
}

static inline char **wrap_lines(const char *text, double width, MeasureText measure, void *context)
{
    GPtrArray *lines = g_ptr_array_new();
    while (*text) {
        const char *end = wrap_end_of_line(text, width, measure, context);
        g_ptr_array_add(lines, g_strndup(text, (size_t)(end - text)));
        text = end + (*end == ' ' || *end == '\n');
    }
    g_ptr_array_add(lines, NULL);
    return (char **)g_ptr_array_free(lines, FALSE);
}

#endif
