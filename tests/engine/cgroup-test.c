/* CPU quotas, read from copies of what the kernel shows in /proc and /sys. */
#include "engine/base/cgroup.h"
#include "tests/lib/tap.h"

#include <glib.h>
#include <glib/gstdio.h>

#define V2 "sys/fs/cgroup/"
#define V1 "sys/fs/cgroup/cpu,cpuacct/"

typedef struct Example {
    const char *name;
    unsigned cpus;
    const char *files[5][2];
} Example;

static const Example examples[] = {
    {"no control groups", G_MAXUINT, {{"proc/version", ""}}},
    {"no quota", G_MAXUINT, {{"proc/self/cgroup", "0::/\n"}, {V2 "cpu.max", "max 100000\n"}}},
    {"a container's, rounded up",
     2,
     {{"proc/self/cgroup", "0::/\n"}, {V2 "cpu.max", "150000 100000\n"}}},
    {"an ancestor's is the tighter",
     3,
     {{"proc/self/cgroup", "0::/a/b/c\n"},
      {V2 "a/cpu.max", "300000 100000\n"},
      {V2 "a/b/cpu.max", "max 100000\n"},
      {V2 "a/b/c/cpu.max", "800000 100000\n"},
      {V2 "other/cpu.max", "100000 100000\n"}}},
    {"version 1",
     4,
     {{"proc/self/cgroup", "5:cpuset:/x\n4:cpu,cpuacct:/job\n0::/\n"},
      {V1 "cpu.cfs_quota_us", "-1\n"},
      {V1 "cpu.cfs_period_us", "100000\n"},
      {V1 "job/cpu.cfs_quota_us", "200000\n"},
      {V1 "job/cpu.cfs_period_us", "50000\n"}}},
    {"version 1, in a container that sees only its own group",
     1,
     {{"proc/self/cgroup", "4:cpu,cpuacct:/docker/0123\n"},
      {V1 "cpu.cfs_quota_us", "50000\n"},
      {V1 "cpu.cfs_period_us", "100000\n"}}},
};

/* Removes the file, and the folders up to `root` that this leaves empty. */
static void remove_with_folders(const char *root, const char *file)
{
    g_autofree char *path = g_build_filename(root, file, NULL);
    while (strlen(path) >= strlen(root) && g_remove(path) == 0)
        *strrchr(path, '/') = '\0';
}

static unsigned cpus_of(const Example *example)
{
    g_autofree char *root = g_dir_make_tmp(NULL, NULL);
    size_t count = 0;
    for (; count < G_N_ELEMENTS(example->files) && example->files[count][0]; count++) {
        g_autofree char *path = g_build_filename(root, example->files[count][0], NULL);
        g_autofree char *folder = g_path_get_dirname(path);
        g_mkdir_with_parents(folder, S_IRWXU);
        g_file_set_contents(path, example->files[count][1], -1, NULL);
    }
    const unsigned cpus = cgroup_cpus(root);
    while (count--)
        remove_with_folders(root, example->files[count][0]);
    return cpus;
}

int main(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(examples); i++)
        tap_equal(cpus_of(&examples[i]), examples[i].cpus, examples[i].name);
    return tap_done();
}
