/* Frozen with libgridrun 1.0: a client that calls every function, on the plugins beside it. */
#include "gridrun/gridrun.h"

#include <stdio.h>
#include <string.h>

static void on_plugin(void *wanted, const gridrun_plugin_info *plugin)
{
    if (strcmp(plugin->name, wanted) == 0)
        printf("%s %s, %s, hides %d\n", strrchr(plugin->path, '/') + 1, plugin->version,
               plugin->summary, plugin->hides[0] != NULL);
}

static void on_message(void *context, const gridrun_message *message)
{
    (void)context;
    printf("%s %s %d %d %d\n", message->severity, message->file, (int)message->line,
           (int)message->column, strstr(message->text, message->cause) != NULL);
}

static int64_t give(void *rest, char *bytes, uint64_t capacity)
{
    const char **text = rest;
    if (!**text || !capacity)
        return 0;
    *bytes = *(*text)++;
    return 1;
}

static int take(void *context, const char *bytes, uint64_t length)
{
    (void)context;
    return fwrite(bytes, 1, length, stdout) != length;
}

int main(void)
{
    const char *output = NULL, *stream = "1\n  x\n";
    uint64_t length = 0;
    gridrun *handle = gridrun_new();
    gridrun_add_plugin_dir(handle, ".");
    gridrun_list(handle, on_plugin, (char[]){"extensions"});
    gridrun_use(handle, "services");
    gridrun_set(handle, "jobs", "2");
    gridrun_set_option(handle, "factor", "10");
    gridrun_result result = gridrun_run_buffer(handle, "[list]\n1 2\n", 11, &output, &length);
    printf("%d %d %s", result, (int)length, output);

    gridrun_on_message(handle, on_message, NULL);
    gridrun_use(handle, "smallest");
    result = gridrun_run_stream(handle, "stream", give, take, &stream);
    printf("%d %d %.2s\n", result, *gridrun_error(handle) != '\0', gridrun_version());
    gridrun_free(handle);
    return 0;
}
