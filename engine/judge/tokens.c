#include "tokens.h"

static bool is_space(char character)
{
    return g_ascii_isspace(character) || character == '\v';
}

static bool is_visible(char character)
{
    return !is_space(character);
}

gr_text tokens_take(gr_text *text)
{
    gr_take_while(text, is_space);
    return gr_take_while(text, is_visible);
}

bool tokens_skip_equal(gr_text *expected, gr_text *actual)
{
    for (;;) {
        gr_text expected_rest = *expected;
        gr_text actual_rest = *actual;
        const gr_text wanted = tokens_take(&expected_rest);
        const gr_text found = tokens_take(&actual_rest);
        if (!wanted.length)
            return true;
        if (found.length != wanted.length || text_common(wanted, found) < wanted.length)
            return false;
        *expected = expected_rest;
        *actual = actual_rest;
    }
}

const char *tokens_lay_out(gr_text model, gr_text actual, Buffer *laid_out)
{
    laid_out->length = 0;
    while (model.length) {
        for (gr_text line = text_trim(text_take_line(&model)); line.length;) {
            const gr_text gap = gr_take_while(&line, is_space);
            const gr_text token = tokens_take(&actual);
            if (!token.length)
                return NULL;
            tokens_take(&line);
            buffer_append(laid_out, gap.bytes, gap.length);
            buffer_append(laid_out, token.bytes, token.length);
        }
        buffer_append_string(laid_out, "\n");
    }
    return laid_out->failed ? NULL : actual.bytes;
}
