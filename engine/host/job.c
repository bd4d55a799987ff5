#include "job.h"

#include "status.h"

enum {
    /* Below this, copying is cheaper than another part for writev. */
    LEAST_IN_PLACE = 2048,
    MOST_OUTPUT_KEPT = 8 << 20
};

typedef struct Stretch {
    size_t offset; /* in `output` */
    struct iovec bytes;
} Stretch;

static void release_block(void *block)
{
    block_unref(block);
}

Job *job_new(void)
{
    Job *job = g_new0(Job, 1);
    job->tasks = g_ptr_array_new();
    job->blocks = g_ptr_array_new_with_free_func(release_block);
    job->uncopied = g_array_new(FALSE, FALSE, sizeof(Stretch));
    return job;
}

void job_reset(Job *job)
{
    g_ptr_array_set_size(job->tasks, 0);
    g_ptr_array_set_size(job->blocks, 0);
    g_array_set_size(job->uncopied, 0);
    arena_reset(&job->arena);
    if (job->output.capacity > MOST_OUTPUT_KEPT)
        buffer_clear(&job->output);
    *job = (Job){.tasks = job->tasks,
                 .arena = job->arena,
                 .blocks = job->blocks,
                 .output = {.bytes = job->output.bytes, .capacity = job->output.capacity},
                 .uncopied = job->uncopied};
}

void job_free(Job *job)
{
    g_ptr_array_unref(job->tasks);
    g_ptr_array_unref(job->blocks);
    g_array_unref(job->uncopied);
    arena_clear(&job->arena);
    buffer_clear(&job->output);
    g_free(job);
}

size_t job_size(const Job *job)
{
    size_t size = job->arena.used + job->output.capacity;
    for (guint i = 0; i < job->blocks->len; i++)
        size += ((const Block *)job->blocks->pdata[i])->capacity;
    return size;
}

void job_write_uncopied(Job *job, const char *bytes, size_t length)
{
    const Stretch stretch = {job->output.length, {(char *)bytes, length}};
    if (length >= LEAST_IN_PLACE)
        g_array_append_val(job->uncopied, stretch);
    else
        buffer_append(&job->output, bytes, length);
}

void job_take_back_output(Job *job, OutputMark mark)
{
    const bool has_left = mark.bytes < job->sent;
    job->output.length = has_left ? 0 : mark.bytes - job->sent;
    job->output.failed = false;
    g_array_set_size(job->uncopied, has_left ? 0 : MIN(mark.uncopied, job->uncopied->len));
}

static void note_write(void)
{
    if (status_page)
        status_page->writes++;
}

bool job_send_output(Job *job, Sink *sink)
{
    g_autofree struct iovec *parts = g_new(struct iovec, 2 * job->uncopied->len + 1);
    size_t count = 0;
    size_t offset = 0;
    for (guint i = 0; i <= job->uncopied->len; i++) {
        const Stretch stretch = i < job->uncopied->len ? g_array_index(job->uncopied, Stretch, i)
                                                       : (Stretch){.offset = job->output.length};
        if (stretch.offset > offset)
            parts[count++] = (struct iovec){job->output.bytes + offset, stretch.offset - offset};
        if (stretch.bytes.iov_len)
            parts[count++] = stretch.bytes;
        offset = stretch.offset;
    }
    job->sent += job->output.length;
    job->output.length = 0;
    g_array_set_size(job->uncopied, 0);
    note_write();
    const bool sent = sink_write_parts(sink, parts, count);
    note_write();
    return sent;
}
