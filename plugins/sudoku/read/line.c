#include "line.h"

#include "solo.h"

#include <strings.h>

enum {
    SMALLEST_CELLS = RULES_MIN_SIDE * RULES_MIN_SIDE,
    LONGER_THAN_A_HASH = 65,
    MOST_TYPOS = 2,
};

static gr_text trim(gr_text text, const char *unwanted)
{
    while (text.length && is_one_of(text.bytes[0], unwanted))
        text = text_between(text.bytes + 1, text_end(text));
    while (text.length && is_one_of(text_end(text)[-1], unwanted))
        text.length--;
    return text;
}

static bool starts_with(gr_text text, const char *prefix)
{
    return text.length >= strlen(prefix) && memcmp(text.bytes, prefix, strlen(prefix)) == 0;
}

static bool is_plain(char character)
{
    return is_digit(character) || character == '.';
}

/* ---- A puzzle among other things ---- */

struct token {
    gr_text text;
    uint64_t digits, empty, others; /* `0` is both a digit and empty */
    int greatest;
};

static bool next_token(gr_text *rest, struct token *token)
{
    static const char *const boundaries = " \t,;:|/=#\"'<>[]{}()";
    const char *at = rest->bytes;
    const char *end = text_end(*rest);
    while (at < end && !is_plain(*at) && is_one_of(*at, boundaries))
        at++;
    struct token found = {.text.bytes = at};
    for (; at < end && (is_plain(*at) || !is_one_of(*at, boundaries)); at++) {
        const int code = *at == '.' ? CELL_MARK : cells_code(*at);
        found.digits += code < 10;
        found.empty += code == 0 || code == CELL_MARK;
        found.others += code >= 10 && code != CELL_MARK;
        if (code != CELL_MARK && code > found.greatest)
            found.greatest = code;
    }
    found.text = text_between(found.text.bytes, at);
    *token = found;
    *rest = text_between(at, end);
    return found.text.length > 0;
}

/* Ids, hashes and addresses are long too, but they are short for their number of letters. */
static bool resembles_puzzle(const struct token *token)
{
    const uint64_t length = token->text.length;
    if (length < LINE_LONGER_THAN_A_ROW)
        return false;
    if (token->digits == 0)
        return token->others == 0 && length == CLASSIC_CELLS && token->text.bytes[0] == '.';
    return token->others <= MOST_TYPOS ||
           (length >= LONGER_THAN_A_HASH && 4 * token->others <= 3 * length);
}

/* Of a puzzle and its solution, in either order, this takes the puzzle. */
static bool find_long_puzzle(struct line *line)
{
    gr_text rest = line->body;
    struct token found = {0};
    for (struct token token; next_token(&rest, &token);) {
        if (!resembles_puzzle(&token))
            continue;
        if (!found.text.length || (!found.empty && token.empty))
            found = token;
        else if (token.empty)
            line->hides_data = true;
        if (line_is_markup(line))
            break;
    }
    if (found.text.length)
        line->body = found.text;
    return found.text.length > 0;
}

static bool find_smallest_puzzle(struct line *line)
{
    gr_text rest = line->body;
    for (struct token token; line->tally.count > SMALLEST_CELLS && next_token(&rest, &token);)
        if (token.text.length == SMALLEST_CELLS && token.greatest <= RULES_MIN_SIDE &&
            token.digits > 0) {
            line->body = token.text;
            return true;
        }
    return false;
}

/* ---- Titles ---- */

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

/* Numbering, dates, the moves that Simple Sudoku saves below a grid, and a size. */
static bool is_numeric_title(gr_text text)
{
    static const char *const shapes[] = {
        "0.",         "00.",        "0)",         "00)",        "(0)",  "(00)",   "0000-00-00",
        "00-00-0000", "00/00/0000", "0000/00/00", "00.00.0000", "I000", "E00000", "E000000"};
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++)
        if (has_shape(text, shapes[i]))
            return true;
    const uint64_t half = text.length / 2;
    return (has_shape(text, "0x0") || has_shape(text, "00x00")) &&
           memcmp(text.bytes, text.bytes + half + 1, half) == 0;
}

struct prose {
    bool has_word, has_both_cases;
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
        prose.has_word |= letters > MOST_TYPOS || (letters == 2 && has_lower && has_upper);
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

static enum line_kind tell_row_from_title(struct line *line, const struct cells *cells)
{
    const struct tally *tally = &line->tally;
    const int strangers = tally->letters + tally->foreign;
    if (is_numeric_title(line->body))
        return LINE_TITLE;
    if (strangers == 0 || has_unknown_mark(cells))
        return LINE_ROW;
    const struct prose prose = measure_prose(line->body);
    if (resembles_large_row(tally, prose) &&
        (!prose.has_word || tally->greatest <= tally->count + 2))
        return LINE_ROW;
    if (!prose.has_word && tally->count >= RULES_MIN_SIDE && 3 * strangers <= tally->filled)
        return LINE_ROW;
    line->hides_data =
        prose.longest_figures >= CLASSIC_SIDE ||
        (!tally->is_ragged && tally->count >= CLASSIC_SIDE && 2 * strangers < tally->filled);
    return LINE_TITLE;
}

/* ---- Lines ---- */

static bool is_only(gr_text text, const char *allowed)
{
    return trim(text, allowed).length == 0;
}

/* A line with no digit and no letter. */
static enum line_kind tell_row_from_rule(const struct line *line)
{
    const struct tally *tally = &line->tally;
    const char allowed[] = {' ', '\t', ',', ';', '|', '!', '"', '\'', '[', ']', tally->mark, '\0'};
    if (tally->count < RULES_MIN_SIDE || !is_only(line->body, allowed))
        return line->body.length ? LINE_RULE : LINE_BLANK;
    if (is_one_of(tally->mark, ".?xX"))
        return LINE_ROW;
    return tally->count <= RULES_MAX_SIDE ? LINE_FILLER : LINE_RULE;
}

/* Where the cells start in `Input: 481253697`, `board = [[4, 8, ...` or `{"grid": [[4, 8, ...`. */
static const char *skip_label(gr_text text)
{
    static const char input[] = "input:";
    const ptrdiff_t input_length = sizeof input - 1;
    for (const char *at = text.bytes; at < text_end(text); at++) {
        if (*at != ':' && *at != '=')
            continue;
        const gr_text rest = trim(text_between(at + 1, text_end(text)), " \t");
        const bool says_input = at + 1 - text.bytes >= input_length &&
                                strncasecmp(at + 1 - input_length, input, input_length) == 0;
        if (starts_with(rest, "[[") || starts_with(rest, "{{") ||
            (says_input && rest.length >= CLASSIC_SIDE && is_plain(rest.bytes[0])))
            return rest.bytes;
    }
    return text.bytes;
}

/* Narrows a line to what stands between a label and a `//` comment. */
static void drop_asides(struct line *line)
{
    const char *comment = memmem(line->body.bytes, line->body.length, " //", strlen(" //"));
    const char *start = skip_label(line->body);
    if (comment && start < comment)
        line->text = text_between(line->text.bytes, comment);
    if (start > line->body.bytes)
        line->text = text_between(start, text_end(line->text));
    line->body = trim(line->text, " \t");
}

static enum line_kind classify(struct line *line)
{
    if (line->body.length == 0 && !memchr(line->text.bytes, '\t', line->text.length))
        return LINE_BLANK;
    if (starts_with(line->body, "//") || starts_with(line->body, "%") ||
        starts_with(line->body, "<!--"))
        return LINE_BLANK;
    if (solo_find(&line->body))
        return LINE_GAME_ID;
    if (line->body.length >= LINE_LONGER_THAN_A_ROW && find_long_puzzle(line))
        return LINE_PUZZLE;

    drop_asides(line);
    struct cells cells;
    cells_split(line->text, &cells);
    line->tally = cells.tally;
    enum line_kind kind = LINE_RULE;
    if (cells.tally.digits + cells.tally.letters == 0)
        kind = tell_row_from_rule(line);
    else if (find_smallest_puzzle(line))
        return LINE_PUZZLE;
    else
        kind = tell_row_from_title(line, &cells);
    return kind == LINE_ROW && cells.tally.count > 2 * RULES_MAX_SIDE ? LINE_PUZZLE : kind;
}

bool line_next(gr_text *rest, struct line *line)
{
    if (rest->length == 0)
        return false;
    const char *newline = memchr(rest->bytes, '\n', rest->length);
    const char *end = newline ? newline : text_end(*rest);
    *line = (struct line){.text = text_between(rest->bytes, end)};
    line->body = trim(line->text, " \t");
    *rest = text_between(newline ? newline + 1 : end, text_end(*rest));
    line->kind = classify(line);
    return true;
}

bool line_is_markup(const struct line *line)
{
    const gr_text text = trim(line->text, " \t\"'/>");
    return starts_with(text, "<");
}

gr_text line_id(gr_text before)
{
    return trim(before, " \t,;:|=#\"'[(");
}
