/* The reading stage: cuts the host's text into batches. read/ knows the formats. */
#include "modes/mode.h"

enum {
    /* Fewer clean lines are gathered with what follows them, to keep the search's lanes full. */
    FEWEST_LINES_IN_PLACE = 64,
    /* An item is judged on this much text, as if the input ended there. */
    MOST_BYTES_AHEAD = 1 << 20
};

static uint64_t batch_limit(const gr_task *task)
{
    const uint64_t limit = state_of(task)->mode->batch_size;
    return limit < task->most ? limit : task->most;
}

/* Makes a run of clean lines the batch, with no copy. False if there is no such run. */
static bool take_clean_lines(gr_task *task, gr_text text)
{
    State *state = task->state;
    uint64_t most = batch_limit(task);
    if (most > reader_room(&state->reader))
        most = reader_room(&state->reader);
    if (most == 0 || state->diagonal)
        return false;
    const uint64_t length =
        text.length < most * CLASSIC_STRIDE ? text.length : most * CLASSIC_STRIDE;
    const uint64_t count = sudoku_search_clean_lines(task->run->simd, text.bytes, length);
    if (count < FEWEST_LINES_IN_PLACE && count * CLASSIC_STRIDE < length)
        return false;
    work_start(task, rules_classic, (struct notation){0});
    gr_case *cases = gr_batch(task, count);
    for (uint64_t index = 0; cases && index < count; index++)
        cases[index].at = text.bytes + index * CLASSIC_STRIDE;
    ((Work *)task->data)->puzzles = (const uint8_t *)text.bytes;
    reader_note_lines(&state->reader, count);
    gr_advance(task, text.bytes + count * CLASSIC_STRIDE);
    return true;
}

/* Whether a puzzle can share a task with others. */
static bool fits_batch(const gr_task *task, const struct item *item)
{
    return rules_are_classic(&item->rules) &&
           !(item->has_entries && state_of(task)->mode->uses_progress);
}

/* Reads on from a classic puzzle while more of its kind are at hand, and none has a message. */
static void gather_classics(gr_task *task, struct item *item, gr_text text)
{
    struct reader *reader = &((State *)task->state)->reader;
    uint64_t room = 1 + (uint64_t)(text_end(text) - item->end) / CLASSIC_CELLS;
    if (room > batch_limit(task))
        room = batch_limit(task);
    uint8_t *puzzles = gr_alloc_raw(task, room, CLASSIC_STRIDE);
    gr_text *ids = gr_alloc_raw(task, room, sizeof *ids);
    const char **starts = gr_alloc_raw(task, room, sizeof *starts);
    if (!puzzles || !ids || !starts)
        return;

    const struct rules rules = item->rules;
    const struct notation notation = item->notation;
    uint64_t count = 0;
    struct reader after = *reader;
    do {
        if (item->kind == ITEM_PUZZLE) {
            memcpy(puzzles + count * CLASSIC_STRIDE, item->grid, CLASSIC_CELLS);
            ids[count] = item->id;
            starts[count++] = item->start;
        }
        *reader = after;
        text = text_between(item->end, text_end(text));
        if (count == room || text.length == 0)
            break;
        reader_next(reader, (struct source){.text = text}, item, &after);
    } while (!item->message[0] &&
             (item->kind == ITEM_NOTHING || (item->kind == ITEM_PUZZLE && fits_batch(task, item) &&
                                             item->notation.is_grid == notation.is_grid)));
    gr_advance(task, text.bytes);

    work_start(task, rules, notation);
    gr_case *cases = gr_batch(task, count);
    for (uint64_t index = 0; cases && index < count; index++)
        cases[index].at = starts[index];
    Work *work = task->data;
    work->puzzles = puzzles;
    work->ids = ids;
}

static void take_single(gr_task *task, const struct item *item)
{
    struct item *kept = gr_alloc_raw(task, 1, sizeof *kept);
    work_start(task, item->rules, item->notation);
    gr_case *cases = gr_batch(task, 1);
    if (!kept || !cases)
        return;
    *kept = *item;
    Work *work = task->data;
    work->rules.regions = item->rules.regions ? kept->regions : NULL;
    work->rules.cages = item->rules.cages ? &kept->cages : NULL;
    work->rules.candidates = item->rules.candidates ? kept->candidates : NULL;
    work->entries = item->has_entries ? kept->entries : NULL;
    work->game_id = item->game_id;
    work->ids = &kept->id;
    work->puzzles = kept->grid;
    cases->at = item->start;
}

/* Reads the item at the start of `*text`, waiting for as much more text as it takes. */
static void read_whole_item(gr_task *task, gr_text *text, struct item *item)
{
    struct reader *reader = &((State *)task->state)->reader;
    struct source source = {.text = *text};
    struct reader after;
    for (;;) {
        reader_next(reader, source, item, &after);
        if (item->kind != ITEM_UNFINISHED)
            break;
        const gr_text more = gr_peek(task, source.text.length + 1);
        if (task->status != GR_OK)
            return;
        source.is_all = more.length <= source.text.length || more.length > MOST_BYTES_AHEAD;
        source.text = more;
    }
    *reader = after;
    *text = source.text;
}

static gr_status end_input(gr_task *task, const char *end)
{
    struct item item;
    if (reader_check_end(&((State *)task->state)->reader, &item))
        return GR_END;
    return gr_error(task, end, "%s", item.message);
}

gr_status parse_batch(gr_task *task)
{
    struct item item;
    gr_text text;
    do {
        text = gr_peek(task, 1);
        if (task->status == GR_ERROR)
            return GR_ERROR;
        if (text.length == 0)
            return end_input(task, text.bytes);
        if (take_clean_lines(task, text))
            return task->status;
        read_whole_item(task, &text, &item);
        if (task->status != GR_OK)
            return task->status;
        gr_advance(task, item.end);
        if (item.kind == ITEM_MISTAKE)
            return gr_error(task, item.message_at, "%s", item.message);
        if (item.message[0])
            gr_warn(task, item.message_at, "%s", item.message);
    } while (item.kind == ITEM_NOTHING);

    item.rules.diagonal |= state_of(task)->diagonal;
    if (fits_batch(task, &item))
        gather_classics(task, &item, text);
    else
        take_single(task, &item);
    return task->status;
}

/* parse_batch has already moved past the bad case. */
gr_status parse_recover(gr_task *task)
{
    (void)task;
    return GR_OK;
}

int32_t parse_recognise(gr_text bytes, gr_text text)
{
    /* The host drops what it takes for titles, and a puzzle with an id may look like one. */
    const gr_text views[] = {text, bytes};
    for (size_t view = 0; view < sizeof views / sizeof *views; view++) {
        struct reader reader = {0};
        struct item item;
        for (gr_text rest = views[view]; rest.length;
             rest = text_between(item.end, text_end(rest))) {
            reader_next(&reader, (struct source){.text = rest, .is_all = true}, &item, &reader);
            if (item.kind == ITEM_PUZZLE)
                return true;
            if (item.kind == ITEM_MISTAKE && item.rules.side)
                return reader.has_count && item.rules.side == CLASSIC_SIDE;
            if (item.kind == ITEM_MISTAKE)
                return false;
        }
    }
    return false;
}
