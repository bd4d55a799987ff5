/* A document is parsed whole, and the reader moves past it at once. Its cases are then handed out
 * one at a time, so the document outlives the task that read it, and belongs to the reader. */
#include "service.h"

#include "document.h"

#include "engine/host/job.h"
#include "engine/host/run.h"
#include "engine/host/scan.h"

enum {
    /* Up to this length, a document waits for one more line at a time, as a bot needs. */
    PROMPT_BYTES = 1 << 20
};

typedef struct Document {
    Arena arena;
    Block *block; /* holds its text */
    const char *end;
    bool starts_input; /* so that no bracket can be open around it */
    const gr_json_value *root;
    const gr_json_value *pending; /* the case that comes next, or NULL */
} Document;

typedef struct Loading {
    JsonParse parse;
    Task *task;
} Loading;

typedef enum Outcome {
    OUTCOME_NOTHING, /* no JSON comes next, or it failed */
    OUTCOME_SKIPPED, /* a document with no case was passed */
    OUTCOME_LOADED
} Outcome;

static void free_document(void *memory)
{
    Document *document = memory;
    g_clear_pointer(&document->block, block_unref);
    arena_clear(&document->arena);
    g_free(document);
}

static Document *document_of(Reader *reader)
{
    if (!reader->document) {
        reader->document = g_new0(Document, 1);
        reader->free_document = free_document;
    }
    return reader->document;
}

/* ---- Loading a document ---- */

/* Each extension copies the text, so a long one grows by half. */
static bool extend(JsonParse *parse)
{
    const uint64_t length = parse->text.length;
    parse->text = scan_peek(&((Loading *)parse)->task->shared,
                            length + (length < PROMPT_BYTES ? 1 : length / 2));
    return parse->text.length > length;
}

/* Under --keep-going the next line follows a broken line of JSON Lines. After a longer document,
 * only a brace in the first column is likely to start something sound. */
static const char *find_next_document(const JsonParse *parse, const char *fault)
{
    const char *end = gr_text_end(parse->text);
    const char *line = gr_text_end(gr_rest_of_line(parse->text.bytes)) + 1;
    if (fault < line && parse->length)
        return line;
    while (line < end && *line != '{')
        line = gr_text_end(gr_rest_of_line(line)) + 1;
    return line;
}

static void report_fault(Task *task, Reader *reader, const JsonParse *parse)
{
    if (!parse->fault) {
        task_fail(task, GRIDRUN_PLUGIN_FAILED, OUT_OF_MEMORY);
        return;
    }
    /* A line of JSON Lines that is cut short fails only somewhere in the lines below it. */
    const char *fault = parse->text.bytes + parse->length;
    const char *next = find_next_document(parse, fault);
    const bool is_cut_off = parse->is_cut_off || (parse->length && next <= fault);
    if (is_cut_off)
        fault = gr_text_end(gr_text_trim(gr_text_between(parse->text.bytes, next)));
    scan_note(task, parse->text.bytes);
    task_report(task, SEVERITY_ERROR, fault, "%s: %s",
                parse->length ? "this JSON is broken" : "this JSON is too large",
                is_cut_off ? "it is cut off" : parse->fault);
    reader->at = next;
    reader->is_between_cases = true;
}

/* Moves past a document, and past the end of its line if only a comma or the like follows. */
static void pass(Reader *reader, size_t length)
{
    gr_text rest = gr_text_between(reader->at + length, reader->end);
    gr_take_any(&rest, " \t,;");
    gr_take(&rest, '\n');
    reader->at = rest.bytes;
}

/* Parses what starts at the reader, if that is JSON. With `is_quiet`, it leaves alone whatever
 * would need more text or a message. */
static Outcome load(Task *task, Reader *reader, gr_json_test is_case, bool is_quiet)
{
    Loading loading = {{.text = gr_text_between(reader->at, reader->end)}, task};
    JsonParse *parse = &loading.parse;
    bool is_settled = true;
    JsonStart start = json_start(parse->text, &is_settled);
    while (!is_settled && !is_quiet && extend(parse))
        start = json_start(parse->text, &is_settled);
    if (start == JSON_NONE)
        return OUTCOME_NOTHING;

    Document *document = document_of(reader);
    g_autoptr(GError) error = NULL;
    arena_reset(&document->arena);
    parse->extend = is_quiet ? NULL : extend;
    const bool may_report = !is_quiet && start != JSON_PERHAPS;
    if (!json_parse(parse, &document->arena, &error) && may_report)
        task_fail(task, GRIDRUN_PLUGIN_FAILED, "%s", error->message);
    else if (!parse->root && (may_report || (!is_quiet && parse->is_cut_off)))
        report_fault(task, reader, parse);
    if (!parse->root)
        return OUTCOME_NOTHING;

    const gr_json_value *first = json_find_case(parse->root, NULL, is_case);
    if ((is_quiet && (!first || parse->repeats_key)) || (!first && start != JSON_OBJECTS))
        return OUTCOME_NOTHING;
    if (parse->repeats_key)
        task_report_text(task, SEVERITY_WARNING, reader->at,
                         "an object in this JSON repeats a key, and only its last value is read");
    if (!first)
        task_report(task, SEVERITY_WARNING, reader->at,
                    "this JSON was skipped, as it holds no case for %s",
                    task->run->plugin->table.name);
    g_clear_pointer(&document->block, block_unref);
    document->block = block_ref(reader->block);
    document->root = parse->root;
    document->starts_input = reader_position(reader) == 0;
    document->pending = first;
    reader->withheld = first ? parse->length : 0;
    document->end = reader->at + parse->length;
    pass(reader, parse->length);
    return first ? OUTCOME_LOADED : OUTCOME_SKIPPED;
}

/* ---- Handing out its cases ---- */

/* Why one of gridrun's own records cannot be read, or NULL. */
static const char *refusal_of(const Task *task, const gr_json_value *value, gr_json_test is_case)
{
    const gr_text plugin = json_record_plugin(value);
    if (plugin.length && !gr_text_equals(plugin, task->run->plugin->table.name))
        return "is another plugin's";
    return plugin.length && !is_case(value) ? "does not hold the whole puzzle" : NULL;
}

static const gr_json_value *next(gr_task *shared, gr_json_test is_case)
{
    Task *task = task_of(shared);
    Reader *reader = task->run->strict ? NULL : scan_reader(task);
    if (!reader)
        return NULL;
    /* Indentation can be data in the plain form, so it stays unread unless JSON follows. */
    while (!reader->withheld) {
        const gr_text content = scan_peek_content(reader);
        Document *last = reader->document;
        if (last && last->starts_input && gr_is_one_of(gr_next_character(content), "]}"))
            task_report_text(task, SEVERITY_WARNING, content.bytes,
                             "this bracket closes nothing, so the JSON above may have lost a line");
        if (last)
            last->starts_input = false;
        if (!gr_is_one_of(gr_next_character(content), "[{"))
            return NULL;
        reader->at = content.bytes;
        if (load(task, reader, is_case, false) == OUTCOME_NOTHING)
            return NULL;
    }

    Document *document = reader->document;
    const gr_json_value *value = document->pending;
    if (document->block != reader->block)
        g_ptr_array_add(task->job->blocks, block_ref(document->block));
    document->pending = json_find_case(document->root, value, is_case);
    /* It shrinks with every case, so that the pipeline sees progress. */
    reader->withheld = document->pending ? CLAMP((uint64_t)(document->end - document->pending->at),
                                                 1, MAX(reader->withheld, 2) - 1)
                                         : 0;
    reader->is_between_cases = true;
    scan_note(task, value->at);

    const char *refusal = refusal_of(task, value, is_case);
    if (!refusal)
        return value;
    const gr_text plugin = json_record_plugin(value);
    task_report(task, SEVERITY_ERROR, value->at, "this record from gridrun --plugin %.*s %s",
                gr_text_shown(plugin), plugin.bytes, refusal);
    return NULL;
}

static const gr_json_value *peek(gr_task *shared, gr_json_test is_case)
{
    Task *task = task_of(shared);
    Reader *reader = task->run->strict ? NULL : scan_reader(task);
    if (!reader || (!reader->withheld && load(task, reader, is_case, true) != OUTCOME_LOADED))
        return NULL;
    const gr_json_value *value = ((Document *)reader->document)->pending;
    return refusal_of(task, value, is_case) ? NULL : value;
}

/* ---- A text that the plugin holds ---- */

static void place_all(const gr_json_value *value, const char *at)
{
    for (; value; value = value->next) {
        ((gr_json_value *)value)->at = at;
        place_all(value->first, at);
    }
}

static const gr_json_value *parse_text(gr_task *shared, gr_text text, const char *at)
{
    Task *task = task_of(shared);
    char *copy = gr_alloc_raw(shared, text.length + 1, 1);
    if (!copy)
        return NULL;
    if (text.length)
        memcpy(copy, text.bytes, text.length);
    copy[text.length] = '\n'; /* which ends a number */

    JsonParse parse = {.text = {copy, text.length + 1}};
    g_autoptr(GError) error = NULL;
    if (!json_parse(&parse, &task->job->arena, &error) || (!parse.root && !parse.fault)) {
        task_fail(task, GRIDRUN_PLUGIN_FAILED, "%s", error ? error->message : OUT_OF_MEMORY);
        return NULL;
    }
    if (!parse.root || gr_text_trim(gr_text_from(parse.text, copy + parse.length)).length) {
        task_report(task, SEVERITY_ERROR, at, "the JSON in this is broken at byte %zu: %s",
                    MIN(parse.length, (size_t)text.length) + 1,
                    parse.root ? "more text follows it" : parse.fault);
        return NULL;
    }
    if (parse.repeats_key)
        task_report_text(task, SEVERITY_WARNING, at,
                         "an object in this JSON repeats a key, and only its last value is read");
    place_all(parse.root, at);
    return parse.root;
}

const gr_json host_json = {
    .size = sizeof host_json,
    .next = next,
    .peek = peek,
    .parse = parse_text,
    .grid = json_grid,
};
