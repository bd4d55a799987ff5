/* The input is a file, so that a program that never reads it cannot block gridrun. The outputs are
 * pipes, so that a program that prints without end cannot fill the disk. */
#include "submission.h"

#include "engine/base/draft.h"

#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    READ_BYTES = 64 << 10,
    KEPT_ERROR_BYTES = 4 << 10,
    /* How often to look for the program's exit, once its pipes are closed and while they are open.
     */
    CLOSED_POLL_MICROSECONDS = 100,
    OPEN_POLL_MICROSECONDS = 10000
};

enum {
    OUTPUT,
    ERRORS,
    PIPES
};

/* The command's group is not the terminal's, so Ctrl-C does not reach it. */
static const int fatal_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static volatile sig_atomic_t running_group;

static void kill_group_and_die(int number)
{
    if (running_group)
        kill(-running_group, SIGKILL);
    (void)raise(number);
}

static void prepare_signals(void)
{
    const struct sigaction action = {.sa_handler = kill_group_and_die,
                                     .sa_flags = (int)SA_RESETHAND};
    for (size_t i = 0; i < G_N_ELEMENTS(fatal_signals); i++) {
        struct sigaction former;
        if (sigaction(fatal_signals[i], NULL, &former) == 0 && former.sa_handler == SIG_DFL)
            sigaction(fatal_signals[i], &action, NULL);
    }
    /* If SIGCHLD stayed ignored, waitpid would give no exit status. */
    (void)signal(SIGCHLD, SIG_DFL);
}

static void prepare_child(void *mask)
{
    setpgid(0, 0);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    (void)signal(SIGPIPE, SIG_DFL);
    (void)signal(SIGXFSZ, SIG_DFL);
    sigprocmask(SIG_SETMASK, mask, NULL);
}

/* Signals are blocked until running_group is set, so that Ctrl-C cannot miss the new group. */
static bool spawn(const char *command, int input, struct pollfd *pipes, GError **error)
{
    const char *const argv[] = {"/bin/sh", "-c", command, NULL};
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    prepare_signals();
    pthread_sigmask(SIG_BLOCK, &all, &before);
    GPid child = 0;
    g_autoptr(GError) failure = NULL;
    g_spawn_async_with_pipes_and_fds(NULL, argv, NULL, G_SPAWN_DO_NOT_REAP_CHILD, prepare_child,
                                     &before, input, -1, -1, NULL, NULL, 0, &child, NULL,
                                     &pipes[OUTPUT].fd, &pipes[ERRORS].fd, &failure);
    running_group = child;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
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
static bool collect(struct pollfd *pipes, long microseconds, Submission *submission)
{
    if (ppoll(pipes, PIPES, &(struct timespec){.tv_nsec = microseconds * 1000}, NULL) <= 0)
        return false;
    Buffer *errors = &submission->errors;
    if (pipes[OUTPUT].revents)
        read_pipe(&pipes[OUTPUT], &submission->output);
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

static Ending watch(pid_t child, struct pollfd *pipes, double seconds, Submission *submission)
{
    const int64_t start = g_get_monotonic_time();
    for (;;) {
        const bool is_late = (double)(g_get_monotonic_time() - start) > seconds * G_USEC_PER_SEC;
        const bool is_over = has_exited(child);
        const bool is_open = pipes[OUTPUT].fd >= 0 || pipes[ERRORS].fd >= 0;
        const long wait = is_open ? OPEN_POLL_MICROSECONDS : CLOSED_POLL_MICROSECONDS;
        if (is_over)
            kill(-child, SIGKILL);
        else if (is_late)
            return ENDING_TIMEOUT;
        const bool came = collect(pipes, is_over ? 0 : wait, submission);
        if (submission->output.length > (size_t)SUBMISSION_MOST_OUTPUT_MIB << 20)
            return ENDING_OUTPUT_LIMIT;
        /* A process that has left the group may write for ever. */
        if (is_over && (!came || (is_late && !pipes[OUTPUT].revents)))
            return ENDING_CLEAN;
    }
}

bool submission_run(const char *command, gr_text input, double seconds, Submission *submission,
                    GError **error)
{
    struct pollfd pipes[PIPES] = {{.events = POLLIN}, {.events = POLLIN}};
    g_autoptr(Draft) file = draft_new(NULL, error);
    if (!file || !draft_write_at(file, 0, input.bytes, input.length, error) ||
        !spawn(command, file->descriptor, pipes, error))
        return false;
    const pid_t child = running_group;
    submission->ending = watch(child, pipes, seconds, submission);
    kill(-child, SIGKILL);
    kill(child, SIGKILL);
    running_group = 0;
    int status = 0;
    waitpid(child, &status, 0);
    for (int i = 0; i < PIPES; i++) {
        if (pipes[i].fd >= 0)
            close(pipes[i].fd);
    }
    if (submission->ending == ENDING_CLEAN && status) {
        submission->ending = WIFSIGNALED(status) ? ENDING_SIGNAL : ENDING_STATUS;
        submission->number = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    }
    return !submission->output.failed || error_set(error, GRIDRUN_PLUGIN_FAILED, OUT_OF_MEMORY);
}

char *submission_command(const char *program, GError **error)
{
    if (!*program) {
        error_set(error, GRIDRUN_BAD_USAGE, "--stress needs a program");
        return NULL;
    }
    if (!g_file_test(program, G_FILE_TEST_IS_REGULAR))
        return g_strdup(program);
    if (access(program, X_OK) != 0) {
        error_set(error, GRIDRUN_BAD_USAGE,
                  "%s is not executable: compile it, or name its interpreter, as in --stress "
                  "'python3 main.py'",
                  program);
        return NULL;
    }
    g_autofree char *quoted = g_shell_quote(program);
    return g_strconcat("exec ", g_path_is_absolute(program) ? "" : "./", quoted, NULL);
}

void submission_clear(Submission *submission)
{
    buffer_clear(&submission->output);
    buffer_clear(&submission->errors);
}
