#include "title.h"

#include "../grid/notation.h"

#include <stdlib.h>

enum {
    ENTRY_LENGTH = 4,
    SHORTEST_REMOVAL = 6,
    LONGEST_REMOVAL = 13
};

bool title_is_move(gr_text line)
{
    const uint64_t length = line.length;
    return ((length == ENTRY_LENGTH && gr_take(&line, 'I')) ||
            (length >= SHORTEST_REMOVAL && length <= LONGEST_REMOVAL && gr_take(&line, 'E'))) &&
           gr_text_is_only(line, "0123456789");
}

/* Whether the text is `shape`, with any digit for each 0. */
static bool has_shape(gr_text text, const char *shape)
{
    uint64_t i = 0;
    while (i < text.length && shape[i] &&
           (shape[i] == '0' ? gr_is_digit(text.bytes[i]) : text.bytes[i] == shape[i]))
        i++;
    return i == text.length && !shape[i];
}

/* Numbering, dates and times, and a size. */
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
                                         "0000-00-00T00:00:00Z"};
    if (text.length < 2 || gr_is_letter(text.bytes[0]) || gr_is_separator(text.bytes[1]))
        return false;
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
    while (rest.length && gr_is_letter(*rest.bytes) && !gr_is_one_of(*rest.bytes, "xX"))
        rest = gr_text_from(rest, rest.bytes + 1);
    if (rest.bytes == line->body.bytes || rest.length < 2 || !gr_is_digit(rest.bytes[1]))
        return false;
    const gr_text value = gr_text_from(rest, rest.bytes + 1);
    if (*rest.bytes == '=')
        return line->summary.count > CLASSIC_SIDE && gr_text_is_only(value, "0123456789./") &&
               memchr(value.bytes, '/', value.length);
    return *rest.bytes == ' ' && line->summary.count < CLASSIC_SIDE &&
           gr_text_is_only(value, "0123456789");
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
    for (const char *at = text.bytes; at < gr_text_end(text); at++) {
        const bool is_letter = gr_is_letter(*at) && !gr_is_one_of(*at, "xX");
        has_lower |= is_letter && gr_is_lower(*at);
        has_upper |= is_letter && gr_is_upper(*at);
        letters = is_letter ? letters + 1 : 0;
        prose.has_word |= letters > LINE_MOST_TYPOS || (letters == 2 && has_lower && has_upper);
        prose.numbers += gr_is_digit(*at) && (at == text.bytes || !gr_is_digit(at[-1]));
        if (is_digit_or_dot(*at))
            figures++;
        else if (!gr_is_separator(*at) || *at == '"')
            figures = 0;
        if (figures > prose.longest_figures)
            prose.longest_figures = figures;
    }
    prose.has_both_cases = has_lower && has_upper;
    return prose;
}

static bool resembles_large_row(const struct summary *summary, struct prose prose)
{
    const int figures = summary->digits + summary->marks + summary->count - summary->filled;
    return summary->count > CLASSIC_SIDE && !summary->is_ragged && !prose.has_both_cases &&
           summary->foreign <= 1 && figures >= 3 && summary->greatest <= RULES_MAX_SIDE;
}

/* About sixteen of the letters A to P and signs for empty. A word that long repeats its letters. */
static bool is_row_of_letters(const struct cells *cells, struct prose prose)
{
    const struct summary *summary = &cells->summary;
    if (abs(summary->count - NOTATION_HEXADECIMAL_SIDE) > 1 || summary->is_ragged ||
        prose.has_both_cases || summary->foreign > 1)
        return false;
    uint32_t seen = 0;
    for (int cell = 0; cell < summary->count; cell++)
        seen |= cells->code[cell] < CELL_MARK && gr_is_letter(*cells->at[cell])
                    ? 1U << cells->code[cell]
                    : 0;
    return summary->letters - __builtin_popcount(seen) <= LINE_MOST_TYPOS;
}

/* Nine cells with a sign of their own for the empty ones, such as `53oo7oooo`. Such a row is better
 * refused than skipped. */
static bool has_unknown_mark(const struct cells *cells)
{
    const struct summary *summary = &cells->summary;
    if (summary->count != CLASSIC_SIDE || summary->is_ragged || !summary->digits || summary->mark)
        return false;
    char sign = '\0';
    for (int cell = 0; cell < CLASSIC_SIDE; cell++) {
        const char first = *cells->at[cell];
        if (!gr_is_digit(first) && ((sign && first != sign) || gr_is_one_of(first, "=~+")))
            return false;
        sign = gr_is_digit(first) ? sign : first;
    }
    return true;
}

enum line_kind title_or_row(struct line *line, const struct cells *cells)
{
    const struct summary *summary = &line->summary;
    const int non_cells = summary->letters + summary->foreign;
    if (is_numeric_title(line->body) || title_is_move(line->body) || is_named_number(line))
        return LINE_TITLE;
    if (non_cells == 0 || has_unknown_mark(cells))
        return LINE_ROW;
    const struct prose prose = measure_prose(line->body);
    if (is_row_of_letters(cells, prose))
        return LINE_ROW;
    if (resembles_large_row(summary, prose) &&
        (!prose.has_word || summary->greatest <= summary->count + 2))
        return LINE_ROW;
    if (!prose.has_word && summary->count >= RULES_MIN_SIDE && 3 * non_cells <= summary->filled)
        return LINE_ROW;
    /* Digits scattered among signs that are not ours: `++3+2+6++`, or a line with `o` for empty. */
    const bool is_scattered = summary->count == CLASSIC_CELLS || !prose.has_word;
    line->hides_data = prose.longest_figures >= CLASSIC_SIDE ||
                       (!summary->is_ragged && summary->count >= CLASSIC_SIDE &&
                        (2 * non_cells < summary->filled || (is_scattered && prose.numbers > 1)));
    return LINE_TITLE;
}
