/* listen-tool COMMAND...: runs the command with $PORT set to a port on the loopback address, and
 * then prints how many connections were made to it. Each is closed at once. */
#include <netinet/in.h>
#include <poll.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    const int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (argc < 2 || listener < 0 || bind(listener, (struct sockaddr *)&address, size) != 0 ||
        listen(listener, SOMAXCONN) != 0 ||
        getsockname(listener, (struct sockaddr *)&address, &size) != 0)
        return EXIT_FAILURE;
    char port[8];
    snprintf(port, sizeof port, "%u", ntohs(address.sin_port));
    setenv("PORT", port, true);

    const pid_t child = fork();
    if (child == 0) {
        execvp(argv[1], argv + 1);
        _exit(EXIT_FAILURE);
    }
    int connections = 0, status = 0;
    for (bool has_ended = false; !has_ended;) {
        has_ended = waitpid(child, &status, WNOHANG) != 0;
        for (; poll(&(struct pollfd){listener, POLLIN, 0}, 1, 10) > 0; connections++)
            close(accept(listener, NULL, NULL));
    }
    printf("%d connections\n", connections);
    return child > 0 && WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_FAILURE;
}
