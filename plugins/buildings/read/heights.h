/* The heights of a grid written as text, plain or Esri's: words in row order, laid out anyhow.
 *
 * Parse only counts words, to cut the text at the end of a band. Solve converts them.
 */
#ifndef BUILDINGS_READ_HEIGHTS_H
#define BUILDINGS_READ_HEIGHTS_H

#include "frame.h"

/* How to read a word. */
typedef struct HeightSyntax {
    char comma; /* see is_separator */
    bool may_be_negative;
    bool is_table;  /* then rules may stand between the rows */
    double no_data; /* NaN if there is none */
} HeightSyntax;

/* A stretch of the input that ends with a word. */
typedef struct TextSpan {
    gr_text text;
    uint64_t words;
    struct TextSpan *next;
} TextSpan;

/* Some heights that are still text. */
typedef struct HeightText {
    HeightSyntax syntax;
    TextSpan *spans, *last_span;
    uint64_t passed;   /* the grid's heights that come before these */
    bool has_decimals; /* was a word read so far more than a sign and digits? */
} HeightText;

/* Takes the next `count` words of the input, for a `cut` whose syntax and `passed` are set. It does
 * not advance past the last span: the caller knows best where reading is to go on. */
gr_status heights_cut(gr_task *task, const Frame *grid, uint64_t count, HeightText *cut);

static inline const char *heights_end(const HeightText *cut)
{
    return cut->last_span->text.bytes + cut->last_span->text.length;
}

/* A line that does not hold one row of heights. All zeros stands for none. */
typedef struct OddRow {
    gr_text line;
    uint64_t words;
} OddRow;

/* Heights may be wrapped anyhow. But where most lines of `cut` hold one row each, the first that
 * does not is the likely place of a wrong count. */
OddRow heights_find_odd_row(const Frame *grid, const HeightText *cut);

/* Refuses `word`, which follows the grid's last height. If a word of `cut`, which may be NULL, is
 * no height, then that is the likelier fault and is refused instead. */
gr_status heights_refuse_surplus(gr_task *task, const Frame *grid, const HeightText *cut,
                                 gr_text word);

/* Converts the next `count` heights, with NaN for no data. */
gr_status heights_read(gr_task *task, HeightText *cut, double *heights, size_t count);

/* Moves past separators and blank lines. Returns the text at hand from the next word on, which is
 * empty only at the end of the input or on failure. */
gr_text peek_at_word(gr_task *task, char comma);

#endif
