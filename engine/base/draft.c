#include "draft.h"

#include "sink.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    NEW_FILE_MODE = 0666,
    MOST_LINKS = 40,
    COPY_BYTES = 64 << 10
};

static bool fail(const char *path, GError **error)
{
    return error_set(error, GRIDRUN_OUTPUT_FAILED, "cannot write %s: %s",
                     path ? path : "a temporary file", g_strerror(errno));
}

bool draft_is_stream(const char *path)
{
    struct stat status;
    return g_str_has_prefix(path, "/dev/std") || g_str_has_prefix(path, "/dev/fd/") ||
           g_str_has_prefix(path, "/proc/") ||
           (stat(path, &status) == 0 && !S_ISREG(status.st_mode));
}

/* Unlike realpath, this also follows a link to a file that does not exist yet. */
static char *follow_links(const char *path)
{
    char *followed = g_strdup(path);
    for (int links = 0; links < MOST_LINKS; links++) {
        g_autofree char *target = g_file_read_link(followed, NULL);
        if (!target)
            break;
        g_autofree char *folder = g_path_get_dirname(followed);
        g_free(followed);
        followed = g_build_filename(g_path_is_absolute(target) ? "/" : folder, target, NULL);
    }
    return followed;
}

static int open_nameless(const char *folder)
{
    int descriptor = open(folder, O_TMPFILE | O_RDWR | O_CLOEXEC, NEW_FILE_MODE);
    if (descriptor >= 0)
        return descriptor;
    g_autofree char *name = g_build_filename(folder, ".gridrun-XXXXXX", NULL);
    descriptor = g_mkstemp_full(name, O_RDWR | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor >= 0)
        unlink(name);
    return descriptor;
}

Draft *draft_new(const char *path, GError **error)
{
    if (path && access(path, W_OK) != 0 && errno != ENOENT) {
        fail(path, error);
        return NULL;
    }
    const bool beside = path && !draft_is_stream(path);
    g_autoptr(Draft) draft = g_new0(Draft, 1);
    draft->path = beside ? follow_links(path) : g_strdup(path);
    g_autofree char *folder = beside ? g_path_get_dirname(draft->path) : g_strdup(g_get_tmp_dir());
    draft->descriptor = open_nameless(folder);
    if (draft->descriptor < 0) {
        fail(path, error);
        return NULL;
    }
    return g_steal_pointer(&draft);
}

int64_t draft_read_at(Draft *draft, uint64_t offset, void *bytes, size_t length, GError **error)
{
    const ssize_t done = pread(draft->descriptor, bytes, length, (off_t)offset);
    if (done < 0)
        fail(draft->path, error);
    return done;
}

bool draft_write_at(Draft *draft, uint64_t offset, const void *bytes, size_t length, GError **error)
{
    for (size_t done = 0; done < length;) {
        const ssize_t part = pwrite(draft->descriptor, (const char *)bytes + done, length - done,
                                    (off_t)(offset + done));
        if (part < 0)
            return fail(draft->path, error);
        done += (size_t)part;
    }
    return true;
}

static bool copy_to(const Draft *draft, const char *path, int flags)
{
    Sink sink = {.descriptor = open(path, O_WRONLY | O_CLOEXEC | flags, NEW_FILE_MODE)};
    if (sink.descriptor < 0)
        return false;
    g_autofree char *bytes = g_malloc(COPY_BYTES);
    off_t offset = 0;
    ssize_t length = 0;
    while ((length = pread(draft->descriptor, bytes, COPY_BYTES, offset)) > 0 &&
           sink_write(&sink, bytes, (size_t)length))
        offset += length;
    return close(sink.descriptor) == 0 && length == 0;
}

/* Gives the file a name beside its place, by a link where the system can, and renames that. */
static bool replace(const Draft *draft)
{
    g_autofree char *self = g_strdup_printf("/proc/self/fd/%d", draft->descriptor);
    g_autofree char *folder = g_path_get_dirname(draft->path);
    g_autofree char *name = g_strdup_printf("%s/.gridrun-%08x", folder, g_random_int());
    struct stat old;
    if ((linkat(AT_FDCWD, self, AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0 ||
         copy_to(draft, name, O_CREAT | O_EXCL)) &&
        (stat(draft->path, &old) != 0 || chmod(name, old.st_mode & 0777) == 0) &&
        rename(name, draft->path) == 0)
        return true;
    const int cause = errno;
    unlink(name);
    errno = cause;
    return false;
}

bool draft_commit(Draft *draft, GError **error)
{
    if (draft_is_stream(draft->path))
        return copy_to(draft, draft->path, O_APPEND) || fail(draft->path, error);

    /* Ctrl-C waits while the passing name exists. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    const bool replaced = replace(draft) || fail(draft->path, error);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return replaced;
}

void draft_free(Draft *draft)
{
    if (draft->descriptor >= 0)
        close(draft->descriptor);
    g_free(draft->path);
    g_free(draft);
}
