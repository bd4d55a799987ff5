/* Frozen with ABI 1.1: a whole genre that gridrun does not ship, with generating and a picture.
 * In Kurodoko, a number counts the white cells that can be seen from it, its own included. */
#include "gridrun/ext/rules.h"

enum {
    WHITE,
    SHADED
};

static void rules(gr_model *model)
{
    gr_apart(model, SHADED);
    gr_all_connected(model, WHITE);
    for (gr_clue clue = {0}; gr_next_clue(model, &clue);) {
        gr_list all_seen = gr_new_list(model, model->puzzle->rows + model->puzzle->columns);
        for (int32_t way = GR_NORTH; way <= GR_WEST; way++) {
            const gr_list white = gr_are(model, gr_ray(model, clue.cell, way), WHITE);
            /* A cell is seen just when it is white and the one before it is seen. */
            for (int32_t i = 0, before = GR_TRUE; i < white.count; i++) {
                const int32_t seen = gr_boolean(model);
                gr_clause(model, GR_LIST(-seen, before));
                gr_clause(model, GR_LIST(-seen, white.items[i]));
                gr_clause(model, GR_LIST(seen, -before, -white.items[i]));
                gr_add(&all_seen, before = seen);
            }
        }
        gr_clause(model, GR_LIST(gr_is(model, clue.cell, WHITE)));
        gr_count(model, all_seen, clue.value - 1, clue.value - 1);
    }
}

static int32_t derive(gr_puzzle *puzzle, gr_random *random)
{
    (void)random;
    for (int32_t cell = 0; cell < puzzle->cells; cell++) {
        int32_t seen = 1;
        for (int32_t way = GR_NORTH; way <= GR_WEST; way++) {
            for (int32_t next = gr_beside(puzzle, cell, way);
                 next != GR_NOWHERE && gr_mark(puzzle, next) == WHITE;
                 next = gr_beside(puzzle, next, way))
                seen++;
        }
        puzzle->clues[cell] = gr_mark(puzzle, cell) == WHITE ? seen : GR_EMPTY;
    }
    return 1;
}

/* The host's picture, with a ring round each number. */
static void draw(gr_task *task, const gr_canvas *canvas, const gr_board *board,
                 const gr_puzzle *puzzle, const int32_t *answer)
{
    gr_rules_of(task)->draw(task, canvas, board, puzzle, answer);
    for (int32_t cell = 0; cell < puzzle->cells; cell++) {
        const int32_t row = cell / puzzle->columns, column = cell % puzzle->columns;
        const gr_point centre = {row + 0.5, column + 0.5};
        if (gr_clue_in(puzzle, cell) != GR_EMPTY)
            gr_draw_shape(task, canvas, (gr_shape){.kind = GR_SHAPE_CIRCLE}, &centre, 1);
    }
}

static const gr_genre genre = {
    .size = sizeof genre,
    .flags = GR_CLUES_ARE_OPTIONAL | GR_SYMMETRIC,
    .title = "Kurodoko",
    .how_to = "Shade cells so that each number counts the white cells in sight of it, its own "
              "included. Shaded cells share no side, and the white ones are connected.",
    .least = 1,
    .letters = "-x",
    .rules = rules,
    .link_names = "kurodoko",
    .tatham_name = "range",
    .draw = draw,
    .derive = derive,
    .density = 30,
    .default_side = 7,
};

const gr_plugin gridrun_plugin = {
    GR_GENRE(genre),
    .name = "kurodoko",
    .version = "1.1",
    .summary = "Shade cells to cut each number's view short",
    .sample_input = "3 3\n- 2 -\n- - -\n5 - -\n",
    .sample_output = "- - x\n- x -\n- - -\n",
};
