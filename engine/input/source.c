#include "source.h"

#include "engine/base/draft.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdatomic.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    HEAD_BYTES = 16 << 10,
    LEAST_HEAD_BYTES = 16,
    SPOOL_BYTES = 256 << 10
};

struct Source {
    char *name;
    char *path; /* one of these three says where the bytes come from */
    const char *memory;
    gridrun_read_fn read;
    void *context;

    int descriptor;
    char descriptor_path[32];
    bool is_copy; /* the descriptor is of a temporary file */
    int64_t length;
    uint64_t start;    /* standard input may be a file that someone has begun to read */
    uint64_t position; /* of source_read */
    bool ended;        /* a terminal says so only once */
    bool was_read;     /* more than its head, before it was last closed */
    _Atomic uint64_t progress;
    size_t head_length;
    char *head; /* HEAD_BYTES, allocated only while it is needed, as there may be many sources */
};

static Source *source_new(const char *name)
{
    Source *source = g_new0(Source, 1);
    source->name = g_strdup(name);
    source->descriptor = -1;
    source->length = -1;
    return source;
}

Source *source_new_path(const char *path)
{
    Source *source = source_new(g_str_equal(path, "-") ? "<stdin>" : path);
    source->path = g_strdup(path);
    return source;
}

Source *source_new_memory(const char *name, const char *bytes, size_t length)
{
    Source *source = source_new(name);
    source->memory = length ? bytes : "";
    source->length = (int64_t)length;
    return source;
}

Source *source_new_callback(const char *name, gridrun_read_fn read, void *context)
{
    Source *source = source_new(name);
    source->read = read;
    source->context = context;
    return source;
}

void source_free(Source *source)
{
    source_close(source);
    if (source->was_read && g_strcmp0(source->path, "-") == 0)
        lseek(STDIN_FILENO, 0, SEEK_END);
    g_free(source->head);
    g_free(source->name);
    g_free(source->path);
    g_free(source);
}

const char *source_name(const Source *source)
{
    return source->name;
}

static bool is_standard_input(const Source *source)
{
    return g_str_equal(source->path, "-");
}

int64_t source_expected_length(const Source *source)
{
    if (!source->path)
        return source->length;
    struct stat status;
    const int failed =
        is_standard_input(source) ? fstat(STDIN_FILENO, &status) : stat(source->path, &status);
    return failed || !S_ISREG(status.st_mode) ? -1 : status.st_size;
}

static bool fail(GError **error)
{
    return error_set(error, GRIDRUN_BAD_INPUT, "cannot read the file: %s", g_strerror(errno));
}

bool source_open(Source *source, GError **error)
{
    if (!source->path || source->descriptor >= 0)
        return true;
    source->descriptor = is_standard_input(source)
                             ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)
                             : open(source->path, O_RDONLY | O_CLOEXEC);
    struct stat status;
    if (source->descriptor < 0 || fstat(source->descriptor, &status) != 0)
        return fail(error);
    if (S_ISDIR(status.st_mode)) {
        source_close(source);
        return error_set(error, GRIDRUN_BAD_INPUT, "this is a folder (a directory), not a file");
    }
    if (S_ISREG(status.st_mode)) {
        const off_t start = lseek(source->descriptor, 0, SEEK_CUR);
        source->start = (uint64_t)CLAMP(start, 0, status.st_size);
        source->length = status.st_size - (int64_t)source->start;
    }
    return true;
}

void source_close(Source *source)
{
    if (source->descriptor >= 0)
        close(source->descriptor);
    source->descriptor = -1;
    source->position = 0;
    if (source->length >= 0) {
        g_clear_pointer(&source->head, g_free);
        source->head_length = 0;
        source->was_read = source->was_read || source->progress;
    }
    source->progress = 0;
    source->ended = source->is_copy = false;
}

int64_t source_length(const Source *source)
{
    return source->length;
}

uint64_t source_progress(const Source *source)
{
    return source->progress;
}

bool source_can_poll(const Source *source)
{
    return source->length >= 0 || source->descriptor >= 0;
}

static bool stream_ready(const Source *source, int milliseconds)
{
    struct pollfd request = {.fd = source->descriptor, .events = POLLIN};
    return source->ended || (source->descriptor >= 0 && poll(&request, 1, milliseconds) > 0);
}

bool source_ready(const Source *source, int milliseconds)
{
    return source->length >= 0 || source->position < source->head_length ||
           stream_ready(source, milliseconds);
}

static int64_t read_stream(Source *source, char *bytes, size_t capacity, GError **error)
{
    while (!source->ended) {
        errno = EIO;
        const int64_t length = source->read ? source->read(source->context, bytes, capacity)
                                            : read(source->descriptor, bytes, capacity);
        source->ended = length == 0;
        if (length > 0) {
            source->progress += (uint64_t)length;
            return length;
        }
        if (length < 0 && (source->read || (errno != EAGAIN && errno != EINTR))) {
            fail(error);
            return -1;
        }
        stream_ready(source, -1);
    }
    return 0;
}

int64_t source_read_at(Source *source, uint64_t offset, void *bytes, size_t length, GError **error)
{
    size_t done = 0;
    if (source->memory && offset < (uint64_t)source->length) {
        done = MIN(length, (uint64_t)source->length - offset);
        memcpy(bytes, source->memory + offset, done);
    }
    while (!source->memory && done < length && offset < G_MAXINT64 / 2) {
        const ssize_t part = pread(source->descriptor, (char *)bytes + done, length - done,
                                   (off_t)(source->start + offset + done));
        if (part == 0)
            break;
        if (part < 0 && errno != EINTR) {
            fail(error);
            return -1;
        }
        done += (size_t)MAX(part, 0);
    }
    source->progress += done;
    return (int64_t)done;
}

int64_t source_read(Source *source, char *bytes, size_t capacity, GError **error)
{
    int64_t length = 0;
    if (source->length >= 0) {
        length = source_read_at(source, source->position, bytes, capacity, error);
    } else if (source->position < source->head_length) {
        length = (int64_t)MIN(capacity, source->head_length - source->position);
        memcpy(bytes, source->head + source->position, (size_t)length);
    } else {
        length = read_stream(source, bytes, capacity, error);
    }
    source->position += (uint64_t)MAX(length, 0);
    return length;
}

static bool head_is_enough(const Source *source)
{
    return source->head_length == HEAD_BYTES ||
           ((source->head_length >= LEAST_HEAD_BYTES ||
             memchr(source->head, '\n', source->head_length)) &&
            !stream_ready(source, 0));
}

static int64_t read_into_head(Source *source, GError **error)
{
    const int64_t length = read_stream(source, source->head + source->head_length,
                                       HEAD_BYTES - source->head_length, error);
    source->head_length += (size_t)MAX(length, 0);
    return length;
}

bool source_head(Source *source, gr_text *head, GError **error)
{
    int64_t length = 1;
    if (!source->head)
        source->head = g_malloc(HEAD_BYTES);
    if (source->length >= 0 && !source->head_length) {
        length = source_read_at(source, 0, source->head, HEAD_BYTES, error);
        source->head_length = (size_t)MAX(length, 0);
        source->progress -= source->head_length;
    }
    while (source->length < 0 && !source->position && length > 0 && !head_is_enough(source))
        length = read_into_head(source, error);
    *head = (gr_text){source->head, source->head_length};
    return length >= 0;
}

gr_text source_kept_head(const Source *source)
{
    return (gr_text){source->head, source->head_length};
}

bool source_extend_head(Source *source, GError **error)
{
    return source->length < 0 && !source->position && source->head_length < HEAD_BYTES &&
           read_into_head(source, error) > 0;
}

/* Copies the bytes to a temporary file, which the descriptor then stands for. */
static bool copy_to_file(Source *source, GError **error)
{
    if (source->position)
        return error_set(error, GRIDRUN_BAD_INPUT, "cannot seek in a pipe that was partly read");
    g_autoptr(Draft) spool = draft_new(NULL, error);
    if (!spool)
        return false;

    g_autofree char *bytes = g_malloc(SPOOL_BYTES);
    int64_t length = 0;
    while ((length = source_read(source, bytes, SPOOL_BYTES, error)) > 0) {
        if (!draft_write_at(spool, source->position - (uint64_t)length, bytes, (size_t)length,
                            error))
            return false;
    }
    if (length < 0)
        return false;
    /* It is closed before it gets its length, so that a head that was handed out stays valid. */
    const int64_t copied = source->length >= 0 ? source->length : (int64_t)source->position;
    source->length = -1;
    source_close(source);
    source->length = copied;
    source->descriptor = spool->descriptor;
    source->start = 0;
    source->is_copy = true;
    spool->descriptor = -1;
    return true;
}

bool source_make_seekable(Source *source, GError **error)
{
    return source->length >= 0 || copy_to_file(source, error);
}

const char *source_seekable_path(Source *source, GError **error)
{
    const bool is_whole_file = source->descriptor >= 0 && source->length >= 0 && !source->start;
    if (!is_whole_file && !copy_to_file(source, error))
        return NULL;
    if (!source->is_copy && !is_standard_input(source))
        return source->path;
    g_snprintf(source->descriptor_path, sizeof source->descriptor_path, "/proc/self/fd/%d",
               source->descriptor);
    return source->descriptor_path;
}
