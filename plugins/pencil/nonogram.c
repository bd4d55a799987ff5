/* Nonogram: the numbers beside a line are the lengths of its runs of filled cells. */
#include <gridrun/ext/rules.h>

static void rules(gr_model *model)
{
    for (gr_clue clue = {0}; gr_next_outside(model, &clue);)
        gr_runs(model, clue.cells, clue.numbers);
}

static const gr_genre genre = {
    .size = sizeof genre,
    .letters = "-x",
    .rules = rules,
};
