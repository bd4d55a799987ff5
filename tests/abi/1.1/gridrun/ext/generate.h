/* Runs that read no input. A plugin offers this, and `plan` then takes the place of parse.
 *
 * `--generate N` asks for the cases numbered 1 to N: solve makes them, and print writes them as
 * input (gr_run.generate is N). An option of type GR_OPTION_TRIALS asks for N trials that add up to
 * one answer: the host makes their tasks the pieces of one case, for merge to sum.
 *
 * Draw the randomness of case or trial k from gr_random_stream(run->seed, k) alone, and the result
 * will not depend on threads or shards.
 */
#ifndef GRIDRUN_EXT_GENERATE_H
#define GRIDRUN_EXT_GENERATE_H

#include "../plugin.h"
#include "../random.h"

#define GR_GENERATE_ID "gridrun.generate/1"

/* Since 1.1. A type of option: a list such as `easy,hard` of the up to 15 words in `argument`,
 * which reads "easy|medium|hard". `--generate N` then asks for N cases for each listed word in
 * turn, and numbers them all from 1. A plugin has at most one such option. A host of 1.0 takes it
 * for text, and gr_series_choice then gives -1 although it is `given`. */
enum {
    GR_OPTION_SERIES = 7
};

/* The index in `argument` of the word that case `number` is made for, or -1 if the option has no
 * value. `integer` holds each listed word's index plus 1 in four bits, the first word lowest. */
static inline int gr_series_choice(const gr_task *task, const gr_value *series, uint64_t number)
{
    const uint64_t place = task->run->generate ? (number - 1) / task->run->generate : 0;
    return (int)((uint64_t)series->integer >> (4 * place) & 15) - 1;
}

typedef struct gr_generate {
    uint64_t size;
    /* Sets up a task for the cases or trials from number `first` on, and returns how many it takes:
     * from 1 to `most`, or 0 after reporting an error. The host sets `count`, `cases` and `more`.
     * It is called on parse's terms, so leave the work to solve. */
    uint64_t (*plan)(gr_task *task, uint64_t first);
} gr_generate;

#endif
