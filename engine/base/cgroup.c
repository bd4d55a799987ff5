#include "cgroup.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

static char *read_file(const char *folder, const char *name)
{
    g_autofree char *path = g_strconcat(folder, "/", name, NULL);
    char *text = NULL;
    return g_file_get_contents(path, &text, NULL, NULL) ? text : g_strdup("");
}

/* Version 2 has "QUOTA PERIOD" in one file, and version 1 a file for each. No quota reads "max" in
 * the one, and -1 in the other. */
static unsigned cpus_of_group(const char *folder, bool is_version_2)
{
    g_autofree char *text = read_file(folder, is_version_2 ? "cpu.max" : "cpu.cfs_quota_us");
    g_autofree char *second = is_version_2 ? NULL : read_file(folder, "cpu.cfs_period_us");
    char *rest = NULL;
    const gint64 quota = g_ascii_strtoll(text, &rest, 10);
    const gint64 period = g_ascii_strtoll(second ? second : rest, NULL, 10);
    return quota > 0 && period > 0 ? (unsigned)MIN((quota - 1) / period + 1, G_MAXUINT) : G_MAXUINT;
}

/* A container may see its own group at the top, whatever the path says; that is an ancestor too. */
static unsigned cpus_of_hierarchy(const char *root, const char *controllers, const char *group)
{
    g_autofree char *folder = g_strconcat(root, "/sys/fs/cgroup/", controllers, group, NULL);
    const char *top = folder + strlen(folder) - strlen(group);
    unsigned cpus = G_MAXUINT;
    for (char *end = folder + strlen(folder); end && end >= top; end = strrchr(folder, '/')) {
        *end = '\0';
        const unsigned own = cpus_of_group(folder, !*controllers);
        cpus = MIN(cpus, own);
    }
    return cpus;
}

unsigned cgroup_cpus(const char *root)
{
    /* A line reads ID:CONTROLLERS:GROUP, with no controllers in version 2. */
    g_autofree char *text = read_file(root, "proc/self/cgroup");
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    unsigned cpus = G_MAXUINT;
    for (GStrv line = lines; *line; line++) {
        g_auto(GStrv) fields = g_strsplit(*line, ":", 3);
        if (g_strv_length(fields) < 3)
            continue;
        g_auto(GStrv) controllers = g_strsplit(fields[1], ",", -1);
        if (*controllers && !g_strv_contains((const char *const *)controllers, "cpu"))
            continue;
        const unsigned own = cpus_of_hierarchy(root, fields[1], fields[2]);
        cpus = MIN(cpus, own);
    }
    return cpus;
}
