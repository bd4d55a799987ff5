#include "exam.h"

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
    LOOK_MILLISECONDS = 20,
    /* A mutated header can ask for any amount, and the machine must not suffer for it. */
    MOST_NEW_MEMORY = 1 << 30
};

/* The child writes as it goes, so that the parent can read it after a crash. */
typedef struct Sheet {
    _Atomic int64_t step_began;
    Grade grade;
    char remarks[TEXT_BYTES], step[TEXT_BYTES];
} Sheet;

/* ---- The child ---- */

G_NORETURN static void hand_in(const Exam *exam, Grade grade)
{
    (void)fflush(NULL);
    exam->sheet->grade = grade;
    _exit(0);
}

void exam_advise(const Exam *exam, const char *advice)
{
    g_strlcat(exam->sheet->remarks, advice, TEXT_BYTES);
    g_strlcat(exam->sheet->remarks, "\n", TEXT_BYTES);
}

void exam_fail(const Exam *exam, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    exam_advise(exam, cause);
    hand_in(exam, GRADE_FAILED);
}

void exam_skip(const Exam *exam, const char *reason)
{
    g_strlcpy(exam->sheet->remarks, reason, TEXT_BYTES);
    hand_in(exam, GRADE_SKIPPED);
}

void exam_announce(const Exam *exam, const char *step)
{
    g_strlcpy(exam->sheet->step, step, TEXT_BYTES);
    exam->sheet->step_began = g_get_monotonic_time();
}

/* The limit is counted from what is in use, which under a sanitizer is terabytes. */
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

G_NORETURN static void sit(const Candidate *candidate, const Check *check, Sheet *sheet,
                           int printed)
{
    dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    dup2(printed, STDOUT_FILENO);
    dup2(printed, STDERR_FILENO);
    limit_resources();
    /* The program's handlers would hide from the parent how the child ended. */
    for (int number = 1; number < NSIG; number++)
        (void)signal(number, SIG_DFL);

    Exam exam = {.candidate = candidate, .sheet = sheet};
    GError *error = NULL;
    /* Given a bare name, dlopen would search the system's folders. */
    exam.plugin = plugin_open(g_canonicalize_filename(candidate->path, NULL), &error);
    if (!exam.plugin)
        exam_fail(&exam, "%s: %s", candidate->path, error->message);
    exam_announce(&exam, "");
    if (check->run)
        check->run(&exam);
    hand_in(&exam, GRADE_PASSED);
}

/* ---- The parent ---- */

/* Keeps the start of what the child prints. Returns whether there was any. */
static bool listen_to(struct pollfd *pipe_end, GString *printed)
{
    char bytes[TEXT_BYTES];
    if (poll(pipe_end, 1, pipe_end->fd < 0 ? 1 : LOOK_MILLISECONDS) <= 0)
        return false;
    const ssize_t length = read(pipe_end->fd, bytes, sizeof bytes);
    if (length <= 0)
        pipe_end->fd = -1;
    else
        g_string_append_len(printed, bytes, MIN(length, MOST_PRINTED_BYTES - (gssize)printed->len));
    return length > 0;
}

/* Waits for the child's end, and explains it unless the child gave a grade. */
static void invigilate(pid_t child, const Sheet *sheet, double seconds, int descriptor,
                       GString *printed, GString *remarks)
{
    struct pollfd pipe_end = {.fd = descriptor, .events = POLLIN};
    bool overdue = false;
    int status = 0;
    while (waitpid(child, &status, WNOHANG) == 0) {
        listen_to(&pipe_end, printed);
        if ((double)(g_get_monotonic_time() - sheet->step_began) > seconds * G_USEC_PER_SEC) {
            overdue = true;
            kill(child, SIGKILL);
        }
    }
    while (pipe_end.fd >= 0 && printed->len < MOST_PRINTED_BYTES && listen_to(&pipe_end, printed)) {
    }

    if (sheet->grade != GRADE_NONE)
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

static Grade mark(const Check *check, const Sheet *sheet, const GString *printed, GString *remarks)
{
    g_string_append_len(remarks, sheet->remarks, (gssize)strnlen(sheet->remarks, TEXT_BYTES));
    const bool too_loud = check->must_be_silent && printed->len;
    if (!too_loud && (sheet->grade == GRADE_PASSED || sheet->grade == GRADE_SKIPPED))
        return sheet->grade;

    if (*sheet->step)
        g_string_append_printf(remarks, "%.*s\n", TEXT_BYTES, sheet->step);
    if (too_loud)
        g_string_append(remarks, "answers go through gr_printf, and messages through gr_warn\n");
    if (printed->len)
        g_string_append_printf(remarks, "the plugin printed:\n%s\n", printed->str);
    return GRADE_FAILED;
}

Grade exam_run(const Candidate *candidate, const Check *check, GString *remarks)
{
    Sheet *sheet =
        mmap(NULL, sizeof *sheet, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    int ends[2] = {-1, -1};
    pid_t child = -1;
    if (sheet != MAP_FAILED && pipe2(ends, O_CLOEXEC) == 0) {
        exam_announce(&(Exam){.sheet = sheet}, "while it was being loaded");
        child = fork();
    }
    if (child == 0)
        sit(candidate, check, sheet, ends[1]);
    if (child < 0)
        g_string_append_printf(remarks, "cannot start the check: %s\n", g_strerror(errno));
    close(ends[1]);

    Grade grade = GRADE_FAILED;
    if (child > 0) {
        g_autoptr(GString) printed = g_string_new(NULL);
        invigilate(child, sheet, candidate->seconds, ends[0], printed, remarks);
        grade = mark(check, sheet, printed, remarks);
    }
    close(ends[0]);
    if (sheet != MAP_FAILED)
        munmap(sheet, sizeof *sheet);
    return grade;
}
