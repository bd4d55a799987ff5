/* Frozen with ABI 1.1: each kind of clue, answer and code that a genre can declare. $FORM picks a
 * row of `forms`. Only the last has rules, and that one replaces the host's slots too. */
#include "gridrun/ext/rules.h"
#include "gridrun/scan.h"

#include <stdlib.h>

static void anything(gr_model *model)
{
    (void)model;
}

/* Each room has `number` shaded cells, and the clues at the top and the left count them. */
static void rules(gr_model *model)
{
    const int32_t number = model->puzzle->number;
    for (gr_clue room = {0}; gr_next_room(model, &room);)
        gr_count(model, gr_are(model, room.cells, 1), number, number);
    for (gr_clue line = {0}; gr_next_outside(model, &line);)
        gr_count(model, gr_are(model, line.cells, 1), line.value, line.value);
}

static gr_status prepare(gr_task *task, gr_puzzle *puzzle)
{
    return puzzle->number > puzzle->columns ? gr_error(task, NULL, "too many dots") : GR_OK;
}

/* The line `square N` is an empty board that is one room with one dot. */
static gr_puzzle *read_puzzle(gr_task *task)
{
    gr_text line = gr_peek_line(task);
    int64_t side = 0;
    if (!gr_take_string(&line, "square ") || !gr_take_number(&line, GR_MOST_SIDE, &side))
        return gr_rules_of(task)->read(task);
    gr_skip_line(task, line);
    gr_puzzle *puzzle = gr_rules_of(task)->new_puzzle(task, side, side);
    if (puzzle)
        puzzle->number = 1;
    return puzzle;
}

static gr_status solve(gr_task *task, const gr_puzzle *puzzle, uint64_t limit, gr_solution_fn take,
                       void *context, uint64_t *count)
{
    const gr_reason *reason = gr_host_extension(task, GR_REASON_ID);
    gr_report(task, GR_NOTE, NULL, "its own solver");
    return reason->solve(task, puzzle, limit, take, context, count);
}

static void print(gr_task *task, const gr_puzzle *puzzle, const int32_t *answer)
{
    if (answer)
        gr_printf(task, "Dots:\n");
    gr_rules_of(task)->print(task, puzzle, answer);
}

/* Each row is a room. */
static void lay_out(gr_puzzle *puzzle, gr_random *random)
{
    const gr_list order = gr_shuffled(puzzle, puzzle->rows, random);
    for (int32_t cell = 0; cell < puzzle->cells; cell++)
        puzzle->rooms[cell] = order.items[cell / puzzle->columns];
}

/* The dots stand one below another, so the columns' clues leave no doubt. */
static void draft(gr_model *model)
{
    rules(model);
    for (int32_t cell = model->puzzle->columns; cell < model->puzzle->cells; cell++) {
        const int32_t above = gr_offset(model->puzzle, cell, -1, 0);
        gr_clause(model, GR_LIST(-gr_is(model, cell, 1), gr_is(model, above, 1)));
    }
}

/* It gives no clue, and leaves that to `change`. */
static int32_t derive(gr_puzzle *puzzle, gr_random *random)
{
    (void)random;
    return gr_region(puzzle, puzzle->rooms, gr_at(puzzle, 0, 0)).count == puzzle->columns;
}

static int32_t change(gr_puzzle *puzzle, int32_t cell, gr_random *random)
{
    const int32_t column = gr_twin(puzzle, gr_near(puzzle, cell, 0, random)) % puzzle->columns;
    gr_list *clue = gr_outside(puzzle, GR_NORTH, column);
    clue->count = 0;
    gr_add(clue, gr_mark(puzzle, gr_rim_cell(puzzle, GR_NORTH, column)) * puzzle->rows);
    return 1;
}

static const gr_genre forms[] = {
    {.cells = GR_CELLS_NUMBERS, .edges = GR_EDGES_BORDERS, .link_names = "shikaku"},
    {.most = 4,
     .flags = GR_CLUES_ARE_WALLS,
     .symbols = "x",
     .link_names = "akari lightup",
     .link_code = GR_CODE_SMALL,
     .tatham_name = "lightup",
     .tatham_symbols = "B",
     .tatham_kind = "s4",
     .tatham_code = GR_CODE_SMALL},
    {.flags = GR_PARTED_MARKS,
     .highest = 9,
     .tatham_name = "filling",
     .tatham_code = GR_CODE_DIGITS},
    {.link_names = "hitori", .link_code = GR_CODE_FULL},
    {.cells = GR_CELLS_SYMBOLS,
     .symbols = "wb",
     .link_names = "mashu",
     .link_code = GR_CODE_SYMBOLS},
    {.cells = GR_CELLS_SYMBOLS,
     .outside = GR_OUTSIDE_TWO_RIMS,
     .symbols = "x",
     .link_names = "tents",
     .link_code = GR_CODE_GAPS},
    {.cells = GR_CELLS_ARROWS, .symbols = "?", .link_names = "yajilin", .link_flags = "b"},
    {.cells = GR_CELLS_SUMS, .most = 45, .highest = 9, .link_names = "kakuro"},
    {.cells = GR_CELLS_ROOM_NUMBERS, .flags = GR_ROOMS, .link_names = "heyawake"},
    {.cells = GR_CELLS_NOTHING, .outside = GR_OUTSIDE_LISTS, .link_names = "nonogram"},
    {.flags = GR_SQUARE, .outside = GR_OUTSIDE_FOUR_RIMS, .link_names = "skyscrapers"},
    {.flags = GR_ROOMS,
     .cells = GR_CELLS_NOTHING,
     .outside = GR_OUTSIDE_TWO_RIMS,
     .room = "pen",
     .number = "dots",
     .letters = "-o",
     .looks = GR_LOOKS({.words = "stay bare", .shade = GR_GREY},
                       {.words = "hold a dot", .shape = GR_SHAPE_CIRCLE, .fill = GR_BLACK}),
     .rules = rules,
     .prepare = prepare,
     .read = read_puzzle,
     .solve = solve,
     .print = print,
     .lay_out = lay_out,
     .draft = draft,
     .derive = derive,
     .change = change},
};

static gr_genre genre;

__attribute__((constructor)) static void choose_form(void)
{
    const char *form = getenv("FORM");
    genre = forms[form ? strtoul(form, NULL, 10) : 0];
    genre.size = sizeof genre;
    genre.rules = genre.rules ? genre.rules : anything;
}

const gr_plugin gridrun_plugin = {
    GR_RULES_SLOTS,
    .name = "forms",
    .extensions = (const gr_extension[]){{GR_GENRE_ID, &genre}, {0}},
};
