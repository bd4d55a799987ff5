#include "title.h"

/* Whether the text is `shape`, with any digit for each 0. */
static bool has_shape(gr_text text, const char *shape)
{
    if (text.length != strlen(shape))
        return false;
    for (uint64_t i = 0; i < text.length; i++)
        if (shape[i] == '0' ? !is_digit(text.bytes[i]) : text.bytes[i] != shape[i])
            return false;
    return true;
}

/* Numbering, dates and times, the moves that Simple Sudoku saves below a grid, and a size. */
static bool is_numeric_title(gr_text text)
{
    static const char *const shapes[] = {"0.",
                                         "00.",
                                         "0)",
                                         "00)",
                                         "(0)",
                                         "(00)",
                                         "[0]",
                                         "[00]",
                                         "0/0",
                                         "0/00",
                                         "00/00",
                                         "0000-00-00",
                                         "00-00-0000",
                                         "00/00/0000",
                                         "0000/00/00",
                                         "00.00.0000",
                                         "00:00",
                                         "00:00:00",
                                         "0000-00-00 00:00",
                                         "0000-00-00 00:00:00",
                                         "0000-00-00T00:00:00",
                                         "0000-00-00T00:00:00Z",
                                         "I000",
                                         "E00000",
                                         "E000000"};
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++)
        if (has_shape(text, shapes[i]))
            return true;
    const uint64_t half = text.length / 2;
    return (has_shape(text, "0x0") || has_shape(text, "00x00")) &&
           memcmp(text.bytes, text.bytes + half + 1, half) == 0;
}

/* A name too short to be a word, and its value: `ID 123456`, or `ED=7.2/1.2/1.2`. With as many
 * characters as a row, with or without a label, it is more likely one. */
static bool is_named_number(const struct line *line)
{
    gr_text rest = line->body;
    while (rest.length && (is_upper(*rest.bytes) || is_lower(*rest.bytes)) &&
           !is_one_of(*rest.bytes, "xX"))
        rest = text_between(rest.bytes + 1, text_end(rest));
    if (rest.bytes == line->body.bytes || rest.length < 2 || !is_digit(rest.bytes[1]))
        return false;
    const gr_text value = text_between(rest.bytes + 1, text_end(rest));
    if (*rest.bytes == '=')
        return line->tally.count > CLASSIC_SIDE && text_is_only(value, "0123456789./") &&
               memchr(value.bytes, '/', value.length);
    return *rest.bytes == ' ' && line->tally.count < CLASSIC_SIDE &&
           text_is_only(value, "0123456789");
}

struct prose {
    bool has_word, has_both_cases;
    int numbers;         /* runs of digits */
    int longest_figures; /* the most digits and dots with only separators between them */
};

static struct prose measure_prose(gr_text text)
{
    struct prose prose = {0};
    bool has_lower = false;
    bool has_upper = false;
    int letters = 0;
    int figures = 0;
    for (const char *at = text.bytes; at < text_end(text); at++) {
        const bool is_letter = (is_lower(*at) || is_upper(*at)) && !is_one_of(*at, "xX");
        has_lower |= is_letter && is_lower(*at);
        has_upper |= is_letter && is_upper(*at);
        letters = is_letter ? letters + 1 : 0;
        prose.has_word |= letters > LINE_MOST_TYPOS || (letters == 2 && has_lower && has_upper);
        prose.numbers += is_digit(*at) && (at == text.bytes || !is_digit(at[-1]));
        if (is_plain(*at))
            figures++;
        else if (!is_one_of(*at, " \t,;|"))
            figures = 0;
        if (figures > prose.longest_figures)
            prose.longest_figures = figures;
    }
    prose.has_both_cases = has_lower && has_upper;
    return prose;
}

static bool resembles_large_row(const struct tally *tally, struct prose prose)
{
    const int figures = tally->digits + tally->marks + tally->count - tally->filled;
    return tally->count > CLASSIC_SIDE && !tally->is_ragged && !prose.has_both_cases &&
           tally->foreign <= 1 && figures >= 3 && tally->greatest <= RULES_MAX_SIDE;
}

/* Nine cells with a sign of their own for the empty ones, such as `53oo7oooo`. Such a row is better
 * refused than skipped. */
static bool has_unknown_mark(const struct cells *cells)
{
    const struct tally *tally = &cells->tally;
    if (tally->count != CLASSIC_SIDE || tally->is_ragged || !tally->digits || tally->mark)
        return false;
    char sign = '\0';
    for (int cell = 0; cell < CLASSIC_SIDE; cell++) {
        const char first = *cells->at[cell];
        if (!is_digit(first) && ((sign && first != sign) || is_one_of(first, "=~+")))
            return false;
        sign = is_digit(first) ? sign : first;
    }
    return true;
}

enum line_kind title_or_row(struct line *line, const struct cells *cells)
{
    const struct tally *tally = &line->tally;
    const int strangers = tally->letters + tally->foreign;
    if (is_numeric_title(line->body) || is_named_number(line))
        return LINE_TITLE;
    if (strangers == 0 || has_unknown_mark(cells))
        return LINE_ROW;
    const struct prose prose = measure_prose(line->body);
    if (resembles_large_row(tally, prose) &&
        (!prose.has_word || tally->greatest <= tally->count + 2))
        return LINE_ROW;
    if (!prose.has_word && tally->count >= RULES_MIN_SIDE && 3 * strangers <= tally->filled)
        return LINE_ROW;
    /* Digits scattered among signs that are not ours: `++3+2+6++`, or a line with `o` for empty. */
    const bool is_scattered = tally->count == CLASSIC_CELLS || !prose.has_word;
    line->hides_data = prose.longest_figures >= CLASSIC_SIDE ||
                       (!tally->is_ragged && tally->count >= CLASSIC_SIDE &&
                        (2 * strangers < tally->filled || (is_scattered && prose.numbers > 1)));
    return LINE_TITLE;
}
