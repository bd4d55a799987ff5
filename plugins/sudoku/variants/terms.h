/* The terms in which kinds.c and totals.c state rules, on top of those of gridrun/ext/model.h. */
#ifndef SUDOKU_VARIANTS_TERMS_H
#define SUDOKU_VARIANTS_TERMS_H

#include "clue.h"

/* What hangs on the gr_puzzle. */
struct model_data {
    const struct rules *rules;
    int barred_cell, barred_digit; /* as in a general_query */
};

static inline const struct rules *rules_of(const gr_model *model)
{
    return ((const struct model_data *)model->puzzle->data)->rules;
}

static inline int side_of(const gr_model *model)
{
    return model->puzzle->rows;
}

static inline gr_list part_of(gr_list list, int start, int count)
{
    return (gr_list){list.items + start, count};
}

/* The cells of a box, or of a jigsaw's region, in row order. */
gr_list region_cells(gr_model *model, int region);

/* Whether two digits may stand together. `number` is passed through. */
typedef bool relation(int first, int second, int number);

/* The digits in two cells obey the relation. */
void relate(gr_model *model, int first, int second, relation *allows, int number);

/* The digits in the cells, each times its weight, add up to `total`. NULL makes each weight 1. It
 * deduces more than gr_sum, since it knows which cells share a row, a column or a box. */
void add_up(gr_model *model, gr_list cells, const int32_t *weights, int total);

/* The same for cells that another rule makes all different. */
void add_up_different(gr_model *model, gr_list cells, int total);

/* Two lists of cells have the same sum. */
void equal_sums(gr_model *model, gr_list left, gr_list right);

/* In totals.c: the sums that follow from the cages, since every row, column and box has one total.
 */
void state_totals(gr_model *model);
extern const char totals_name[]; /* of their clues */

#endif
