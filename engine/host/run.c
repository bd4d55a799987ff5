#include "run.h"

static void free_file(void *item)
{
    gr_file *file = item;
    g_clear_pointer(&file->reader, reader_free);
    g_clear_pointer(&file->source, source_free);
    g_clear_pointer(&file->draft, draft_free);
    g_free(file->option);
    g_free(file);
}

void run_open(Run *run, Source *source)
{
    run->shared.size = sizeof run->shared;
    run->reading.simd = run->shared.simd;
    run->reading.comments = !(run->plugin->table.flags & GR_HASH_IS_DATA);
    run->reading.passes_nul = run->keep_going;
    run->reading.pool = block_pool_new();
    run->input.source = source;
    run->selected = &run->input;
    run->files = g_ptr_array_new_with_free_func(free_file);
    g_mutex_init(&run->files_lock);
}

void run_close(Run *run)
{
    g_clear_pointer(&run->input.reader, reader_free);
    g_ptr_array_unref(run->files);
    g_async_queue_unref(run->reading.pool);
    g_mutex_clear(&run->files_lock);
}

void run_take_drafts(Run *run, GPtrArray *drafts)
{
    for (guint i = 0; i < run->files->len; i++) {
        gr_file *file = run->files->pdata[i];
        if (file->option && file->draft)
            g_ptr_array_add(drafts, g_steal_pointer(&file->draft));
    }
}
