/* libgridrun through its header alone, as a program that embeds it would use it. */
#include "tests/lib/tap.h"

#include <gridrun/gridrun.h>

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define FIELD "2 2\n*.\n..\n"
#define HINTS "*1\n11\n"
#define ANSWER "Field #1:\n" HINTS

enum {
    THREADS = 4,
    RUNS_PER_THREAD = 50
};

static gridrun *new_handle(void)
{
    char folder[4096];
    snprintf(folder, sizeof folder, "%s/plugins/.libs", getenv("abs_top_builddir"));
    gridrun *handle = gridrun_new();
    gridrun_add_plugin_dir(handle, folder);
    gridrun_use(handle, "minesweeper");
    gridrun_set_option(handle, "lang", "en");
    return handle;
}

static gridrun_result run(gridrun *handle, const char *input, const char **output)
{
    uint64_t length = 0;
    const gridrun_result result = gridrun_run_buffer(handle, input, strlen(input), output, &length);
    return length == strlen(*output) ? result : GRIDRUN_OUTPUT_FAILED;
}

static void keep_place(void *place, const gridrun_message *message)
{
    if (strcmp(message->severity, "error") == 0)
        sprintf(place, "%d:%d", (int)message->line, (int)message->column);
}

static void test_buffers(gridrun *handle)
{
    const char *output = NULL;
    char place[32] = "";
    gridrun_on_message(handle, keep_place, place);
    tap_equal(run(handle, FIELD "1 2\n.x\n0 0\n", &output), GRIDRUN_BAD_INPUT, "bad input is told");
    tap_equal_text(output, ANSWER, "the answers before it are kept");
    tap_equal_text(place, "5:2", "its message has the line and the column");
    tap_check(strstr(gridrun_error(handle), "<buffer>:5:2: error: "), "as has gridrun_error");
    gridrun_on_message(handle, NULL, NULL);

    tap_equal(run(handle, FIELD "0 0", &output), GRIDRUN_OK, "the handle runs again");
    tap_equal_text(output, ANSWER, "and starts afresh");
    tap_equal_text(gridrun_error(handle), "", "the old error is gone");
}

static void test_refusals(void)
{
    const char *output = NULL;
    gridrun *handle = new_handle();
    tap_equal(gridrun_set(handle, "colour", "red"), GRIDRUN_BAD_USAGE, "an unknown setting");
    tap_equal(gridrun_set(handle, "jobs", "0"), GRIDRUN_BAD_USAGE, "a value out of range");
    tap_equal(gridrun_set(handle, "jobs", NULL), GRIDRUN_BAD_USAGE, "a missing value");
    tap_equal(gridrun_set_option(handle, "jobs", "1"), GRIDRUN_BAD_USAGE, "an unknown option");
    tap_equal(gridrun_use(handle, "/dev/null"), GRIDRUN_PLUGIN_FAILED, "a file that is no plugin");
    tap_equal(gridrun_use(handle, "chess"), GRIDRUN_BAD_USAGE, "an unknown plugin");
    tap_equal(run(handle, FIELD, &output), GRIDRUN_BAD_USAGE, "a run with no plugin");
    gridrun_free(handle);
}

/* A stream that gives one case at each read, and then the end or a failure. */
typedef struct Dialogue {
    int asked, answered;
    bool was_kept_waiting, read_fails, write_fails;
} Dialogue;

static int64_t ask(void *context, char *bytes, uint64_t capacity)
{
    Dialogue *dialogue = context;
    dialogue->was_kept_waiting |= dialogue->answered < dialogue->asked;
    if (dialogue->asked == 3)
        return dialogue->read_fails ? -1 : 0;
    return snprintf(bytes, capacity, "%s%s", FIELD, ++dialogue->asked == 3 ? "0 0\n" : "");
}

static int hear(void *context, const char *bytes, uint64_t length)
{
    Dialogue *dialogue = context;
    for (uint64_t i = 0; i < length; i++)
        dialogue->answered += bytes[i] == '*';
    return dialogue->write_fails;
}

static void test_streams(gridrun *handle)
{
    Dialogue dialogue = {0};
    tap_equal(gridrun_run_stream(handle, "talk", ask, hear, &dialogue), GRIDRUN_OK,
              "a stream runs");
    tap_equal(dialogue.answered, 3, "every case is answered");
    tap_check(!dialogue.was_kept_waiting, "each before the next is asked for");

    dialogue = (Dialogue){.write_fails = true};
    tap_equal(gridrun_run_stream(handle, "talk", ask, hear, &dialogue), GRIDRUN_OUTPUT_FAILED,
              "a failed write ends the run");
    dialogue = (Dialogue){.asked = 3, .read_fails = true};
    tap_equal(gridrun_run_stream(handle, "talk", ask, hear, &dialogue), GRIDRUN_BAD_INPUT,
              "so does a failed read");
    tap_check(strstr(gridrun_error(handle), "talk"), "which names the stream");
}

static void *run_often(void *wrong)
{
    gridrun *handle = new_handle();
    for (int i = 0; i < RUNS_PER_THREAD; i++) {
        const char *output = NULL;
        *(int *)wrong += run(handle, FIELD "0 0\n", &output) || strcmp(output, ANSWER) != 0;
    }
    gridrun_free(handle);
    return NULL;
}

static void test_threads(void)
{
    pthread_t threads[THREADS];
    int wrong[THREADS] = {0};
    int total = 0;
    for (int i = 0; i < THREADS; i++)
        pthread_create(&threads[i], NULL, run_often, &wrong[i]);
    for (int i = 0; i < THREADS; i++) {
        pthread_join(threads[i], NULL);
        total += wrong[i];
    }
    tap_equal(total, 0, "handles on several threads are independent");
}

static void count_plugin(void *count, const gridrun_plugin_info *plugin)
{
    *(int *)count += strcmp(plugin->name, "sudoku") == 0 && strstr(plugin->path, "/sudoku.so");
}

/* Does what would make the program print: a warning, an error, a seed of its own choice. */
static void provoke(gridrun *handle, int *listed)
{
    const char *output = NULL;
    gridrun_list(handle, count_plugin, listed);
    gridrun_set(handle, "timeout", "100");
    run(handle, FIELD "1 1\nx\n", &output);
    gridrun_set(handle, "generate", "1");
    run(handle, "", &output);
    gridrun_use(handle, "chess");
}

static void test_manners(gridrun *handle)
{
    static struct sigaction before[NSIG];
    for (int number = 1; number < NSIG; number++)
        sigaction(number, NULL, &before[number]);

    FILE *trap = tmpfile();
    const int saved[] = {dup(STDOUT_FILENO), dup(STDERR_FILENO)};
    dup2(fileno(trap), STDOUT_FILENO);
    dup2(fileno(trap), STDERR_FILENO);
    int listed = 0;
    provoke(handle, &listed);
    fflush(NULL);
    dup2(saved[0], STDOUT_FILENO);
    dup2(saved[1], STDERR_FILENO);

    struct stat printed = {0};
    fstat(fileno(trap), &printed);
    fclose(trap);
    tap_equal(listed, 1, "gridrun_list finds a plugin, with its path");
    tap_equal(printed.st_size, 0, "the library prints nothing");

    int changed = 0;
    for (int number = 1; number < NSIG; number++) {
        struct sigaction after = {0};
        sigaction(number, NULL, &after);
        changed += after.sa_handler != before[number].sa_handler;
    }
    tap_equal(changed, 0, "and installs no signal handler");
}

int main(void)
{
    gridrun *handle = new_handle();
    test_manners(handle);
    gridrun_free(handle);

    handle = new_handle();
    test_buffers(handle);
    test_streams(handle);
    gridrun_free(handle);
    test_refusals();
    test_threads();
    return tap_done();
}
