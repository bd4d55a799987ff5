/* The reading stage: cuts the input into tasks. Clean lines become a batch where they lie, other
 * classic puzzles are gathered into one, and any other sudoku is a task of its own. read/ knows the
 * formats. */
#include "modes/mode.h"
#include "modes/pieces.h"
#include "read/input.h"

enum {
    /* Fewer clean lines are gathered with what follows them, to keep the search's lanes full. */
    FEWEST_LINES_IN_PLACE = 64,
    /* How many puzzles follow in JSON cannot be told from the text at hand. */
    MOST_IN_JSON_BATCH = 1024
};

static uint64_t batch_limit(const gr_task *task)
{
    const uint64_t limit = state_of(task)->mode->batch_size;
    return limit < task->most ? limit : task->most;
}

/* Makes the task a batch of classic puzzles, or the first piece of a lone one. */
static gr_case *make_cases(gr_task *task, const uint8_t *puzzles, uint64_t count)
{
    work_of(task)->puzzles = puzzles;
    return count == 1 && pieces_start(task, puzzles) ? task->cases : gr_batch(task, count);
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
    gr_case *cases = make_cases(task, (const uint8_t *)text.bytes, count);
    for (uint64_t index = 0; cases && index < count; index++)
        cases[index].at = text.bytes + index * CLASSIC_STRIDE;
    reader_note_lines(&state->reader, count);
    gr_advance(task, text.bytes + count * CLASSIC_STRIDE);
    return true;
}

static void gather_classics(struct input *input, struct item *item)
{
    gr_task *task = input->task;
    input->text = gr_peek(task, 0);
    input->state->follows_rules = false;
    uint64_t room = input->value ? MOST_IN_JSON_BATCH : 1 + input->text.length / CLASSIC_CELLS;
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
    do {
        memcpy(puzzles + count * CLASSIC_STRIDE, item->grid, CLASSIC_CELLS);
        ids[count] = item->id;
        starts[count++] = item->start;
    } while (count < room && input_read_classic(input, notation.is_grid, item));
    if (!input->value)
        gr_advance(task, input->text.bytes);

    work_start(task, rules, notation);
    gr_case *cases = make_cases(task, puzzles, count);
    for (uint64_t index = 0; cases && index < count; index++)
        cases[index].at = starts[index];
    work_of(task)->ids = ids;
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

gr_status parse(gr_task *task)
{
    if (task->piece)
        return pieces_continue(task);
    struct input input = input_start(task);
    struct item item;
    do {
        gr_status status = input_find(&input);
        if (status != GR_OK)
            return status;
        if (input_is_plain(&input) && take_clean_lines(task, input.text))
            return task->status;
        status = input_read(&input, &item);
        if (status != GR_OK)
            return status;
    } while (item.kind == ITEM_NOTHING);

    item.rules.diagonal |= state_of(task)->diagonal;
    if (input_fits_batch(task, &item))
        gather_classics(&input, &item);
    else
        take_single(task, &item);
    work_of(task)->has_drafted_rules = input.draft.count > 0;
    return task->status;
}

/* parse has already moved past the bad case. */
gr_status recover(gr_task *task)
{
    return state_of(task)->has_broken_xml ? GR_END : GR_OK;
}

void finish(gr_task *task)
{
    if (state_of(task)->xml)
        opensudoku_free(state_of(task)->xml);
    pieces_free(state_of(task)->pieces);
}
