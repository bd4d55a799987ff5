/* The input is a file, so that a program that never reads it cannot block gridrun. The outputs are
 * pipes, so that a program that prints without end cannot fill the disk. */
#include "submission.h"

#include "named_files.h"

#include "engine/base/draft.h"

#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    READ_BYTES = 64 << 10,
    KEPT_ERROR_BYTES = 4 << 10,
    /* How often to look for the program's exit, with its pipes closed and with them open. */
    CLOSED_POLL_MICROSECONDS = 100,
    OPEN_POLL_MICROSECONDS = 10000
};

enum {
    OUTPUT,
    ERRORS,
    PIPES
};

/* A run of the program that has been started. */
typedef struct Child {
    GPid id; /* also that of its process group */
    struct pollfd pipes[PIPES];
    bool writes_files;
    sigset_t held;   /* the signals that would end gridrun, which wait until it has tidied up */
    sigset_t former; /* the signal mask before those were blocked */
} Child;

/* The command's group is not the terminal's, so Ctrl-C does not reach it: gridrun must kill it. */
static const int fatal_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

static void hold_signals(Child *child)
{
    sigemptyset(&child->held);
    pthread_sigmask(SIG_BLOCK, NULL, &child->former);
    for (size_t i = 0; i < G_N_ELEMENTS(fatal_signals); i++) {
        struct sigaction action;
        if (sigaction(fatal_signals[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN &&
            !sigismember(&child->former, fatal_signals[i]))
            sigaddset(&child->held, fatal_signals[i]);
    }
    pthread_sigmask(SIG_BLOCK, &child->held, NULL);
}

static bool is_interrupted(const Child *child)
{
    sigset_t pending;
    sigpending(&pending);
    sigandset(&pending, &pending, &child->held);
    return !sigisemptyset(&pending);
}

static void prepare_child(void *context)
{
    const Child *child = context;
    const rlim_t most_bytes = ((rlim_t)SUBMISSION_MOST_OUTPUT_MIB << 20) + 1;
    setpgid(0, 0);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    if (child->writes_files)
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){most_bytes, most_bytes});
    (void)signal(SIGPIPE, SIG_DFL);
    (void)signal(SIGXFSZ, SIG_DFL);
    sigprocmask(SIG_SETMASK, &child->former, NULL);
}

/* `folder` may be NULL for the present one, and `input` -1 for none. */
static bool spawn(Child *child, const char *command, const char *folder, int input, GError **error)
{
    const char *const argv[] = {"/bin/sh", "-c", command, NULL};
    g_autoptr(GError) failure = NULL;
    /* If SIGCHLD stayed ignored, waitpid would give no exit status. */
    (void)signal(SIGCHLD, SIG_DFL);
    g_spawn_async_with_pipes_and_fds(folder, argv, NULL, G_SPAWN_DO_NOT_REAP_CHILD, prepare_child,
                                     child, input, -1, -1, NULL, NULL, 0, &child->id, NULL,
                                     &child->pipes[OUTPUT].fd, &child->pipes[ERRORS].fd, &failure);
    return !failure || error_set(error, GRIDRUN_PLUGIN_FAILED, "%s", failure->message);
}

static void read_pipe(struct pollfd *pipe, Buffer *buffer)
{
    char *room = buffer_reserve(buffer, READ_BYTES);
    const ssize_t length = room ? read(pipe->fd, room, READ_BYTES) : 0;
    if (length > 0) {
        buffer->length += (size_t)length;
    } else {
        close(pipe->fd);
        pipe->fd = -1;
    }
}

/* Returns whether anything came. */
static bool collect(struct pollfd *pipes, long microseconds, Execution *execution)
{
    if (ppoll(pipes, PIPES, &(struct timespec){.tv_nsec = microseconds * 1000}, NULL) <= 0)
        return false;
    Buffer *errors = &execution->errors;
    if (pipes[OUTPUT].revents)
        read_pipe(&pipes[OUTPUT], &execution->output);
    if (pipes[ERRORS].revents)
        read_pipe(&pipes[ERRORS], errors);
    if (errors->length > KEPT_ERROR_BYTES) {
        memmove(errors->bytes, errors->bytes + errors->length - KEPT_ERROR_BYTES, KEPT_ERROR_BYTES);
        errors->length = KEPT_ERROR_BYTES;
    }
    return true;
}

/* The child stays unreaped, so that no other process can get its id before its group is killed. */
static bool has_exited(pid_t child)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid;
}

static Ending watch(Child *child, double seconds, Execution *execution)
{
    struct pollfd *pipes = child->pipes;
    const int64_t start = g_get_monotonic_time();
    for (;;) {
        const bool is_late = (double)(g_get_monotonic_time() - start) > seconds * G_USEC_PER_SEC;
        const bool is_over = has_exited(child->id);
        const bool is_open = pipes[OUTPUT].fd >= 0 || pipes[ERRORS].fd >= 0;
        const long wait = is_open ? OPEN_POLL_MICROSECONDS : CLOSED_POLL_MICROSECONDS;
        if (is_interrupted(child))
            return ENDING_SIGNAL;
        if (is_over)
            kill(-child->id, SIGKILL);
        else if (is_late)
            return ENDING_TIMEOUT;
        const bool came = collect(pipes, is_over ? 0 : wait, execution);
        if (execution->output.length > (size_t)SUBMISSION_MOST_OUTPUT_MIB << 20)
            return ENDING_OUTPUT_LIMIT;
        /* A process that has left the group may write for ever. */
        if (is_over && (!came || (is_late && !pipes[OUTPUT].revents)))
            return ENDING_CLEAN;
    }
}

static void finish(Child *child, double seconds, Execution *execution)
{
    execution->ending = watch(child, seconds, execution);
    kill(-child->id, SIGKILL);
    kill(child->id, SIGKILL);
    int status = 0;
    waitpid(child->id, &status, 0);
    for (int i = 0; i < PIPES; i++) {
        if (child->pipes[i].fd >= 0)
            close(child->pipes[i].fd);
    }
    if (execution->ending == ENDING_CLEAN && status) {
        execution->ending = WIFSIGNALED(status) ? ENDING_SIGNAL : ENDING_STATUS;
        execution->number = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    }
}

static bool run_on_streams(const Submission *submission, Child *child, gr_text input,
                           Execution *execution, GError **error)
{
    g_autoptr(Draft) file = draft_new(NULL, error);
    if (!file || !draft_write_at(file, 0, input.bytes, input.length, error) ||
        !spawn(child, submission->command, NULL, file->descriptor, error))
        return false;
    finish(child, submission->seconds, execution);
    return true;
}

static bool run_on_files(const Submission *submission, Child *child, gr_text input,
                         Execution *execution, GError **error)
{
    NamedFiles files = {0};
    const bool has_started = named_files_prepare(&files, submission, input, error) &&
                             spawn(child, submission->command, files.folder, -1, error);
    if (has_started) {
        finish(child, submission->seconds, execution);
        named_files_collect(&files, submission, execution);
    }
    named_files_clear(&files);
    return has_started;
}

bool submission_run(const Submission *submission, gr_text input, Execution *execution,
                    GError **error)
{
    Child child = {.pipes = {{.events = POLLIN}, {.events = POLLIN}},
                   .writes_files = submission->files != NULL};
    hold_signals(&child);
    const bool has_run = submission->files
                             ? run_on_files(submission, &child, input, execution, error)
                             : run_on_streams(submission, &child, input, execution, error);
    pthread_sigmask(SIG_SETMASK, &child.former, NULL);
    return has_run &&
           (!execution->output.failed || error_set(error, GRIDRUN_PLUGIN_FAILED, OUT_OF_MEMORY));
}

void execution_clear(Execution *execution)
{
    buffer_clear(&execution->output);
    buffer_clear(&execution->errors);
}

static bool is_plain_name(const char *name)
{
    return *name && !strchr(name, '/') && !g_str_equal(name, ".") && !g_str_equal(name, "..");
}

bool submission_init(Submission *submission, const char *program, const char *files, GError **error)
{
    GStrv names = submission->files = files ? g_strsplit(files, ",", -1) : NULL;
    for (GStrv name = names; name && *name; name++)
        g_strstrip(*name);
    if (names && (g_strv_length(names) != 2 || !is_plain_name(names[0]) ||
                  !is_plain_name(names[1]) || g_str_equal(names[0], names[1])))
        return error_set(error, GRIDRUN_BAD_USAGE,
                         "--files takes two different names without a folder, as in --files "
                         "TOANHA.inp,TOANHA.out");
    if (!*program)
        return error_set(error, GRIDRUN_BAD_USAGE, "--stress needs a program");
    if (!g_file_test(program, G_FILE_TEST_IS_REGULAR)) {
        submission->command = g_strdup(program);
        return true;
    }
    if (access(program, X_OK) != 0)
        return error_set(
            error, GRIDRUN_BAD_USAGE,
            "%s is not executable: compile it, or name its interpreter, as in --stress "
            "'python3 main.py'",
            program);
    g_autofree char *quoted = g_shell_quote(program);
    submission->command =
        g_strconcat("exec ", g_path_is_absolute(program) ? "" : "./", quoted, NULL);
    return true;
}

void submission_clear(Submission *submission)
{
    g_free(submission->command);
    g_strfreev(submission->files);
}
