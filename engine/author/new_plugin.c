/* --new-plugin. The folder gets the files of template/ and a copy of the plugin headers, so that it
 * builds with no search path, whether or not gridrun is installed. */
#include "author.h"

#include "engine/loader/plugin.h"

#include <errno.h>
#include <glib/gstdio.h>

#define TEMPLATE_NAME "my-plugin"

typedef struct File {
    const char *name, *contents;
} File;

static const File files[] = {
#include "engine/author/files.inc"
};

/* This program's path, if it can stand in a Makefile and between a shell's double quotes. */
static char *find_origin(void)
{
    g_autofree char *path = g_file_read_link("/proc/self/exe", NULL);
    return g_strdup(path && !strpbrk(path, "$#\"`\\\n") ? path : "gridrun");
}

static char *fill_in(const char *text, const char *name)
{
    g_autofree char *origin = find_origin();
    GString *filled = g_string_new(text);
    g_string_replace(filled, TEMPLATE_NAME, name, 0);
    g_string_replace(filled, "@ORIGIN@", origin, 0);
    return g_string_free(filled, FALSE);
}

static char *path_of(const File *file, const char *name)
{
    g_autofree char *relative = fill_in(file->name, name);
    return g_build_filename(name, relative, NULL);
}

static bool write_file(const File *file, const char *name, GError **error)
{
    g_autofree char *path = path_of(file, name);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *contents = fill_in(file->contents, name);
    FILE *stream = g_mkdir_with_parents(folder, 0777) == 0 ? fopen(path, "wx") : NULL;
    const bool written = stream && fputs(contents, stream) != EOF;
    return (stream && fclose(stream) == 0 && written) ||
           error_set(error, GRIDRUN_OUTPUT_FAILED, "cannot write %s: %s", path, g_strerror(errno));
}

/* Half a folder would stand in the way of the next attempt. Each removal takes with it the folders
 * that it empties. */
static void remove_files(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *path = path_of(&files[i], name);
        (void)g_remove(path);
        for (char *slash; (slash = strrchr(path, '/'));) {
            *slash = '\0';
            (void)g_rmdir(path);
        }
    }
}

static bool write_folder(const char *name, GError **error)
{
    if (!plugin_name_is_valid(name))
        return error_set(error, GRIDRUN_BAD_USAGE,
                         "'%s' is no plugin name: start with a letter or digit, and use only "
                         "lower-case letters, digits, - and _",
                         name);
    if (g_mkdir(name, 0777) != 0) {
        if (errno == EEXIST)
            return error_set(error, GRIDRUN_BAD_USAGE,
                             "'%s' already exists; choose another name, or move it away", name);
        return error_set(error, GRIDRUN_OUTPUT_FAILED, "cannot make the folder %s: %s", name,
                         g_strerror(errno));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        if (!write_file(&files[i], name, error)) {
            remove_files(name);
            return false;
        }
    }
    return true;
}

gridrun_result author_new_plugin(const char *name, const Reporter *reporter)
{
    g_autoptr(GError) error = NULL;
    if (!write_folder(name, &error))
        return report_error(reporter, NULL, error);
    report(reporter, SEVERITY_NOTE, NULL,
           "wrote %s/; edit %s/%s.c, and in that folder run 'make check' and 'make install'", name,
           name, name);
    return GRIDRUN_OK;
}
