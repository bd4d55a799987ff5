/* The service gridrun.reason/1: all that follows from a puzzle's rules. */
#ifndef ENGINE_RULES_REASON_REASON_H
#define ENGINE_RULES_REASON_REASON_H

#include <gridrun/ext/reason.h>
#include <gridrun/ext/rules.h>

extern const gr_reason reason_service;

/* As in ext/reason.h. */
gr_puzzle *reason_new_puzzle(gr_task *task, const gr_genre *genre, int32_t rows, int32_t columns);
gr_status reason_solve(gr_task *task, const gr_puzzle *puzzle, uint64_t limit, gr_solution_fn take,
                       void *context, uint64_t *count);
gr_status reason_forced(gr_task *task, const gr_puzzle *puzzle, int32_t *answer);
gr_status reason_rate(gr_task *task, const gr_puzzle *puzzle, int32_t *level);
gr_status reason_explain(gr_task *task, const gr_puzzle *puzzle, const int32_t *from, int32_t most,
                         const gr_step **steps, int32_t *count);
/* Gives a new puzzle its clues and its only answer, by the genre's slots for generating. Set its
 * `symmetry` and `number` first. GR_UNSOLVABLE if it gave up, which it does not report. */
gr_status reason_generate(gr_task *task, gr_puzzle *puzzle, int32_t level, gr_random *random);

#endif
