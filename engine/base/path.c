#include "path.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MOST_LINKS = 40
};

static int descriptor_named(const char *path)
{
    static const char *const standard[] = {"/dev/stdin", "/dev/stdout", "/dev/stderr"};
    for (int i = 0; i < (int)G_N_ELEMENTS(standard); i++) {
        if (g_str_equal(path, standard[i]))
            return i;
    }
    guint64 number = 0;
    return (g_str_has_prefix(path, "/dev/fd/") || g_str_has_prefix(path, "/proc/self/fd/")) &&
                   g_ascii_string_to_unsigned(strrchr(path, '/') + 1, 10, 0, G_MAXINT, &number,
                                              NULL)
               ? (int)number
               : -1;
}

char *path_follow_links(const char *path)
{
    char *followed = g_strdup(path);
    for (int links = 0; links < MOST_LINKS && descriptor_named(followed) < 0; links++) {
        g_autofree char *target = g_file_read_link(followed, NULL);
        if (!target)
            break;
        g_autofree char *folder = g_path_get_dirname(followed);
        g_free(followed);
        followed = g_build_filename(g_path_is_absolute(target) ? "/" : folder, target, NULL);
    }
    return followed;
}

int path_descriptor(const char *path)
{
    if (descriptor_named(path) >= 0)
        return descriptor_named(path);
    g_autofree char *followed = path_follow_links(path);
    return descriptor_named(followed);
}

bool path_is_stream(const char *path)
{
    struct stat status;
    return path_descriptor(path) >= 0 || g_str_has_prefix(path, "/proc/") ||
           (stat(path, &status) == 0 && !S_ISREG(status.st_mode));
}

int path_open_stream(const char *path)
{
    const int descriptor = path_descriptor(path);
    return descriptor >= 0 ? fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)
                           : open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
}

static bool look_up(const char *path, struct stat *status)
{
    const int descriptor = g_str_equal(path, "-") ? STDIN_FILENO : descriptor_named(path);
    return (descriptor >= 0 ? fstat(descriptor, status) : stat(path, status)) == 0;
}

static bool is_same(const struct stat *left, const struct stat *right)
{
    return left->st_dev == right->st_dev && left->st_ino == right->st_ino;
}

/* Would creating either of these missing files create the other? */
static bool have_same_place(const char *left, const char *right)
{
    g_autofree char *one = path_follow_links(left), *other = path_follow_links(right);
    g_autofree char *name = g_path_get_basename(one), *other_name = g_path_get_basename(other);
    g_autofree char *folder = g_path_get_dirname(one), *other_folder = g_path_get_dirname(other);
    struct stat status, other_status;
    return g_str_equal(name, other_name) && stat(folder, &status) == 0 &&
           stat(other_folder, &other_status) == 0 && is_same(&status, &other_status);
}

const char *path_find_twin(const char *const *paths, const char *path)
{
    struct stat own, other;
    const bool exists = look_up(path, &own);
    for (; paths && *paths && (!exists || S_ISREG(own.st_mode)); paths++) {
        if (*paths != path && look_up(*paths, &other) == exists &&
            (exists ? is_same(&own, &other) : have_same_place(path, *paths)))
            return *paths;
    }
    return NULL;
}

static const char *name_for_people(const char *path)
{
    if (g_str_equal(path, "-"))
        return "standard input";
    return descriptor_named(path) == STDOUT_FILENO ? "standard output" : path;
}

bool path_check_alone(const char *const *paths, const char *path, GError **error)
{
    const char *twin = path_find_twin(paths, path);
    return !twin || error_set(error, GRIDRUN_BAD_USAGE,
                              "will not write to %s: it is the same file as %s, which this run "
                              "also uses",
                              name_for_people(path), name_for_people(twin));
}
