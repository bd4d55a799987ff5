/* Frozen with libgridrun 1.1: a client that calls every new function, on the plugins beside it. */
#include "gridrun/gridrun.h"
#include "gridrun/plugin.h"

static const gr_option *find(const gr_option *row, uint64_t row_size, const char *name)
{
    while (row->name && strcmp(row->name, name) != 0)
        row = (const gr_option *)(const void *)((const char *)row + row_size);
    return row;
}

static int take(void *context, const char *bytes, uint64_t length)
{
    return fwrite(bytes, 1, length, context) != length;
}

int main(void)
{
    const gridrun_input inputs[] = {{.name = "game"}, {"text", "4\n5", 3}};
    gridrun *handle = gridrun_new();
    uint64_t row_size = 0;
    const gr_option *settings = gridrun_settings(&row_size);
    printf("%d\n", find(settings, row_size, "jobs")->type == GR_OPTION_INTEGER);

    gridrun_add_plugin_dir(handle, ".");
    const char *owner = gridrun_identify(handle, &inputs[0]);
    printf("%s %d\n", owner, gridrun_chosen(handle) != NULL);
    gridrun_result result = gridrun_recognise(handle, inputs, 1);
    const gridrun_plugin_info *plugin = gridrun_chosen(handle);
    printf("%d %s %d %s %s %c %c\n", result, plugin->name, (int)plugin->recognises,
           find(plugin->options, plugin->option_size, "base")->argument, plugin->help,
           *plugin->sample_input, *plugin->sample_output);

    gridrun_use(handle, "services");
    const gridrun_output calls = {.size = sizeof calls, .write = take, .context = stdout};
    result = gridrun_run_files(handle, inputs, 2, &calls);
    gridrun_progress progress = {.size = sizeof progress};
    gridrun_get_progress(handle, &progress);
    printf("%d %d %d %d %d %s\n", result, (int)gridrun_warnings(handle), (int)progress.cases,
           progress.done == progress.total, progress.threads > 0, progress.simd);
    fflush(stdout);

    const gridrun_output file = {.size = sizeof file, .path = "written", .descriptor = -1};
    const gridrun_output standard = {.size = sizeof standard, .descriptor = 1};
    result = gridrun_run_files(handle, inputs, 1, &file);
    if (result == GRIDRUN_OK)
        result = gridrun_run_files(handle, inputs, 1, &standard);
    gridrun_free(handle);
    return (int)result;
}
