/* Nonogram: the numbers beside a line are the lengths of its runs of filled cells. */
#include <gridrun/ext/recognise.h>
#include <gridrun/ext/rules.h>

static void rules(gr_model *model)
{
    for (gr_clue clue = {0}; gr_next_outside(model, &clue);)
        gr_runs(model, clue.cells, clue.numbers);
}

/* ---- The .non format: lines of a keyword and a value; lists follow `rows` and `columns` ---- */

static bool is_keyword(gr_text word)
{
    static const char *const keywords[] = {"width",   "height", "rows",      "columns",
                                           "title",   "by",     "catalogue", "copyright",
                                           "license", "goal",   "color",     "saved"};
    for (size_t i = 0; i < sizeof keywords / sizeof *keywords; i++) {
        if (gr_text_equals(word, keywords[i]))
            return true;
    }
    return false;
}

/* Here a blank line is data: it stands for a line with no run. */
static void read_lists(gr_task *task, gr_puzzle *puzzle, int rim, int count, int length)
{
    for (int index = 0; index < count && task->status == GR_OK; index++) {
        gr_text rest = gr_peek(task, 1), line = gr_take_until(&rest, '\n');
        gr_list *runs = gr_outside(puzzle, rim, index);
        if (line.bytes == rest.bytes)
            gr_error(task, NULL, "the input ends after %d of the %d lists", index, count);
        gr_advance(task, rest.bytes);
        for (gr_text word; task->status == GR_OK && (word = gr_take_word(&line)).length;) {
            const char *at = word.bytes;
            int64_t run = 0;
            if (!gr_take_number(&word, INT32_MAX, &run) || word.length)
                gr_error(task, at, "expected the length of a run; colours are not read");
            else if (run > length || runs->count == (length + 1) / 2)
                gr_error(task, at, "this run does not fit a line of %d cells", length);
            else
                gr_add(runs, (int32_t)run);
        }
        if (!runs->count)
            gr_add(runs, 0);
    }
}

static gr_puzzle *read_puzzle(gr_task *task)
{
    gr_puzzle *puzzle = NULL;
    int64_t width = 0, height = 0;
    bool has_rows = false, has_columns = false;
    while (task->status == GR_OK && !(has_rows && has_columns)) {
        gr_text value = gr_peek_line(task);
        const gr_text keyword = gr_take_word(&value);
        if (!is_keyword(keyword) && !width && !height)
            return gr_rules_of(task)->read(task);
        if (!is_keyword(keyword))
            gr_error(task, keyword.bytes, "expected a keyword of .non, such as rows or columns");
        gr_read_line(task);
        value = gr_text_trim(value);
        int64_t *size = gr_text_equals(keyword, "width")    ? &width
                        : gr_text_equals(keyword, "height") ? &height
                                                            : NULL;
        if (size && (*size || !gr_take_number(&value, INT32_MAX, size) || value.length))
            gr_error(task, keyword.bytes,
                     "the width and height must each be one number, given once");
        const bool is_rows = gr_text_equals(keyword, "rows");
        if (!is_rows && !gr_text_equals(keyword, "columns"))
            continue;
        if (!width || !height || (is_rows ? has_rows : has_columns))
            gr_error(task, keyword.bytes, "each list must come once, after the width and height");
        else if (puzzle || (puzzle = gr_rules_of(task)->new_puzzle(task, height, width)))
            read_lists(task, puzzle, is_rows ? GR_WEST : GR_NORTH,
                       is_rows ? puzzle->rows : puzzle->columns,
                       is_rows ? puzzle->columns : puzzle->rows);
        *(is_rows ? &has_rows : &has_columns) = true;
    }
    return task->status == GR_OK ? puzzle : NULL;
}

/* The host has passed over the titles, so this looks at the bytes, with any line ends. */
static int32_t recognise(gr_text bytes, gr_text text)
{
    (void)text;
    return gr_text_find(bytes, "width ") && gr_text_find(bytes, "height ") &&
           (gr_text_find(bytes, "\nrows") || gr_text_find(bytes, "\rrows") ||
            gr_text_find(bytes, "\ncolumns") || gr_text_find(bytes, "\rcolumns"));
}

static const gr_suffix suffixes[] = {{.suffix = ".non"}, {0}};
static const gr_recognise recognition = {
    .size = sizeof recognition, .recognise = recognise, .suffixes = suffixes};

/* A picture has patches rather than specks: each cell is like one of its neighbours. */
static void draft(gr_model *model)
{
    for (int cell = 0; cell < model->puzzle->cells; cell++) {
        for (int value = 0; value < 2; value++) {
            gr_when(model, gr_is(model, cell, value));
            gr_clause(model, gr_are(model, gr_neighbours(model, cell), value));
        }
    }
}

/* False for a line that is empty or full, which would be a giveaway. */
static int list_runs(gr_puzzle *puzzle, int rim, int index)
{
    gr_list *runs = gr_outside(puzzle, rim, index);
    int blanks = 0;
    for (int cell = gr_rim_cell(puzzle, rim, index); cell != GR_NOWHERE;
         cell = gr_beside(puzzle, cell, rim ^ 2)) {
        if (!puzzle->answer[cell])
            blanks++;
        else if (gr_mark(puzzle, gr_beside(puzzle, cell, rim)))
            runs->items[runs->count - 1]++;
        else
            gr_add(runs, 1);
    }
    return blanks && runs->count;
}

static int32_t derive(gr_puzzle *puzzle, gr_random *random)
{
    (void)random;
    int good = 1;
    for (int column = 0; column < puzzle->columns; column++)
        good &= list_runs(puzzle, GR_NORTH, column);
    for (int row = 0; row < puzzle->rows; row++)
        good &= list_runs(puzzle, GR_WEST, row);
    return good;
}

static const gr_genre genre = {
    .size = sizeof genre,
    .title = "Nonogram",
    .how_to = "Fill some cells to make a picture. The numbers beside a row or a column are the "
              "lengths of its runs of filled cells, in order. At least one empty cell lies "
              "between two runs.",
    .cells = GR_CELLS_NOTHING,
    .outside = GR_OUTSIDE_LISTS,
    .letters = "-x",
    .looks = GR_LOOKS({.words = "stay empty"}, {.words = "be filled", .shade = GR_BLACK}),
    .rules = rules,
    .draft = draft,
    .derive = derive,
    .density = 56,
    .link_names = "nonogram",
    .tatham_name = "pattern",
    .read = read_puzzle,
};

const gr_plugin gridrun_plugin = {
    GR_RULES_SLOTS,
    .extensions =
        (const gr_extension[]){{GR_GENRE_ID, &genre}, {GR_RECOGNISE_ID, &recognition}, {0}},
    .name = "nonogram",
    .version = PACKAGE_VERSION,
    .summary = "Fill cells by the lengths of their runs (Pattern)",
    .sample_input = "3 4\n3\n1 1\n1\n2\n2 1\n1 1\n3\n",
    .sample_output = "x x - x\nx - - x\nx x x -\n",
};
