#include "files.h"

#include "guard.h"
#include "run.h"

#include "engine/base/path.h"

#include <sys/stat.h>

static gr_file *add_file(Run *run, const char *option)
{
    gr_file *file = g_new0(gr_file, 1);
    file->option = g_strdup(option);
    g_ptr_array_add(run->files, file);
    return file;
}

static Task *use(gr_task *shared, gr_file *file)
{
    Task *task = task_of(shared);
    if (file && file->source)
        task->file = file;
    return task;
}

static void fail(Task *task, const GError *error)
{
    task_fail(task, (gridrun_result)error->code, "%s", error->message);
}

static const char *path_for(Task *task, const char *option)
{
    const char *path = options_get(task->run->options, option)->text;
    if (!path)
        task_fail(task, GRIDRUN_BAD_USAGE, "this needs --%s FILE", option);
    return path;
}

static gr_file *find_input(Run *run, const char *option, const char *path)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&run->files_lock);
    for (guint i = 0; i < run->files->len; i++) {
        gr_file *file = run->files->pdata[i];
        if (file->source && g_str_equal(file->option, option))
            return file;
    }
    gr_file *file = add_file(run, option);
    file->source = source_new_path(path);
    return file;
}

static gr_file *open_file(gr_task *shared, const char *option)
{
    Task *task = task_of(shared);
    const char *path = option ? path_for(task, option) : NULL;
    if (option && !path)
        return NULL;
    gr_file *file = option ? find_input(task->run, option, path) : &task->run->input;
    if (!file->source) {
        task_fail(task, GRIDRUN_BAD_USAGE, "this run has no input for the plugin to open");
        return NULL;
    }
    g_autoptr(GError) error = NULL;
    if (source_open(file->source, &error))
        return file;
    fail(use(shared, file), error);
    return NULL;
}

static const char *file_name(const gr_file *file)
{
    if (file->source)
        return source_name(file->source);
    return file->draft && file->draft->path ? file->draft->path : "a temporary file";
}

static gr_text file_head(gr_task *shared, gr_file *file)
{
    Task *task = use(shared, file);
    g_autoptr(GError) error = NULL;
    gr_text head = {"", 0};
    const GuardPause pause = guard_pause();
    if (file->source && !source_head(file->source, &head, &error))
        fail(task, error);
    guard_resume(pause);
    return head;
}

static void select_file(gr_task *shared, gr_file *file)
{
    Task *task = use(shared, file);
    if (task->reading && file->source) {
        task->run->selected = file;
        task->last_read = NULL;
    }
}

static int64_t file_length(gr_task *shared, gr_file *file)
{
    Task *task = use(shared, file);
    struct stat status;
    if (file->draft)
        return fstat(file->draft->descriptor, &status) == 0 ? status.st_size : -1;
    g_autoptr(GError) error = NULL;
    const GuardPause pause = guard_pause();
    if (!source_make_seekable(file->source, &error))
        fail(task, error);
    guard_resume(pause);
    if (task->reading && source_length(file->source) > 0)
        task->run->has_data = true;
    return source_length(file->source);
}

static int64_t read_at(gr_task *shared, gr_file *file, uint64_t offset, void *bytes,
                       uint64_t length)
{
    Task *task = use(shared, file);
    g_autoptr(GError) error = NULL;
    int64_t done = -1;
    if (file->draft)
        done = draft_read_at(file->draft, offset, bytes, length, &error);
    else if (source_length(file->source) >= 0)
        done = source_read_at(file->source, offset, bytes, length, &error);
    else
        error_set(&error, GRIDRUN_PLUGIN_FAILED, "the plugin called read_at before length");
    if (error)
        fail(task, error);
    return done;
}

static const char *file_path(gr_task *shared, gr_file *file)
{
    Task *task = use(shared, file);
    if (file->draft) {
        g_snprintf(file->draft_path, sizeof file->draft_path, "/proc/self/fd/%d",
                   file->draft->descriptor);
        return file->draft_path;
    }
    if (file_length(shared, file) < 0)
        return NULL;
    g_autoptr(GError) error = NULL;
    const char *path = source_seekable_path(file->source, &error);
    if (!path)
        fail(task, error);
    return path;
}

static gr_file *add_draft(Task *task, const char *option, const char *path)
{
    g_autoptr(GError) error = NULL;
    const bool is_safe = !path || path_check_alone(task->run->paths_in_use, path, &error);
    Draft *draft = is_safe ? draft_new(path, &error) : NULL;
    if (!draft) {
        fail(task, error);
        return NULL;
    }
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&task->run->files_lock);
    gr_file *file = add_file(task->run, option);
    file->draft = draft;
    return file;
}

static gr_file *create_file(gr_task *shared, const char *option)
{
    Task *task = task_of(shared);
    const char *path = option ? path_for(task, option) : NULL;
    return option && !path ? NULL : add_draft(task, option, path);
}

static gr_file *create_beside(gr_task *shared, const char *option, const char *suffix)
{
    Task *task = task_of(shared);
    const char *path = path_for(task, option);
    if (!path)
        return NULL;
    const char *dot = strrchr(path, '.');
    const size_t stem = dot && !strchr(dot, '/') ? (size_t)(dot - path) : strlen(path);
    g_autofree char *beside = g_strdup_printf("%.*s%s", (int)stem, path, suffix);
    return add_draft(task, option, beside);
}

static gr_status write_at(gr_task *shared, gr_file *file, uint64_t offset, const void *bytes,
                          uint64_t length)
{
    g_autoptr(GError) error = NULL;
    if (!file->draft)
        error_set(&error, GRIDRUN_PLUGIN_FAILED, "the plugin called write_at on an input");
    else if (draft_write_at(file->draft, offset, bytes, length, &error))
        return GR_OK;
    fail(task_of(shared), error);
    return GR_ERROR;
}

const gr_files host_files = {
    .size = sizeof host_files,
    .open = open_file,
    .name = file_name,
    .head = file_head,
    .select = select_file,
    .length = file_length,
    .read_at = read_at,
    .create = create_file,
    .write_at = write_at,
    .path = file_path,
    .create_beside = create_beside,
};
