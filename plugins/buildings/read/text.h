/* Grids written as text. Their heights are words in row order, laid out anyhow. Parse only counts
 * the words, to cut the text at the end of a band, and solve converts them. */
#ifndef BUILDINGS_READ_TEXT_H
#define BUILDINGS_READ_TEXT_H

#include <gridrun/scan.h>

#include "raster.h"

/* ---- Words and numbers: number.c ---- */

/* Reads the number that `text` starts with, such as `12`, `-.5`, `2,7E+01`, `inf` or `nan`.
 * Returns where it ends, or `text` if there is none. A comma is a decimal mark unless `comma` is
 * ','. `is_plain` is cleared by anything but a sign and digits. */
const char *number_scan(const char *text, const char *end, char comma, double *value,
                        bool *is_plain);

/* Is all of `word` a number? */
bool number_parse(gr_text word, double *value);

/* Takes the first word off `text`; it is empty if there is none. See is_separator for `comma`. */
gr_text next_word(gr_text *text, char comma);

/* The first line of `text`, without its newline. */
static inline gr_text first_line(gr_text text)
{
    return gr_take_until(&text, '\n');
}

uint64_t count_words(gr_text text, char comma);

/* ---- Heights: heights.c ---- */

/* How to read a word. */
typedef struct HeightSyntax {
    char comma; /* see is_separator */
    bool may_be_negative;
    bool is_table;         /* then rules may stand between the rows */
    bool has_row_lines;    /* then a row that ends within a line gets a warning */
    double no_data;        /* NaN if there is none */
    char no_data_word[16]; /* in lower case, if the header gives a word instead */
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

/* A line that does not hold one row of heights. All zeros stands for none. */
typedef struct OddRow {
    gr_text line;
    uint64_t words;
    char remark[40]; /* for the end of a message */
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

/* ---- The exercise's format, ROWS COLUMNS and the heights: plain.c ---- */

/* How the latest grid was laid out. Nothing marks the end of a grid, so only the layout tells
 * whether further numbers start another grid or are surplus heights. */
typedef struct PlainLayout {
    uint64_t header_words; /* on the line where the header starts; 0 before the first grid */
    uint64_t words_left;   /* on the line where the grid ended, if further grids stand there */
    bool has_row_lines;    /* did its first line of heights hold just one row? */
} PlainLayout;

/* Reads the next header, or returns GR_END. `grid` holds the previous one on entry. */
gr_status plain_begin(gr_task *task, PlainLayout *layout, Frame *grid, HeightSyntax *syntax);

/* Checks the rest of the line after the last height, which `cut` holds. */
gr_status plain_end(gr_task *task, PlainLayout *layout, const Frame *grid, const HeightText *cut);

/* After an error, skips to the next line that could be a header, or returns GR_END. */
gr_status plain_recover(gr_task *task, PlainLayout *layout);

/* Does `text`, which may stop anywhere, look like this format? */
bool plain_recognise(gr_text text);

/* ---- Esri's ASCII grid, lines of a key and a value and then the heights: esri.c ---- */

/* Does `text` start with a header, past any titles? */
bool esri_recognise(gr_text text);

/* Moves past any titles to the header, or returns false if the input is of another format. */
bool esri_skip_to_header(gr_task *task);

/* Reads the header, which must come next, and the files beside the one called `name`. */
gr_status esri_begin(gr_task *task, Gdal *gdal, const char *name, Raster *raster,
                     HeightSyntax *syntax);

/* Checks that nothing follows the last height, which `cut` holds. */
gr_status esri_end(gr_task *task, const Frame *grid, const HeightText *cut);

#endif
