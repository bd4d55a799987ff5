#include "services.h"

#include "files.h"
#include "grid.h"
#include "guard.h"
#include "job.h"
#include "run.h"
#include "scan.h"
#include "tatham.h"
#include "json/service.h"

#include "engine/rules/reason/reason.h"
#include "engine/sat/service.h"

static const void *extension(gr_task *shared, const char *id)
{
    const Run *run = task_of(shared)->run;
    if (g_str_equal(id, GR_RULES_ID))
        return &rules_service;
    if (g_str_equal(id, GR_GENRE_ID))
        return run->plugin->genre.table.size ? &run->plugin->genre : NULL;
    if (g_str_equal(id, RULES_GENRES_ID))
        return run->genres;
    if (g_str_equal(id, GR_REASON_ID))
        return &reason_service;
#ifdef HAVE_CADICAL
    if (g_str_equal(id, GR_SAT_ID))
        return &host_sat;
#endif
    if (g_str_equal(id, GR_JSON_ID))
        return &host_json;
    if (g_str_equal(id, GR_TATHAM_ID))
        return &host_tatham;
    return g_str_equal(id, GR_FILES_ID) ? &host_files : NULL;
}

static const gr_value *option(gr_task *shared, const char *name)
{
    return options_get(task_of(shared)->run->options, name);
}

static void *allocate(gr_task *shared, uint64_t count, uint64_t size)
{
    Task *task = task_of(shared);
    size_t total = 0;
    void *memory =
        g_size_checked_mul(&total, count, size) ? arena_allocate(&task->job->arena, total) : NULL;
    if (!memory)
        task_fail(task, GRIDRUN_PLUGIN_FAILED, OUT_OF_MEMORY);
    return memory;
}

static gr_case *batch(gr_task *shared, uint64_t count)
{
    Task *task = task_of(shared);
    if (!task->reading || count < 1 || count > shared->most) {
        task_fail(task, GRIDRUN_PLUGIN_FAILED,
                  "the plugin called gr_batch outside parse, or not with 1 to `most` cases");
        return NULL;
    }
    gr_case *cases = gr_alloc(shared, count, sizeof *cases);
    if (cases) {
        shared->cases = cases;
        shared->count = count;
    }
    return cases;
}

static void report_message(gr_task *shared, int32_t kind, const char *at, const char *message)
{
    Task *task = task_of(shared);
    if (kind == GR_BAD_USAGE)
        task_fail(task, GRIDRUN_BAD_USAGE, "%s", message);
    else if (kind >= GR_FAILURE)
        task_fail(task, GRIDRUN_PLUGIN_FAILED, "%s", message);
    else if (kind < GR_NOTE)
        task_fail(task, GRIDRUN_PLUGIN_FAILED, "the plugin gave gr_report no kind of message: %s",
                  message);
    else if (kind != GR_BAD_INPUT)
        task_report_text(task, kind == GR_WARNING ? SEVERITY_WARNING : SEVERITY_NOTE, at, message);
    /* After a reader's failure, what parse makes of the missing values would only mislead. */
    else if (!task->reading || shared->status == GR_OK)
        task_report_text(task, SEVERITY_ERROR, at, message);
}

/* Only print may write to the output itself; a renderer that captures writing has redirected it.
 * Returns whether the bytes are to be written. */
static bool check_write(Task *task, const char *bytes, uint64_t length)
{
    if (G_LIKELY(task->may_write) || task->output != &task->job->output || !length)
        return true;
    const bool is_kept = task->run->keeps_stray_output;
    const uint64_t shown = MIN(length - (bytes[length - 1] == '\n'), LONGEST_MESSAGE / 8);
    if (!task->wrote_astray)
        task_report(task, SEVERITY_WARNING, NULL,
                    "the plugin wrote \"%.*s\" in %s, but only print may write%s", (int)shown,
                    bytes, guard_stage(), is_kept ? "" : "; that is left out");
    task->wrote_astray = true;
    return is_kept;
}

static void write_bytes(gr_task *shared, const char *bytes, uint64_t length)
{
    Task *task = task_of(shared);
    if (!check_write(task, bytes, length))
        return;
    buffer_append(task->output, bytes, length);
    if (G_UNLIKELY(task->job->drain) && task->output == &task->job->output)
        task_drain(task);
}

static void write_uncopied(gr_task *shared, const char *bytes, uint64_t length)
{
    Task *task = task_of(shared);
    if (!check_write(task, bytes, length))
        return;
    if (task->output == &task->job->output)
        job_write_uncopied(task->job, bytes, length);
    else
        buffer_append(task->output, bytes, length);
}

const gr_host host_services = {
    .size = sizeof host_services,
    .extension = extension,
    .option = option,
    .allocate = allocate,
    .batch = batch,
    .report = report_message,
    .write = write_bytes,
    .write_uncopied = write_uncopied,
    .read_line = scan_line,
    .peek_line = scan_peek_line,
    .read_integer = scan_integer,
    .read_grid = grid_read_symbols,
    .read_numbers = grid_read_numbers,
    .skip_titles = scan_titles,
    .peek = scan_peek,
    .advance = scan_advance,
    .lacks_last_newline = scan_lacks_last_newline,
};
