/* JSON and Tatham's save files are read through the host, XML through GLib, and the rest by
 * reader.c. */
#include "input.h"

#include "../modes/mode.h"
#include "../variants/read/around.h"
#include "../variants/read/fpuzzles.h"
#include "../variants/read/typed.h"
#include "json.h"
#include "solo.h"

enum {
    MOST_BYTES_AHEAD =
        1 << 20 /* an item is judged on this much text, as if the input ended there */
};

struct input input_start(gr_task *task)
{
    State *state = task->state;
    state->reader.wants_progress = state->mode->uses_progress;
    return (struct input){.task = task,
                          .state = state,
                          .json = gr_host_extension(task, GR_JSON_ID),
                          .draft.task = task};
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
    json_read(value, draft_box(&input->draft, reader->box), item);
    if (reader->wants_progress)
        json_read_progress(value, item);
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

static bool is_in_xml(const struct input *input)
{
    return input->state->xml || opensudoku_starts_here(input->text);
}

gr_status input_find(struct input *input)
{
    gr_task *task = input->task;
    input->value = input->state->xml ? NULL : input->json->next(task, json_is_puzzle);
    if (input->value)
        return task->status;
    input->text = gr_peek(task, 1);
    if (task->status != GR_OK) {
        /* Broken JSON still counts as a case. */
        reader_note(&input->state->reader, &(struct item){.kind = ITEM_MISTAKE});
        return task->status;
    }
    input->has_plain_brackets |= gr_next_character(input->text) == '[';
    return input->text.length || is_in_xml(input) ? GR_OK : end_input(input);
}

bool input_is_plain(const struct input *input)
{
    return !input->value && !is_in_xml(input) && draft_is_empty(&input->draft) &&
           !input->state->follows_rules;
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

gr_status input_read(struct input *input, struct item *item)
{
    gr_task *task = input->task;
    if (input->value) {
        around_read(&input->draft, input->value);
        read_json_value(input, input->value, &input->state->reader, item);
    } else if (is_in_xml(input)) {
        read_xml(input, item);
    } else {
        read_plain(input, item);
    }
    if (task->status != GR_OK)
        return task->status;
    apply_rules(input, item);
    if (item->kind == ITEM_MISTAKE)
        return gr_error(task, item->message_at, "%s", item->message);
    if (item->message[0])
        gr_warn(task, item->message_at, "%s", item->message);
    return GR_OK;
}

/* ---- The further items of a batch, which must be at hand and have no message ---- */

bool input_fits_batch(const gr_task *task, const struct item *item)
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
    if (input->value) {
        const gr_json_value *value = input->json->peek(input->task, json_is_puzzle);
        if (!value || fpuzzles_is_puzzle(value) || fpuzzles_find_packed(value->text).length ||
            around_read(NULL, value))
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

bool input_read_classic(struct input *input, bool is_grid, struct item *item)
{
    do {
        struct reader after;
        if (!peek_item(input, item, &after) || item->message[0] ||
            (item->kind != ITEM_NOTHING &&
             (item->kind != ITEM_PUZZLE || !input_fits_batch(input->task, item) ||
              item->notation.is_grid != is_grid)))
            return false;
        input->state->reader = after;
        if (input->value)
            return input->json->next(input->task, json_is_puzzle);
        if (input->state->xml)
            take_xml(input->state);
        input->text = gr_text_from(input->text, item->end);
    } while (item->kind == ITEM_NOTHING);
    return true;
}
