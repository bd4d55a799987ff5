/* The reading stage: cuts the host's text into batches. read/ knows the formats.
 *
 * Clean lines become a batch where they lie. All else is read an item at a time: JSON and Tatham's
 * save files through the host, XML through GLib, and the rest by read/reader.c. Rules
 * gather in a draft until their puzzle comes.
 */
#include "modes/mode.h"
#include "modes/pieces.h"
#include "read/json.h"
#include "read/solo.h"
#include "variants/read/fpuzzles.h"
#include "variants/read/keys.h"
#include "variants/read/typed.h"

enum {
    /* Fewer clean lines are gathered with what follows them, to keep the search's lanes full. */
    FEWEST_LINES_IN_PLACE = 64,
    /* An item is judged on this much text, as if the input ended there. */
    MOST_BYTES_AHEAD = 1 << 20,
    /* How many puzzles follow in JSON cannot be told from the text at hand. */
    MOST_IN_JSON_BATCH = 1024
};

/* Where a task stands in the input. */
struct input {
    gr_task *task;
    State *state;
    const gr_json *json;
    gr_text text;            /* what is unread and at hand; the host's reader may lag behind */
    bool is_in_json;         /* the latest item came from there */
    bool has_plain_brackets; /* an item has started with `[` and was no JSON */
    bool has_typed_rules;
    struct draft draft;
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

/* ---- The first item of a task, which may wait for text and have a message ---- */

/* Moves a text to the task's memory, with `tail` after it. */
static void keep_text(gr_task *task, gr_text *text, const char *tail)
{
    char *copy = text->length ? gr_alloc_raw(task, text->length + strlen(tail) + 1, 1) : NULL;
    if (!copy)
        return;
    memcpy((char *)memcpy(copy, text->bytes, text->length) + text->length, tail, strlen(tail) + 1);
    *text = (gr_text){copy, text->length + strlen(tail)};
}

static void read_json_value(struct input *input, const gr_json_value *value, struct reader *reader,
                            struct item *item)
{
    if (!fpuzzles_is_puzzle(value))
        keys_read_around(&input->draft, value);
    json_read(value, draft_box(&input->draft, reader->box), item);
    if (item->kind == ITEM_FPUZZLES && value->type == GR_JSON_OBJECT)
        fpuzzles_read(&input->draft, value, reader->wants_progress, item);
    else if (item->kind == ITEM_FPUZZLES)
        fpuzzles_read_link(&input->draft, value->text, reader->wants_progress, item);
    keep_text(input->task, &item->id, "");
    keep_text(input->task, &item->game_id.before, "");
    keep_text(input->task, &item->game_id.after, "");
    reader_note(reader, item);
}

/* The host reports a bad one itself, which still counts as a case. */
static void read_tatham(const struct input *input, struct item *item)
{
    const gr_tatham *tatham = gr_host_extension(input->task, GR_TATHAM_ID);
    const gr_tatham_game *game = tatham->read(input->task, SOLO_NAME);
    if (!game) {
        item_fail(item, item->start, "this is no game of Solo");
    } else if (solo_read(game, item)) {
        item->game_id.before = game->parameters;
        keep_text(input->task, &item->game_id.before, ":");
    }
    reader_note(&input->state->reader, item);
}

static void take_xml(State *state)
{
    const enum opensudoku_state after = opensudoku_take(state->xml);
    state->has_broken_xml = after == OPENSUDOKU_BROKEN;
    if (after != OPENSUDOKU_OPEN) {
        opensudoku_free(state->xml);
        state->xml = NULL;
    }
}

static void read_xml(struct input *input, struct item *item)
{
    State *state = input->state;
    if (!state->xml)
        state->xml = opensudoku_new(state->reader.box);
    *item = *opensudoku_peek(state->xml, input->text);
    take_xml(state);
    state->reader.has_text = true;
    reader_note(&state->reader, item);
    gr_advance(input->task, item->end);
}

/* Waits for as much more text as the item takes. */
static void read_plain(struct input *input, struct item *item)
{
    gr_task *task = input->task;
    struct reader *reader = &input->state->reader;
    struct source source = {.text = input->text};
    struct reader after;
    reader->box = draft_box(&input->draft, input->state->box);
    for (reader_next(reader, source, item, &after); item->kind == ITEM_UNFINISHED;
         reader_next(reader, source, item, &after)) {
        const gr_text more = gr_peek(task, source.text.length + 1);
        if (task->status != GR_OK)
            return;
        source.is_all = more.length <= source.text.length || more.length > MOST_BYTES_AHEAD;
        source.text = more;
    }
    if (item->end == gr_text_end(source.text) && gr_lacks_last_newline(task))
        reader_check_last_line(reader, source.text, item);
    *reader = after;
    reader->box = input->state->box;
    if (item->kind == ITEM_TATHAM) {
        read_tatham(input, item);
        return;
    }
    const gr_text line = gr_text_trim(gr_text_between(item->start, item->end));
    if (item->kind == ITEM_RULE) {
        typed_read(&input->draft, line, line.bytes);
        input->has_typed_rules = true;
        item->kind = ITEM_NOTHING;
    } else if (item->kind == ITEM_FPUZZLES) {
        fpuzzles_read_link(&input->draft, line, reader->wants_progress, item);
        reader_note(reader, item);
    }
    gr_advance(task, item->end);
}

static gr_status end_input(const struct input *input)
{
    struct item item;
    if (!draft_is_empty(&input->draft))
        gr_warn(input->task, input->draft.first ? input->draft.first->at : input->draft.fault_at,
                "this rule is not used; a rule stands above its puzzle");
    if (reader_check_end(&input->state->reader, &item))
        return GR_END;
    return gr_error(input->task, input->text.bytes, "%s", item.message);
}

/* ---- The further items of a batch, which must be at hand and have no message ---- */

/* Whether a puzzle can share a task with others. */
static bool fits_batch(const gr_task *task, const struct item *item)
{
    return rules_are_classic(&item->rules) &&
           !(item->has_entries && state_of(task)->mode->uses_progress);
}

/* Whether the text may start a format that only a task's first item can start. */
static bool may_declare_format(const struct input *input)
{
    gr_text text = input->text;
    if (is_digit_or_dot(*text.bytes))
        return false;
    gr_take_any(&text, " \t");
    return gr_take(&text, '{') || (gr_take(&text, '[') && !input->has_plain_brackets) ||
           opensudoku_starts_here(input->text);
}

/* Reads the next item but leaves it untaken. False if there is none at hand. */
static bool peek_item(struct input *input, struct item *item, struct reader *after)
{
    State *state = input->state;
    *after = state->reader;
    if (input->is_in_json) {
        const gr_json_value *value = input->json->peek(input->task, json_is_puzzle);
        if (!value || fpuzzles_is_puzzle(value) || fpuzzles_find_packed(value->text).length ||
            keys_read_around(NULL, value))
            return false;
        read_json_value(input, value, after, item);
        return true;
    }
    if (!input->text.length || (!state->xml && may_declare_format(input)))
        return false;
    if (state->xml) {
        *item = *opensudoku_peek(state->xml, input->text);
        reader_note(after, item);
        return true;
    }
    reader_next(&state->reader, (struct source){.text = input->text}, item, after);
    /* The last line may need a warning. */
    return item->end < gr_text_end(input->text) || !gr_lacks_last_newline(input->task);
}

/* Takes items up to the next puzzle, if that is a classic one in this layout with no message. */
static bool take_classic(struct input *input, bool is_grid, struct item *item)
{
    do {
        struct reader after;
        if (!peek_item(input, item, &after) || item->message[0] ||
            (item->kind != ITEM_NOTHING &&
             (item->kind != ITEM_PUZZLE || !fits_batch(input->task, item) ||
              item->notation.is_grid != is_grid)))
            return false;
        input->state->reader = after;
        if (input->is_in_json)
            return input->json->next(input->task, json_is_puzzle);
        if (input->state->xml)
            take_xml(input->state);
        input->text = gr_text_from(input->text, item->end);
    } while (item->kind == ITEM_NOTHING);
    return true;
}

/* ---- Tasks ---- */

static void gather_classics(struct input *input, struct item *item)
{
    gr_task *task = input->task;
    input->text = gr_peek(task, 0);
    input->state->follows_rules = false;
    uint64_t room = input->is_in_json ? MOST_IN_JSON_BATCH : 1 + input->text.length / CLASSIC_CELLS;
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
    } while (count < room && take_classic(input, notation.is_grid, item));
    if (!input->is_in_json)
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

/* Typed rules hold for one puzzle, which a list of puzzles below them might not expect. */
static void apply_rules(struct input *input, struct item *item)
{
    const bool has_rules = item->kind == ITEM_PUZZLE && !draft_is_empty(&input->draft);
    if (item->kind == ITEM_PUZZLE && !has_rules && input->state->follows_rules)
        gr_warn(input->task, item->start,
                "the rules above hold for one puzzle only, and not for this one");
    input->state->follows_rules = has_rules && input->has_typed_rules;
    if (has_rules)
        draft_finish(&input->draft, item);
}

gr_status parse(gr_task *task)
{
    if (task->piece)
        return pieces_continue(task);
    State *state = task->state;
    struct input input = {.task = task,
                          .state = state,
                          .json = gr_host_extension(task, GR_JSON_ID),
                          .draft.task = task};
    struct item item;
    state->reader.wants_progress = state->mode->uses_progress;
    do {
        const gr_json_value *value = state->xml ? NULL : input.json->next(task, json_is_puzzle);
        input.is_in_json = value;
        if (value) {
            read_json_value(&input, value, &state->reader, &item);
        } else {
            input.text = gr_peek(task, 1);
            if (task->status != GR_OK) {
                reader_note(&state->reader, &(struct item){.kind = ITEM_MISTAKE});
                return task->status;
            }
            input.has_plain_brackets |= gr_next_character(input.text) == '[';
            if (state->xml || opensudoku_starts_here(input.text))
                read_xml(&input, &item);
            else if (!input.text.length)
                return end_input(&input);
            else if (draft_is_empty(&input.draft) && !state->follows_rules &&
                     take_clean_lines(task, input.text))
                return task->status;
            else
                read_plain(&input, &item);
        }
        if (task->status != GR_OK)
            return task->status;
        apply_rules(&input, &item);
        if (item.kind == ITEM_MISTAKE)
            return gr_error(task, item.message_at, "%s", item.message);
        if (item.message[0])
            gr_warn(task, item.message_at, "%s", item.message);
    } while (item.kind == ITEM_NOTHING);

    item.rules.diagonal |= state->diagonal;
    if (fits_batch(task, &item))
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

int32_t recognise(gr_text bytes, gr_text text)
{
    if (gr_text_find(bytes, "<opensudoku") || gr_text_find(text, "<game data"))
        return true;
    /* The host drops what it takes for titles, and a puzzle with an id may look like one. */
    const gr_text views[] = {text, bytes};
    for (size_t view = 0; view < sizeof views / sizeof *views; view++) {
        struct reader reader = {0};
        struct item item;
        for (gr_text rest = views[view]; rest.length; rest = gr_text_from(rest, item.end)) {
            reader_next(&reader, (struct source){.text = rest, .is_all = true}, &item, &reader);
            if (item.kind == ITEM_PUZZLE || item.kind == ITEM_FPUZZLES ||
                (item.kind == ITEM_RULE &&
                 gr_text_find(gr_text_between(item.start, item.end), " r")))
                return true;
            if (item.kind == ITEM_MISTAKE && reader.has_count && item.rules.side == CLASSIC_SIDE)
                return true;
            if (item.kind != ITEM_NOTHING && item.kind != ITEM_RULE)
                break;
        }
    }
    return false;
}
