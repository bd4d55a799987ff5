/* Takes items from the host's input, in whichever format comes next. */
#ifndef SUDOKU_READ_INPUT_H
#define SUDOKU_READ_INPUT_H

#include "../state.h"
#include "../variants/read/draft.h"

#include <gridrun/ext/json.h>

/* Where a task stands in the input. What outlasts a task is in the State. */
struct input {
    gr_task *task;
    State *state;
    const gr_json *json;
    const gr_json_value *value; /* what input_find found in JSON, or NULL */
    gr_text text;               /* what is unread and at hand; the host's reader may lag behind */
    bool has_plain_brackets;    /* an item has started with `[` and was no JSON */
    bool has_typed_rules;
    struct draft draft; /* the rules that wait for their puzzle */
};

struct input input_start(gr_task *task);

/* Waits for the next item. GR_END if there is none. */
gr_status input_find(struct input *input);

/* Whether that item is in `text`, in no declared format, and has nothing to do with rules. */
bool input_is_plain(const struct input *input);

/* Reads that item, as a puzzle with its rules or as ITEM_NOTHING, and reports its message. */
gr_status input_read(struct input *input, struct item *item);

/* Whether a puzzle can share a task with others. */
bool input_fits_batch(const gr_task *task, const struct item *item);

/* Reads on to the next puzzle, if it is at hand, fits a batch, has this layout and needs no
 * message. It moves `text`, but not the host's reader. */
bool input_read_classic(struct input *input, bool is_grid, struct item *item);

#endif
