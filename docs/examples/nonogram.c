/* Black-and-white nonograms in the .non format, solved by stating their rules to the SAT service.
 *
 * Each cell is a variable, true if it is filled. Each block of a clue has a variable for every
 * position p at which it could start, which says "it starts at p or later". Where a block lies then
 * takes two literals to say, and so does the gap between two blocks.
 */
#include "gridrun/ext/sat.h"
#include "gridrun/plugin.h"

#include <ctype.h>
#include <stdbool.h>

enum {
    LONGEST_SIDE = 200
};

/* The clue of one row or column. */
typedef struct Clue {
    int count;
    int slack; /* how far the blocks can slide from their leftmost places */
    int length[LONGEST_SIDE / 2], leftmost[LONGEST_SIDE / 2];
    int32_t variables; /* the first of `slack` for each block */
} Clue;

typedef struct Nonogram {
    int width, height;
    Clue *rows, *columns;
    char *picture;
} Nonogram;

/* ---- Reading ---- */

/* Moves past spaces to the next character, and returns its address: NULL at the end of the input.
 * Unlike the readers it stops at a line's end, for a blank line is the clue of an empty row. */
static const char *look(gr_task *task)
{
    const gr_text text = gr_peek(task, 1);
    if (!text.length)
        return NULL;
    const char *at = text.bytes + strspn(text.bytes, " \t");
    gr_advance(task, at);
    return at;
}

static void skip_line(gr_task *task)
{
    const char *at = look(task);
    if (at)
        gr_advance(task, at + strcspn(at, "\n") + 1);
}

static bool take_key(gr_task *task, const char *at, const char *key)
{
    if (strncmp(at, key, strlen(key)) != 0 || !isspace((unsigned char)at[strlen(key)]))
        return false;
    gr_advance(task, at + strlen(key));
    return true;
}

static void read_clue(gr_task *task, Clue *clue, int cells)
{
    if (!look(task))
        gr_error(task, NULL, "the input ends before the last clue");
    clue->slack = cells + 1;
    while (!gr_line_ends(task)) {
        const int length = (int)gr_read_integer(task, "a block's length", 0, cells);
        if (length >= clue->slack) {
            gr_error(task, NULL, "the blocks do not fit in %d cells", cells);
        } else if (length > 0) {
            clue->leftmost[clue->count] = cells + 1 - clue->slack;
            clue->length[clue->count++] = length;
            clue->slack -= length + 1;
        }
    }
}

/* Leaves the reader at the end of the last clue's line. */
static Clue *read_clues(gr_task *task, const char *key, int count, int cells)
{
    if (!count || !cells) {
        gr_error(task, key, "the width and the height must come before the clues");
        return NULL;
    }
    Clue *clues = gr_alloc(task, count, sizeof *clues);
    for (int i = 0; i < count && task->status == GR_OK; i++) {
        skip_line(task);
        read_clue(task, &clues[i], cells);
    }
    return clues;
}

/* Lines with other keys, such as title and goal, are skipped, as the format asks. */
static gr_status parse(gr_task *task)
{
    Nonogram *puzzle = task->data;
    for (const char *at; !(puzzle->rows && puzzle->columns) && (at = look(task)); skip_line(task)) {
        const bool has_clues = puzzle->rows || puzzle->columns;
        if (!has_clues && take_key(task, at, "width"))
            puzzle->width = (int)gr_read_integer(task, "the width", 1, LONGEST_SIDE);
        else if (!has_clues && take_key(task, at, "height"))
            puzzle->height = (int)gr_read_integer(task, "the height", 1, LONGEST_SIDE);
        else if (take_key(task, at, "rows"))
            puzzle->rows = read_clues(task, at, puzzle->height, puzzle->width);
        else if (take_key(task, at, "columns"))
            puzzle->columns = read_clues(task, at, puzzle->width, puzzle->height);
        else if (isdigit((unsigned char)*at))
            return gr_error(task, at, "this clue belongs to no row or column");
    }
    if (task->status != GR_OK || (puzzle->rows && puzzle->columns))
        return task->status;
    if (task->number > 1 && !puzzle->width && !puzzle->height)
        return GR_END;
    return gr_error(task, NULL, "a nonogram needs a width, a height, rows and columns");
}

/* ---- Solving ---- */

typedef struct Rules {
    const gr_sat *sat;
    gr_formula *formula;
    int32_t always; /* a variable that is true */
} Rules;

static void either(const Rules *rules, int32_t first, int32_t second, int32_t third)
{
    rules->sat->clause(rules->formula, (const int32_t[]){first, second, third}, 3);
}

/* The literal for "this block starts at `cell` or later". */
static int32_t starts_from(const Rules *rules, const Clue *clue, int block, int cell)
{
    const int slide = cell - clue->leftmost[block];
    if (slide <= 0 || slide > clue->slack)
        return slide <= 0 ? rules->always : -rules->always;
    return clue->variables + block * clue->slack + slide - 1;
}

/* The rules of the line whose `cells` variables are `first`, `first + stride` and so on. */
static void state_line(const Rules *rules, Clue *clue, int32_t first, int stride, int cells)
{
    const int32_t never = -rules->always;
    clue->variables = rules->sat->variables(rules->formula, clue->count * clue->slack);
    for (int cell = 0; cell < cells; cell++) {
        const int32_t filled = first + cell * stride;
        int32_t reached = never; /* "the block before reaches this cell or beyond" */
        for (int block = 0; block < clue->count; block++) {
            const int length = clue->length[block];
            const int32_t later = starts_from(rules, clue, block, cell + 1);
            either(rules, -later, starts_from(rules, clue, block, cell), never);
            either(rules, -reached, starts_from(rules, clue, block, cell + 2), never);
            either(rules, reached, -later, -filled); /* a cell between two blocks is empty */
            reached = starts_from(rules, clue, block, cell - length + 1);
            either(rules, later, -reached, filled); /* a cell under a block is filled */
        }
        either(rules, reached, -filled, never); /* and one after the last is empty */
    }
}

static gr_status solve(gr_task *task)
{
    Nonogram *puzzle = task->data;
    const int width = puzzle->width, height = puzzle->height;
    const gr_sat *sat = gr_host_extension(task, GR_SAT_ID);
    puzzle->picture = gr_alloc(task, width, height);
    gr_formula *formula = puzzle->picture ? sat->create(task) : NULL;
    if (!formula)
        return GR_ERROR;

    const Rules rules = {sat, formula, sat->variables(formula, 1)};
    sat->clause(formula, &rules.always, 1);
    const int32_t cells = sat->variables(formula, width * height);
    for (int row = 0; row < height; row++)
        state_line(&rules, &puzzle->rows[row], cells + row * width, 1, width);
    for (int column = 0; column < width; column++)
        state_line(&rules, &puzzle->columns[column], cells + column, width, height);

    const gr_status status = sat->solve(formula);
    for (int i = 0; status == GR_OK && i < width * height; i++)
        puzzle->picture[i] = sat->value(formula, cells + i) ? '#' : '.';
    if (status == GR_OK && sat->another(formula, cells, width * height) == GR_OK)
        gr_warn(task, NULL, "the nonogram has several solutions");
    sat->destroy(formula);
    return status;
}

static void print(gr_task *task)
{
    const Nonogram *puzzle = task->data;
    if (task->status == GR_UNSOLVABLE)
        gr_printf(task, "No picture fits these clues.\n");
    for (int row = 0; task->status == GR_OK && row < puzzle->height; row++)
        gr_printf(task, "%.*s\n", puzzle->width, puzzle->picture + row * puzzle->width);
}

const gr_plugin gridrun_plugin = {
    .abi = GR_ABI,
    .name = "nonogram",
    .version = "1.0",
    .summary = "Black-and-white nonograms",
    .help = "A .non file: the lines 'width N' and 'height N', then 'rows' and 'columns',\n"
            "each followed by a clue a line. An empty clue is 0 or a blank line.",
    .sample_input = "width 5\nheight 4\n\nrows\n1,1\n5\n3\n1\n\ncolumns\n1\n3\n3\n3\n1\n",
    .sample_output = ".#.#.\n#####\n.###.\n..#..\n",
    .flags = GR_PARALLEL | GR_BLANK_LINES,
    .data_size = sizeof(Nonogram),
    .parse = parse,
    .solve = solve,
    .print = print,
    .required = (const char *const[]){GR_SAT_ID, NULL},
};
