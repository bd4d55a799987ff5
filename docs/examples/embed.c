/* libgridrun from C: with no argument it lists the plugins, and with a plugin's name and a puzzle
 * it prints the answer as JSON.
 *
 *     cc -o embed embed.c $(pkg-config --cflags --libs gridrun)
 */
#include <gridrun/gridrun.h>

#include <stdio.h>
#include <string.h>

static void show_plugin(void *stream, const gridrun_plugin_info *plugin)
{
    fprintf(stream, "%s %s\n", plugin->name, plugin->version);
}

static gridrun_result solve(gridrun *engine, const char *plugin, const char *puzzle)
{
    gridrun_result result = gridrun_use(engine, plugin);
    if (result == GRIDRUN_OK)
        result = gridrun_set(engine, "format", "json");
    if (result != GRIDRUN_OK)
        return result;

    const char *answer = NULL;
    uint64_t length = 0;
    result = gridrun_run_buffer(engine, puzzle, strlen(puzzle), &answer, &length);
    fwrite(answer, 1, length, stdout);
    return result;
}

int main(int count, char **arguments)
{
    gridrun *engine = gridrun_new();
    const gridrun_result result = count == 3 ? solve(engine, arguments[1], arguments[2])
                                             : gridrun_list(engine, show_plugin, stdout);
    if (result != GRIDRUN_OK)
        fprintf(stderr, "%s\n", gridrun_error(engine));
    gridrun_free(engine);
    return (int)result;
}
