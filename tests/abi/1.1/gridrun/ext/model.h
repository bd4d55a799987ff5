/* The words in which a plugin states its puzzle's rules. See ext/rules.h. Since 1.1.
 *
 * A variable is an integer within 0 to 63. Each cell's mark is the variable with the cell's number,
 * so a list of cells is also a list of variables. A literal is a statement such as "this cell is
 * 3", and its negative is the opposite statement. Rules tie literals or variables together.
 *
 * Lists live as long as the model, and rules copy what they need of them. When memory runs out or
 * an argument is wrong, the host reports it and the call does not return, so hold nothing else.
 */
#ifndef GRIDRUN_EXT_MODEL_H
#define GRIDRUN_EXT_MODEL_H

#include "puzzle.h"

/* No literal is as small as a cell's number, so the host notices one given for the other. */
enum {
    GR_TRUE = 1 << 24,
    GR_FALSE = -(1 << 24)
};

enum {
    GR_CLUE_CELL = 0,
    GR_CLUE_OUTSIDE = 1,
    GR_CLUE_ROOM = 2,
    GR_CLUE_OWN = 3 /* from gr_begin_clue */
};

/* One clue of a puzzle. It has no size, and cannot grow. */
typedef struct gr_clue {
    int32_t kind;     /* GR_CLUE_... */
    int32_t cell;     /* its own cell, or else the first of `cells` */
    int32_t value;    /* what stands in the cell or the room, or the first number outside */
    int32_t second;   /* gr_puzzle.second; outside, the way in which it looks into the board */
    gr_list cells;    /* its cell, its room, or its line as seen from the clue */
    gr_list numbers;  /* outside */
    const char *name; /* for GR_CLUE_OWN */
    int32_t position; /* the host's, for finding the next clue */
} gr_clue;

typedef struct gr_model gr_model;

/* The state after reading `value` in `state`, or -1 if that breaks the rule. States start at 0 and
 * stay below 65536. The end of the line is read as the value GR_EMPTY. */
typedef int32_t (*gr_automaton_fn)(int32_t state, int32_t value, const int32_t *numbers);
/* Bit v of `values[i]` says that variable i may be v. It clears bits that no solution of the rule
 * has, and returns 0 if there is none. It may miss some, but must return 0 for a broken rule once
 * each variable has one value left, and must clear no less when it is given less. */
typedef int32_t (*gr_filter_fn)(uint64_t *values, int32_t count, const int32_t *numbers);
/* Looks at a would-be solution with gr_holds, and objects to it with gr_clause. */
typedef void (*gr_check_fn)(gr_model *model);

/* Use the gr_ functions below, which document these. */
typedef struct gr_model_host {
    uint64_t size;
    gr_list (*list)(gr_model *model, int32_t capacity);
    int32_t (*variable)(gr_model *model, int32_t lowest, int32_t highest);
    int32_t (*is)(gr_model *model, int32_t variable, int32_t value);
    int32_t (*holds)(gr_model *model, int32_t literal);
    int32_t (*next_clue)(gr_model *model, int32_t kind, gr_clue *clue);
    void (*begin_clue)(gr_model *model, const char *name, gr_list cells);
    int32_t (*given)(gr_model *model, int32_t cell);
    void (*when)(gr_model *model, int32_t literal);
    void (*clause)(gr_model *model, gr_list literals);
    void (*count)(gr_model *model, gr_list literals, int32_t least, int32_t most);
    void (*sum)(gr_model *model, gr_list variables, const int32_t *weights, int32_t least,
                int32_t most);
    void (*all_different)(gr_model *model, gr_list variables);
    void (*different_sum)(gr_model *model, gr_list variables, int32_t sum);
    void (*table)(gr_model *model, gr_list variables, gr_list rows);
    void (*automaton)(gr_model *model, gr_list variables, gr_automaton_fn next, gr_list numbers);
    void (*runs)(gr_model *model, gr_list variables, gr_list lengths);
    void (*filter)(gr_model *model, gr_list variables, gr_filter_fn narrow, gr_list numbers);
    void (*connected)(gr_model *model, gr_list cells, gr_list literals);
    void (*regions)(gr_model *model, gr_list literals, int32_t size);
    void (*islands)(gr_model *model, gr_list literals, const int32_t *sizes);
    void (*one_loop)(gr_model *model);
    void (*check)(gr_model *model, gr_check_fn check);
} gr_model_host;

struct gr_model {
    uint64_t size;
    const gr_model_host *host;
    const gr_puzzle *puzzle;
};

/* ---- Lists of cells ---- */

/* An empty list, to which gr_add may add `capacity` items. */
static inline gr_list gr_new_list(gr_model *model, int32_t capacity)
{
    return model->host->list(model, capacity);
}

static inline void gr_add(gr_list *list, int32_t item)
{
    list->items[list->count++] = item;
}

/* The cells of a rectangle with this top left cell. It is empty unless all are on the board. */
static inline gr_list gr_block(gr_model *model, int32_t cell, int32_t rows, int32_t columns)
{
    const int fits = rows > 0 && columns > 0 &&
                     gr_offset(model->puzzle, cell, rows - 1, columns - 1) != GR_NOWHERE;
    gr_list cells = gr_new_list(model, fits ? rows * columns : 0);
    for (int32_t row = 0; fits && row < rows; row++) {
        for (int32_t column = 0; column < columns; column++)
            gr_add(&cells, cell + row * model->puzzle->columns + column);
    }
    return cells;
}

static inline gr_list gr_all_cells(gr_model *model)
{
    return gr_block(model, 0, model->puzzle->rows, model->puzzle->columns);
}

/* Line 0 is the first row, and the columns follow the rows: there are `rows + columns` lines. */
static inline gr_list gr_line(gr_model *model, int32_t line)
{
    const gr_puzzle *puzzle = model->puzzle;
    return line < puzzle->rows ? gr_block(model, line * puzzle->columns, 1, puzzle->columns)
                               : gr_block(model, line - puzzle->rows, puzzle->rows, 1);
}

/* The cells that share a side with this one. */
static inline gr_list gr_neighbours(gr_model *model, int32_t cell)
{
    gr_list cells = gr_new_list(model, 4);
    for (int32_t way = 0; way < 4; way++) {
        if (gr_beside(model->puzzle, cell, way) != GR_NOWHERE)
            gr_add(&cells, gr_beside(model->puzzle, cell, way));
    }
    return cells;
}

/* The cells beyond this one that way, up to the rim. */
static inline gr_list gr_ray(gr_model *model, int32_t cell, int32_t way)
{
    gr_list cells = gr_new_list(model, way % 2 ? model->puzzle->columns : model->puzzle->rows);
    while ((cell = gr_beside(model->puzzle, cell, way)) != GR_NOWHERE)
        gr_add(&cells, cell);
    return cells;
}

/* The start of a list of cells, up to the first that holds a clue or a wall. */
static inline gr_list gr_until_clue(gr_model *model, gr_list cells)
{
    int32_t count = 0;
    while (count < cells.count && gr_clue_in(model->puzzle, cells.items[count]) == GR_EMPTY)
        count++;
    cells.count = count;
    return cells;
}

/* ---- Variables and literals ---- */

/* A variable that is no part of the answer. Solutions that differ only in such count as one. */
static inline int32_t gr_variable(gr_model *model, int32_t lowest, int32_t highest)
{
    return model->host->variable(model, lowest, highest);
}

/* The literal "this cell or variable has this value". For GR_NOWHERE it is GR_FALSE. */
static inline int32_t gr_is(gr_model *model, int32_t variable, int32_t value)
{
    return model->host->is(model, variable, value);
}

/* The same for each of a list. */
static inline gr_list gr_are(gr_model *model, gr_list variables, int32_t value)
{
    gr_list literals = gr_new_list(model, variables.count);
    for (int32_t i = 0; i < variables.count; i++)
        gr_add(&literals, gr_is(model, variables.items[i], value));
    return literals;
}

/* A new literal that is no part of the answer. */
static inline int32_t gr_boolean(gr_model *model)
{
    return gr_is(model, gr_variable(model, 0, 1), 1);
}

/* The literal "an edge is drawn along, or across, that side of this cell". */
static inline int32_t gr_edge(gr_model *model, int32_t cell, int32_t way)
{
    return gr_is(model, gr_side(model->puzzle, cell, way), 1);
}

/* The same for its four sides, from GR_NORTH on. */
static inline gr_list gr_edges(gr_model *model, int32_t cell)
{
    gr_list literals = gr_new_list(model, 4);
    for (int32_t way = 0; way < 4; way++)
        gr_add(&literals, gr_edge(model, cell, way));
    return literals;
}

/* ---- Clues ----
 *
 * The host notes which clue each rule comes from. That is how it names the clues behind a hint, and
 * finds those that a puzzle can do without. Walk the clues to their end, one walk at a time:
 *
 *     for (gr_clue clue = {0}; gr_next_clue(model, &clue);)
 *         gr_count(model, gr_edges(model, clue.cell), clue.value, clue.value);
 */

/* Each cell that holds a number, or a symbol other than GR_WALL. */
static inline int gr_next_clue(gr_model *model, gr_clue *clue)
{
    return model->host->next_clue(model, GR_CLUE_CELL, clue);
}

/* Each place outside the board that holds a number. */
static inline int gr_next_outside(gr_model *model, gr_clue *clue)
{
    return model->host->next_clue(model, GR_CLUE_OUTSIDE, clue);
}

/* Each room. Its value is its number, with GR_CELLS_ROOM_NUMBERS, or GR_EMPTY. */
static inline int gr_next_room(gr_model *model, gr_clue *clue)
{
    return model->host->next_clue(model, GR_CLUE_ROOM, clue);
}

/* The rules that follow come from a clue of the plugin's own kind, such as "thermometer", on these
 * cells. With NULL they come from no clue. The name must outlive the task. */
static inline void gr_begin_clue(gr_model *model, const char *name, gr_list cells)
{
    model->host->begin_clue(model, name, cells);
}

/* The literal "the clue in this cell counts", for a rule that also rests on a second clue. */
static inline int32_t gr_given(gr_model *model, int32_t cell)
{
    return model->host->given(model, cell);
}

/* ---- Rules ---- */

/* The rules that follow hold only where `literal` does, up to the next gr_when or the next clue.
 * GR_TRUE ends the condition. gr_islands and gr_one_loop take none. */
static inline void gr_when(gr_model *model, int32_t literal)
{
    model->host->when(model, literal);
}

/* At least one of the literals holds. */
static inline void gr_clause(gr_model *model, gr_list literals)
{
    model->host->clause(model, literals);
}

/* From `least` to `most` of the literals hold. */
static inline void gr_count(gr_model *model, gr_list literals, int32_t least, int32_t most)
{
    model->host->count(model, literals, least, most);
}

/* The variables, each times its weight, add up to between `least` and `most`. A weight may be
 * negative; NULL makes each 1. */
static inline void gr_sum(gr_model *model, gr_list variables, const int32_t *weights, int32_t least,
                          int32_t most)
{
    model->host->sum(model, variables, weights, least, most);
}

static inline void gr_all_different(gr_model *model, gr_list variables)
{
    model->host->all_different(model, variables);
}

/* The variables are all different and add up to `sum`. It deduces more than the two rules apart. */
static inline void gr_different_sum(gr_model *model, gr_list variables, int32_t sum)
{
    model->host->different_sum(model, variables, sum);
}

/* The variables' values are one of the rows, which stand one after another in the list. */
static inline void gr_table(gr_model *model, gr_list variables, gr_list rows)
{
    model->host->table(model, variables, rows);
}

/* `next` accepts the variables' values, read in order. It is handed the `numbers`. */
static inline void gr_automaton(gr_model *model, gr_list variables, gr_automaton_fn next,
                                gr_list numbers)
{
    model->host->automaton(model, variables, next, numbers);
}

/* The variables are 0 or 1, and their runs of 1 have these lengths, in order. Length 0 is no run.
 */
static inline void gr_runs(gr_model *model, gr_list variables, gr_list lengths)
{
    model->host->runs(model, variables, lengths);
}

/* A rule of the plugin's own, which `narrow` enforces. It is handed the `numbers`. */
static inline void gr_filter(gr_model *model, gr_list variables, gr_filter_fn narrow,
                             gr_list numbers)
{
    model->host->filter(model, variables, narrow, numbers);
}

/* Each of the cells has a literal. Those whose literal holds, if any, are joined by their sides. */
static inline void gr_connected(gr_model *model, gr_list cells, gr_list literals)
{
    model->host->connected(model, cells, literals);
}

/* Each cell of the board has a literal. Those whose literal holds form regions of `size` cells
 * each, which share no side. */
static inline void gr_regions(gr_model *model, gr_list literals, int32_t size)
{
    model->host->regions(model, literals, size);
}

/* The same, but each region holds exactly one cell whose entry in `sizes` is not GR_EMPTY, and has
 * that many cells, or any number for GR_OPEN. Each such cell is in a region. */
static inline void gr_islands(gr_model *model, gr_list literals, const int32_t *sizes)
{
    model->host->islands(model, literals, sizes);
}

/* The edges form one loop, which neither touches nor crosses itself. */
static inline void gr_one_loop(gr_model *model)
{
    model->host->one_loop(model);
}

/* For what no other rule can say: `check` sees each would-be solution. It may make lists, and calls
 * gr_clause with what every true solution obeys and this one does not. Hints cannot see into it, so
 * a step that needs it rates as expert. */
static inline void gr_check(gr_model *model, gr_check_fn check)
{
    model->host->check(model, check);
}

/* In a check: does the literal hold in the would-be solution? */
static inline int gr_holds(gr_model *model, int32_t literal)
{
    return model->host->holds(model, literal);
}

/* ---- Rules that many genres share ---- */

/* No two cells that share a side both have this value. */
static inline void gr_apart(gr_model *model, int32_t value)
{
    for (int32_t cell = 0; cell < model->puzzle->cells; cell++) {
        for (int32_t way = GR_EAST; way <= GR_SOUTH; way++) {
            int32_t either[2] = {-gr_is(model, cell, value),
                                 -gr_is(model, gr_beside(model->puzzle, cell, way), value)};
            const gr_list literals = {either, 2};
            gr_clause(model, literals);
        }
    }
}

/* All the cells that have this value are joined by their sides. */
static inline void gr_all_connected(gr_model *model, int32_t value)
{
    const gr_list cells = gr_all_cells(model);
    gr_connected(model, cells, gr_are(model, cells, value));
}

/* In each block of 2 x 2 cells, at most so many have this value. */
static inline void gr_most_in_2x2(gr_model *model, int32_t value, int32_t most)
{
    for (int32_t cell = 0; cell < model->puzzle->cells; cell++)
        gr_count(model, gr_are(model, gr_block(model, cell, 2, 2), value), 0, most);
}

#endif
