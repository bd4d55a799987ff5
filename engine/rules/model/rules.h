/* The slots of gr_model_host, as ext/model.h describes them, by the file that has each. */
#ifndef ENGINE_RULES_MODEL_RULES_H
#define ENGINE_RULES_MODEL_RULES_H

#include "model.h"

/* clues.c */
int32_t clues_next(gr_model *shared, int32_t kind, gr_clue *clue);
void clues_begin_own(gr_model *shared, const char *name, gr_list cells);
int32_t clues_given(gr_model *shared, int32_t cell);
Literal clues_literal_of_cell(Model *model, int32_t cell);

/* count.c */
void rule_count(gr_model *shared, gr_list literals, int32_t least, int32_t most);
void rule_all_different(gr_model *shared, gr_list variables);
/* Whatever clue or condition is being stated. */
void rule_exactly_one(Solver *solver, Literal *literals, int32_t count);

/* filter.c */
void rule_filter(gr_model *shared, gr_list variables, gr_filter_fn narrow, gr_list numbers);
/* For a filter of the host's, whose numbers are in the workspace. An idempotent one finds nothing
 * more when it is run again. */
Rule *filter_add(Model *model, gr_list variables, gr_filter_fn narrow, const int32_t *numbers,
                 bool idempotent);

/* sums.c */
void rule_sum(gr_model *shared, gr_list variables, const int32_t *weights, int32_t least,
              int32_t most);
void rule_different_sum(gr_model *shared, gr_list variables, int32_t sum);

/* table.c */
void rule_table(gr_model *shared, gr_list variables, gr_list rows);
void rule_automaton(gr_model *shared, gr_list variables, gr_automaton_fn next, gr_list numbers);

/* runs.c */
void rule_runs(gr_model *shared, gr_list variables, gr_list lengths);
/* At level 0: replaces those filters by clauses on where each run starts. They take longer to
 * build, but what a search learns about starts is worth far more than what it learns about cells.
 */
void runs_encode(Model *model);

/* Each in the file of its name. */
void rule_connected(gr_model *shared, gr_list cells, gr_list literals);
void rule_regions(gr_model *shared, gr_list literals, int32_t size);
void rule_islands(gr_model *shared, gr_list literals, const int32_t *sizes);
void rule_loop(gr_model *shared);

#endif
