#include "folder.h"

#include <errno.h>
#include <ftw.h>
#include <glib/gstdio.h>
#include <gridrun/scan.h>

enum {
    MOST_OPEN_FOLDERS = 16
};

static bool is_empty(const char *path)
{
    g_autoptr(GDir) listing = g_dir_open(path, 0, NULL);
    return listing && !g_dir_read_name(listing);
}

Folder folder_begin(const char *path, bool may_be_empty)
{
    Folder folder = {0};
    if ((may_be_empty && is_empty(path)) || g_mkdir(path, 0777) == 0)
        folder.path = path;
    else if (errno == EEXIST)
        error_set(&folder.error, GRIDRUN_BAD_USAGE,
                  "'%s' already exists; choose another name, or move it away", path);
    else
        error_set(&folder.error, GRIDRUN_OUTPUT_FAILED, "cannot make the folder %s: %s", path,
                  g_strerror(errno));
    return folder;
}

void folder_add(Folder *folder, const char *name, gr_text contents)
{
    if (folder->error)
        return;
    g_autofree char *path = g_build_filename(folder->path, name, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    g_autoptr(GError) failure = NULL;
    (void)g_mkdir_with_parents(parent, 0777); /* if this fails, so does the write */
    if (!g_file_set_contents_full(path, contents.bytes, (gssize)contents.length,
                                  G_FILE_SET_CONTENTS_NONE,
                                  gr_text_starts_with(contents, "#!") ? 0777 : 0666, &failure))
        error_set(&folder->error, GRIDRUN_OUTPUT_FAILED, "%s", failure->message);
}

bool folder_end(Folder *folder, GError **error)
{
    if (!folder->error)
        return true;
    if (folder->path)
        folder_remove(folder->path);
    g_propagate_error(error, g_steal_pointer(&folder->error));
    return false;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    (void)g_remove(path);
    return 0;
}

void folder_remove(const char *path)
{
    nftw(path, remove_entry, MOST_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

char *folder_program_path(void)
{
    char *path = g_file_read_link("/proc/self/exe", NULL);
    return path ? path : g_strdup("gridrun");
}
