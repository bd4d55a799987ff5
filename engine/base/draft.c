#include "draft.h"

#include "path.h"
#include "sink.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    NEW_FILE_MODE = 0666,
    PERMISSIONS = 0777,
    COPY_BYTES = 64 << 10
};

static bool fail(const char *path, GError **error)
{
    return error_set(error, GRIDRUN_OUTPUT_FAILED, "cannot write %s: %s",
                     path ? path : "a temporary file", g_strerror(errno));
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
    const bool is_stream = path && path_is_stream(path);
    const bool exists = path && (path_descriptor(path) >= 0 || access(path, W_OK) == 0);
    if (path && !exists && errno != ENOENT) {
        fail(path, error);
        return NULL;
    }
    g_autoptr(Draft) draft = g_new0(Draft, 1);
    draft->path = path && !is_stream ? path_follow_links(path) : g_strdup(path);
    g_autofree char *folder = path && !is_stream ? g_path_get_dirname(draft->path) : NULL;
    draft->descriptor = folder ? open_nameless(folder) : -1;
    /* A file can be overwritten even where no other can be made beside it. */
    if (draft->descriptor < 0 && (!path || exists))
        draft->descriptor = open_nameless(g_get_tmp_dir());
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

static bool copy_to(const Draft *draft, int descriptor)
{
    Sink sink = {.descriptor = descriptor};
    g_autofree char *bytes = g_malloc(COPY_BYTES);
    off_t offset = 0;
    ssize_t length = 0;
    while ((length = pread(draft->descriptor, bytes, COPY_BYTES, offset)) > 0 &&
           sink_write(&sink, bytes, (size_t)length))
        offset += length;
    return length == 0;
}

/* Some file systems cannot sync, which is no reason to withhold the file. */
static bool sync_file(int descriptor)
{
    return fsync(descriptor) == 0 || errno == EINVAL || errno == ENOSYS;
}

/* Closes the descriptor, and returns whether that and all before went well. */
static bool close_after(int descriptor, bool went_well)
{
    const int cause = errno;
    const bool closed = descriptor >= 0 && close(descriptor) == 0;
    if (!went_well)
        errno = cause;
    return went_well && closed;
}

/* Copies the draft into the file at `path`. The room is claimed first, so that a full disk leaves
 * the old content whole. */
static bool write_file(const Draft *draft, const char *path, int flags)
{
    const off_t length = lseek(draft->descriptor, 0, SEEK_END);
    const int file = open(path, O_WRONLY | O_CLOEXEC | flags, NEW_FILE_MODE);
    const bool has_room = file >= 0 && (fallocate(file, FALLOC_FL_KEEP_SIZE, 0, length) == 0 ||
                                        (errno != ENOSPC && errno != EDQUOT));
    return close_after(file, has_room && copy_to(draft, file) && ftruncate(file, length) == 0 &&
                                 sync_file(file));
}

static bool take_over_access(const char *name, const struct stat *old)
{
    struct stat own;
    if (stat(name, &own) != 0 || chmod(name, old->st_mode & PERMISSIONS) != 0)
        return false;
    return (own.st_uid == old->st_uid && own.st_gid == old->st_gid) ||
           chown(name, old->st_uid, old->st_gid) == 0;
}

/* Gives the file a name beside its place, by a link where the system can, and renames that. GLib's
 * g_file_set_contents_full does much the same, but needs all of the content in memory. */
static bool replace(const Draft *draft)
{
    g_autofree char *self = g_strdup_printf("/proc/self/fd/%d", draft->descriptor);
    g_autofree char *folder = g_path_get_dirname(draft->path);
    g_autofree char *name = g_strdup_printf("%s/.gridrun-%08x", folder, g_random_int());
    struct stat old;
    const bool exists = stat(draft->path, &old) == 0;
    if ((linkat(AT_FDCWD, self, AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0 ||
         write_file(draft, name, O_CREAT | O_EXCL)) &&
        (!exists || take_over_access(name, &old)) && rename(name, draft->path) == 0)
        return true;
    const int cause = errno;
    unlink(name);
    errno = cause;
    /* The file is a mount point, or another user's, or in a folder that is closed to this one. */
    return exists && write_file(draft, draft->path, 0);
}

bool draft_commit(Draft *draft, GError **error)
{
    if (path_is_stream(draft->path)) {
        const int stream = path_open_stream(draft->path);
        return close_after(stream, stream >= 0 && copy_to(draft, stream)) ||
               fail(draft->path, error);
    }
    if (!sync_file(draft->descriptor))
        return fail(draft->path, error);

    /* Ctrl-C waits while the temporary name exists, or the file is half written. */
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
