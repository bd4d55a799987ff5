#include "search.h"

#include "folders.h"

#include "engine/base/words.h"

#include <string.h>
#include <sys/stat.h>

#define SUFFIX ".so"

GStrv search_folders(const GPtrArray *first)
{
    g_autoptr(GStrvBuilder) folders = g_strv_builder_new();
    for (guint i = 0; i < first->len; i++)
        g_strv_builder_add(folders, first->pdata[i]);

    /* Unlike in PATH, an empty entry is not the current folder. */
    const char *path = g_getenv("GRIDRUN_PLUGIN_PATH");
    g_auto(GStrv) entries = g_strsplit(path ? path : "", ":", -1);
    for (GStrv entry = entries; *entry; entry++) {
        if (**entry)
            g_strv_builder_add(folders, *entry);
    }

    g_autofree char *user_folder =
        g_build_filename(g_get_user_data_dir(), "gridrun", "plugins", NULL);
    if (g_path_is_absolute(user_folder))
        g_strv_builder_add(folders, user_folder);
    g_strv_builder_add(folders, folder_of_plugins);
    return g_strv_builder_end(folders);
}

static int compare_strings(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

GStrv search_names(GStrv folders)
{
    GPtrArray *names = g_ptr_array_new();
    for (; *folders; folders++) {
        g_autoptr(GDir) folder = g_dir_open(*folders, 0, NULL);
        for (const char *file; folder && (file = g_dir_read_name(folder));) {
            if (file[0] == '.' || !g_str_has_suffix(file, SUFFIX))
                continue;
            g_autofree char *name = g_strndup(file, strlen(file) - strlen(SUFFIX));
            if (!g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL))
                g_ptr_array_add(names, g_steal_pointer(&name));
        }
    }
    g_ptr_array_sort(names, compare_strings);
    g_ptr_array_add(names, NULL);
    return (GStrv)g_ptr_array_free(names, FALSE);
}

GStrv search_files(GStrv folders, const char *name)
{
    g_autoptr(GStrvBuilder) files = g_strv_builder_new();
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(struct stat));
    g_autofree char *file = g_strconcat(name, SUFFIX, NULL);
    for (; *folders; folders++) {
        g_autofree char *path = g_build_filename(*folders, file, NULL);
        struct stat status;
        bool is_new = lstat(path, &status) == 0;
        /* A folder may be on the path twice. */
        for (guint i = 0; is_new && i < found->len; i++) {
            const struct stat *earlier = &g_array_index(found, struct stat, i);
            is_new = earlier->st_dev != status.st_dev || earlier->st_ino != status.st_ino;
        }
        if (is_new) {
            g_array_append_val(found, status);
            g_strv_builder_add(files, path);
        }
    }
    return g_strv_builder_end(files);
}

static void explain_unknown(GStrv folders, const char *name, GError **error)
{
    g_auto(GStrv) names = search_names(folders);
    g_autofree char *list = g_strjoinv(", ", *names ? names : folders);
    const char *nearest = words_nearest(name, (const char *const *)names);
    g_autofree char *hint = NULL;
    if (g_str_has_suffix(name, SUFFIX))
        hint = g_strdup_printf(" (for a file in this folder, write ./%s)", name);
    else if (nearest)
        hint = g_strdup_printf(" (did you mean '%s'?)", nearest);
    error_set(error, GRIDRUN_BAD_USAGE, "unknown plugin '%s'%s; %s %s", name, hint ? hint : "",
              *names ? "the known ones are" : "there are none in", list);
}

char *search_plugin(GStrv folders, const char *name, GError **error)
{
    if (strchr(name, '/'))
        return g_strdup(name);
    g_auto(GStrv) files = search_files(folders, name);
    if (!*files)
        explain_unknown(folders, name, error);
    return g_strdup(*files);
}
