#include "quick.h"

#include "../grid/sixteen.h"
#include "../variants/clue.h"
#include "line.h"

enum {
    ROW_BYTES = CLASSIC_SIDE + 1,
    GRID_BYTES = CLASSIC_SIDE * ROW_BYTES,
    MOST_BYTES_BESIDE = 150 /* more may be 81 lists of candidates */
};

/* Whether 81 characters are all digits from `least` up, or `mark`. */
static bool are_cells(const void *text, uint8_t least, uint8_t mark)
{
    sixteen fits = ~(sixteen){0};
    for (int offset = 0; offset < CLASSIC_CELLS; offset += SIXTEEN) {
        const sixteen bytes =
            sixteen_load((const char *)text + sixteen_within(offset, CLASSIC_CELLS));
        fits &= (sixteen)(((bytes >= least) & (bytes <= '9')) | (bytes == mark));
    }
    return sixteen_all(fits);
}

static bool is_puzzle(const void *text)
{
    return are_cells(text, '0', '.');
}

/* A puzzle nearly always has an empty cell among its first few. */
static bool is_solution(const char *text)
{
    return text[0] > '0' && text[1] > '0' && text[2] > '0' && are_cells(text, '1', '1');
}

/* Whether one row, and no second, may follow the grid: the thorough reader decides about that. */
static bool may_have_extra_row(gr_text grid)
{
    const char *row = grid.bytes + GRID_BYTES;
    const uint64_t left = grid.length - GRID_BYTES;
    return left >= ROW_BYTES && is_digit_or_dot(row[0]) && row[CLASSIC_SIDE] == '\n' &&
           (left == ROW_BYTES || !is_digit_or_dot(row[ROW_BYTES]));
}

static bool read_rows(gr_text text, struct item *item)
{
    if (text.length < GRID_BYTES || may_have_extra_row(text))
        return false;
    char cells[CLASSIC_CELLS];
    for (size_t row = 0; row < CLASSIC_SIDE; row++) {
        if (text.bytes[row * ROW_BYTES + CLASSIC_SIDE] != '\n')
            return false;
        memcpy(cells + row * CLASSIC_SIDE, text.bytes + row * ROW_BYTES, CLASSIC_SIDE);
    }
    if (!is_puzzle(cells))
        return false;
    sixteen_copy_classic(item->grid, cells);
    item->notation.is_grid = true;
    item->end = text.bytes + GRID_BYTES;
    return true;
}

/* The end of a word that cannot be a puzzle, a game ID, a comment, markup or a rule; else NULL. */
static const char *skip_harmless_word(const char *word, const char *end)
{
    const char *at = word;
    for (; at < end && !gr_is_separator(*at); at++)
        if (*at == ':' || *at == '#' || *at == '<' || ((*at == '/' || *at == '%') && at == word))
            return NULL;
    if (at - word > 2 && gr_is_letter(word[0]) && gr_is_letter(word[1]) && gr_is_letter(word[2]) &&
        kind_is_suggested(gr_text_between(word, at)))
        return NULL;
    return at < end && at - word < LINE_LONGER_THAN_A_ROW ? at : NULL;
}

/* It stops at the line's end, or where a second puzzle starts. */
static bool read_line(gr_text text, struct item *item)
{
    const char *end = gr_text_end(text);
    const char *puzzle = NULL;
    const char *at = text.bytes;
    ptrdiff_t others = 0;
    do {
        const char *word = at;
        const bool is_long = end - at > CLASSIC_CELLS && gr_is_separator(at[CLASSIC_CELLS]);
        if (is_long && (puzzle ? is_solution(at) && !is_solution(puzzle) : is_puzzle(at))) {
            puzzle = puzzle ? puzzle : at;
            at += CLASSIC_CELLS;
        } else if (is_long && puzzle && is_puzzle(at) && !is_solution(puzzle)) {
            break;
        } else {
            at = others < MOST_BYTES_BESIDE ? skip_harmless_word(word, end) : NULL;
            others += at ? at + 1 - word : 0;
        }
    } while (at && *at++ != '\n');
    if (!at || !puzzle)
        return false;
    sixteen_copy_classic(item->grid, puzzle);
    if (puzzle > text.bytes)
        item->id = line_id(gr_text_between(text.bytes, puzzle));
    item->start = puzzle;
    item->end = at;
    return true;
}

/* A text of nothing but the cells, as in a JSON string. */
static bool read_cells(gr_text text, struct item *item)
{
    if (text.length != CLASSIC_CELLS || !is_puzzle(text.bytes))
        return false;
    sixteen_copy_classic(item->grid, text.bytes);
    item->end = gr_text_end(text);
    return true;
}

bool quick_read(gr_text text, struct item *item)
{
    if (!read_rows(text, item) && !read_line(text, item) && !read_cells(text, item))
        return false;
    item->kind = ITEM_PUZZLE;
    item->rules = rules_classic;
    return true;
}
