/* The program's main work: one call of the library, with a progress bar and statistics. */
#include "program.h"

#include "engine/base/words.h"

#include <inttypes.h>
#include <unistd.h>

static void print_stats(const gridrun *handle, double seconds)
{
    gridrun_progress run = {.size = sizeof run};
    gridrun_get_progress(handle, &run);
    g_autofree char *line =
        g_strdup_printf("gridrun: %" PRIu64 " case%s in %.4f s, %.0f cases/s, %" PRIu64
                        " thread%s, vector path %s\n",
                        run.cases, PLURAL(run.cases), seconds, (double)run.cases / seconds,
                        run.threads, PLURAL(run.threads), run.simd);
    progress_bar_print(NULL, line);
}

gridrun_result program_solve(Program *program)
{
    const Arguments *arguments = &program->arguments;
    const bool reads_standard_input =
        !arguments->generates &&
        (!program->inputs->len || arguments_name_standard_input(arguments));
    if (!arguments_have(arguments, "quiet"))
        program->bar = progress_bar_start(program->handle, reads_standard_input);
    gridrun_output output = {.size = sizeof output,
                             .path = arguments_text(arguments, "output"),
                             .descriptor = STDOUT_FILENO};
    progress_bar_share(program->bar, &output);

    const int64_t start = g_get_monotonic_time();
    const gridrun_result result = gridrun_run_files(program->handle, (void *)program->inputs->data,
                                                    program->inputs->len, &output);
    const int64_t microseconds = g_get_monotonic_time() - start + 1;
    g_clear_pointer(&program->bar, progress_bar_stop);
    program_note_puzzles(program, program->inputs);
    if (arguments_have(arguments, "stats") && result != GRIDRUN_BAD_USAGE)
        print_stats(program->handle, (double)microseconds / G_USEC_PER_SEC);
    return result;
}
