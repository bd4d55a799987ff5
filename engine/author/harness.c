#include "harness.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    TEXT_BYTES = 4096,
    MOST_PRINTED_BYTES = 2000,
    POLL_MILLISECONDS = 20,
    /* A mutated header can ask for any amount, and the machine must not suffer for it. */
    MOST_NEW_MEMORY = 1 << 30
};

/* The child writes as it goes, so that the parent can read it after a crash. */
typedef struct SharedPage {
    _Atomic int64_t step_began;
    CheckResult result;
    char remarks[TEXT_BYTES], step[TEXT_BYTES];
} SharedPage;

/* ---- The child ---- */

G_NORETURN static void end_child(const Harness *harness, CheckResult result)
{
    (void)fflush(NULL);
    harness->page->result = result;
    _exit(0);
}

void harness_advise(const Harness *harness, const char *advice)
{
    g_strlcat(harness->page->remarks, advice, TEXT_BYTES);
    g_strlcat(harness->page->remarks, "\n", TEXT_BYTES);
}

void harness_fail(const Harness *harness, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    harness_advise(harness, cause);
    end_child(harness, CHECK_FAILED);
}

void harness_skip(const Harness *harness, const char *reason)
{
    g_strlcpy(harness->page->remarks, reason, TEXT_BYTES);
    end_child(harness, CHECK_SKIPPED);
}

void harness_announce(const Harness *harness, const char *step)
{
    g_strlcpy(harness->page->step, step, TEXT_BYTES);
    harness->page->step_began = g_get_monotonic_time();
}

/* The memory limit is added to what is in use already, which under a sanitizer is terabytes. */
static void limit_resources(void)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});

    static const char label[] = "VmData:";
    g_autofree char *status = NULL;
    g_file_get_contents("/proc/self/status", &status, NULL, NULL);
    const char *in_use = status ? strstr(status, label) : NULL;
    struct rlimit limit;
    if (in_use && getrlimit(RLIMIT_DATA, &limit) == 0) {
        const rlim_t bytes = g_ascii_strtoull(in_use + strlen(label), NULL, 10) * 1024;
        limit.rlim_cur = MIN(limit.rlim_cur, bytes + MOST_NEW_MEMORY);
        setrlimit(RLIMIT_DATA, &limit);
    }
}

G_NORETURN static void run_child(const TestSettings *settings, const Check *check, SharedPage *page,
                                 int printed)
{
    dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    dup2(printed, STDOUT_FILENO);
    dup2(printed, STDERR_FILENO);
    limit_resources();
    /* The program's handlers would hide from the parent how the child ended. */
    for (int number = 1; number < NSIG; number++)
        (void)signal(number, SIG_DFL);

    Harness harness = {.settings = settings, .page = page};
    GError *error = NULL;
    /* Given a bare name, dlopen would search the system's folders. */
    harness.plugin = plugin_open(g_canonicalize_filename(settings->path, NULL), &error);
    if (!harness.plugin)
        harness_fail(&harness, "%s: %s", settings->path, error->message);
    harness_announce(&harness, "");
    if (check->run)
        check->run(&harness);
    end_child(&harness, CHECK_PASSED);
}

/* ---- The parent ---- */

/* Keeps the start of what the child prints. Returns whether there was any. */
static bool read_printed(struct pollfd *pipe_end, GString *printed)
{
    char bytes[TEXT_BYTES];
    if (poll(pipe_end, 1, pipe_end->fd < 0 ? 1 : POLL_MILLISECONDS) <= 0)
        return false;
    const ssize_t length = read(pipe_end->fd, bytes, sizeof bytes);
    if (length <= 0)
        pipe_end->fd = -1;
    else
        g_string_append_len(printed, bytes, MIN(length, MOST_PRINTED_BYTES - (gssize)printed->len));
    return length > 0;
}

/* Waits for the child's end, and explains it unless the child gave a result. */
static void wait_for_child(pid_t child, const SharedPage *page, double seconds, int descriptor,
                           GString *printed, GString *remarks)
{
    struct pollfd pipe_end = {.fd = descriptor, .events = POLLIN};
    bool overdue = false;
    int status = 0;
    while (waitpid(child, &status, WNOHANG) == 0) {
        read_printed(&pipe_end, printed);
        if ((double)(g_get_monotonic_time() - page->step_began) > seconds * G_USEC_PER_SEC) {
            overdue = true;
            kill(child, SIGKILL);
        }
    }
    while (pipe_end.fd >= 0 && printed->len < MOST_PRINTED_BYTES &&
           read_printed(&pipe_end, printed)) {
    }

    if (page->result != CHECK_UNFINISHED)
        return;
    if (overdue)
        g_string_append_printf(remarks,
                               "the plugin did not finish in %g s; a long loop must poll "
                               "gr_cancelled, and --timeout allows more\n",
                               seconds);
    else if (WIFSIGNALED(status))
        g_string_append_printf(remarks, "the plugin crashed (%s)\n", g_strsignal(WTERMSIG(status)));
    else
        g_string_append_printf(remarks, "the plugin called exit(%d)\n", WEXITSTATUS(status));
}

static CheckResult explain_result(const Check *check, const SharedPage *page,
                                  const GString *printed, GString *remarks)
{
    g_string_append_len(remarks, page->remarks, (gssize)strnlen(page->remarks, TEXT_BYTES));
    const bool broke_silence = check->must_be_silent && printed->len;
    if (!broke_silence && (page->result == CHECK_PASSED || page->result == CHECK_SKIPPED))
        return page->result;

    if (*page->step)
        g_string_append_printf(remarks, "%.*s\n", TEXT_BYTES, page->step);
    if (broke_silence)
        g_string_append(remarks, "answers go through gr_printf, and messages through gr_warn\n");
    if (printed->len)
        g_string_append_printf(remarks, "the plugin printed:\n%s\n", printed->str);
    return CHECK_FAILED;
}

CheckResult harness_run(const TestSettings *settings, const Check *check, GString *remarks)
{
    SharedPage *page =
        mmap(NULL, sizeof *page, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    int ends[2] = {-1, -1};
    pid_t child = -1;
    if (page != MAP_FAILED && pipe2(ends, O_CLOEXEC) == 0) {
        harness_announce(&(Harness){.page = page}, "while it was being loaded");
        child = fork();
    }
    if (child == 0)
        run_child(settings, check, page, ends[1]);
    if (child < 0)
        g_string_append_printf(remarks, "cannot start the check: %s\n", g_strerror(errno));
    close(ends[1]);

    CheckResult result = CHECK_FAILED;
    if (child > 0) {
        g_autoptr(GString) printed = g_string_new(NULL);
        wait_for_child(child, page, settings->seconds, ends[0], printed, remarks);
        result = explain_result(check, page, printed, remarks);
    }
    close(ends[0]);
    if (page != MAP_FAILED)
        munmap(page, sizeof *page);
    return result;
}
