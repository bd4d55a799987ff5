/* stopwatch-tool RESULT COMMAND...
 *
 * Runs a command, and writes to RESULT its microseconds from start to exit and its peak resident
 * KiB. Linux starts a child's peak at its parent's, which is why this is a tiny program. */
#include <errno.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "tool.h"

static long long microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000LL + now.tv_nsec / 1000;
}

int main(int argc, char **argv)
{
    if (argc < 3)
        fail("usage: stopwatch-tool RESULT COMMAND...");
    char **command = argv + 2;
    pid_t child;
    int status;
    struct rusage usage;

    const long long start = microseconds();
    errno = posix_spawnp(&child, command[0], NULL, NULL, command, environ);
    if (errno || wait4(child, &status, 0, &usage) < 0)
        err(EXIT_FAILURE, "%s", command[0]);
    const long long elapsed = microseconds() - start;

    if (WIFSIGNALED(status))
        fail("%s: %s", command[0], strsignal(WTERMSIG(status)));
    FILE *result = open_file(argv[1], "w");
    fprintf(result, "%lld %ld\n", elapsed, usage.ru_maxrss);
    return fclose(result) == 0 ? WEXITSTATUS(status) : EXIT_FAILURE;
}
