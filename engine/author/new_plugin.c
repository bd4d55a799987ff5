/* --new-plugin. The folder gets the Makefile, the files of one template and a copy of the plugin
 * headers, so that it builds with no search path, whether or not gridrun is installed. */
#include "author.h"

#include "engine/judge/folder.h"
#include "engine/loader/plugin.h"

#include <gridrun/scan.h>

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
    g_autofree char *path = folder_program_path();
    return g_strdup(!strpbrk(path, "$#\"`\\\n") ? path : "gridrun");
}

static char *fill_in(const char *text, const char *name)
{
    g_autofree char *origin = find_origin();
    GString *filled = g_string_new(text);
    g_string_replace(filled, TEMPLATE_NAME, name, 0);
    g_string_replace(filled, "@ORIGIN@", origin, 0);
    return g_string_free(filled, FALSE);
}

/* The file's name in the new folder, or NULL if it belongs to another template. */
static const char *place_of(const File *file, const char *template)
{
    const char *slash = strchr(file->name, '/');
    if (!slash || g_str_has_prefix(file->name, "gridrun/"))
        return file->name;
    return g_str_has_prefix(file->name, template) ? slash + 1 : NULL;
}

static bool write_folder(const char *name, const char *template, GError **error)
{
    if (!plugin_name_is_valid(name))
        return error_set(error, GRIDRUN_BAD_USAGE,
                         "'%s' is no plugin name: start with a letter or digit, and use only "
                         "lower-case letters, digits, - and _",
                         name);
    Folder folder = folder_begin(name, false);
    for (const File *file = files; file < files + G_N_ELEMENTS(files); file++) {
        const char *place = place_of(file, template);
        if (!place)
            continue;
        g_autofree char *path = fill_in(place, name);
        g_autofree char *contents = fill_in(file->contents, name);
        folder_add(&folder, path, gr_text_of(contents));
    }
    return folder_end(&folder, error);
}

gridrun_result author_new_plugin(const char *name, const char *template, const Reporter *reporter)
{
    g_autoptr(GError) error = NULL;
    if (!write_folder(name, template, &error))
        return report_error(reporter, NULL, error);
    report(reporter, SEVERITY_NOTE, NULL,
           "wrote %s/; edit %s/%s.c, and in that folder run 'make check' and 'make install'", name,
           name, name);
    return GRIDRUN_OK;
}
