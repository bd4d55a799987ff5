#include "spacing.h"

typedef enum Gap {
    GAP_NONE,
    GAP_SPACE,
    GAP_BREAK /* with a line's end in it, or the text's */
} Gap;

static Gap take_gap(gr_text *text)
{
    Gap gap = GAP_NONE;
    for (; text->length && g_ascii_isspace(*text->bytes); text->bytes++, text->length--)
        gap = gap == GAP_BREAK || *text->bytes == '\n' || *text->bytes == '\r' ? GAP_BREAK
                                                                               : GAP_SPACE;
    return text->length ? gap : GAP_BREAK;
}

const char *spacing_match(gr_text expected, gr_text actual)
{
    bool lost = false;
    bool gained = false;
    const char *matched = actual.bytes;
    take_gap(&expected);
    take_gap(&actual);
    while (expected.length) {
        if (!actual.length || *expected.bytes != *actual.bytes)
            return NULL;
        gr_take_bytes(&expected, 1);
        matched = gr_text_end(gr_take_bytes(&actual, 1));

        const Gap wanted = take_gap(&expected);
        const Gap found = take_gap(&actual);
        lost = lost || (wanted && !found);
        gained = gained || (!wanted && found);
        if ((lost && gained) || (wanted == GAP_BREAK && !found) || (!wanted && found == GAP_BREAK))
            return NULL;
        if (wanted == GAP_BREAK)
            lost = gained = false;
    }
    return matched;
}

const char *spacing_slip(gr_text expected, gr_text actual)
{
    const size_t same = text_common(expected, actual);
    const bool starts_line = !same || actual.bytes[same - 1] == '\n';
    const int wanted = same < expected.length ? expected.bytes[same] : EOF;
    const int found = same < actual.length ? actual.bytes[same] : EOF;
    gr_text rest = gr_text_from(actual, actual.bytes + same);
    const bool rest_is_blank = !text_trim(text_take_line(&rest)).length;

    if (found == EOF)
        return starts_line ? "a blank line is missing"
                           : "the last line does not end with a newline";
    if (found == '\r' && wanted == '\n')
        return "the line ends with CR LF (CRLF) or CR, not with LF alone";
    if (starts_line && rest_is_blank)
        return wanted == '\n' ? "the blank line holds white space" : "a blank line too many";
    if (starts_line)
        return wanted == '\n' ? "a blank line is missing" : "the line is indented otherwise";
    if (wanted == '\n')
        return rest_is_blank ? "the line ends with white space" : "a line break is missing";
    if (rest_is_blank)
        return "a line break where none is expected";
    if (!g_ascii_isspace(found))
        return "a space is missing";
    return found == '\t' ? "a tab where none is expected" : "a space too many";
}
