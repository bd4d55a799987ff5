/* Taking a batch apart. A plugin that makes batches offers this, and keeps their speed under
 * --keep-going with --timeout. Without it, or without GR_PARALLEL, `most` is 1 in such a run, since
 * a slow case would take the rest of its batch with it. Since 1.1. */
#ifndef GRIDRUN_EXT_SPLIT_H
#define GRIDRUN_EXT_SPLIT_H

#include "../plugin.h"

#define GR_SPLIT_ID "gridrun.split/1"

typedef struct gr_split {
    uint64_t size;
    /* After a batch's solve has timed out, each case is solved again as a batch of one. This fills
     * that task's zeroed `data` with case `index` of the batch's `data`, which stays alive. */
    void (*split)(gr_task *task, const void *data, uint64_t index);
} gr_split;

#endif
