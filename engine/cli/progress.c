#include "progress.h"

#include "engine/base/sink.h"

#include <pthread.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum {
    SILENT_MICROSECONDS = G_USEC_PER_SEC,
    FRAME_MICROSECONDS = G_USEC_PER_SEC / 8,
    USUAL_COLUMNS = 80,
    LEAST_TRACK = 8,
    MOST_TRACK = 32
};

struct ProgressBar {
    const gridrun *handle;
    int64_t started;
    GThread *thread;
    Sink answers; /* the terminal that the answers go to, if it shares that */

    GMutex lock; /* held for every write to the terminal, and for the fields below */
    GCond wake;
    bool stopping;
    bool shown;
    bool inside_line; /* the answers have stopped short of a line's end */
};

static void write_to_terminal(const char *text)
{
    sink_write(&(Sink){.descriptor = STDERR_FILENO}, text, strlen(text));
}

static void erase(ProgressBar *bar)
{
    if (bar->shown)
        write_to_terminal("\r\033[K");
    bar->shown = false;
}

/* About three digits: 7.5, 812, 48.8k, 1.2M. */
static void append_amount(GString *out, double amount)
{
    static const char *const units[] = {"", "k", "M", "G", "T"};
    size_t unit = 0;
    for (; amount >= 999.5 && unit + 1 < G_N_ELEMENTS(units); unit++)
        amount /= 1000;
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(digits, sizeof digits, amount < 99.95 ? "%.1f" : "%.0f", amount);
    g_string_append_printf(out, "%s%s", digits, units[unit]);
}

static void append_time(GString *out, double time)
{
    const unsigned seconds = (unsigned)MIN(time + 0.5, (double)G_MAXINT);
    if (seconds >= 3600)
        g_string_append_printf(out, "%u:%02u:%02u", seconds / 3600, seconds / 60 % 60,
                               seconds % 60);
    else
        g_string_append_printf(out, "%u:%02u", seconds / 60, seconds % 60);
}

static void prepend_track(GString *out, double share, int columns)
{
    const int length = MIN(columns - (int)out->len - (int)strlen("[] "), MOST_TRACK);
    if (length < LEAST_TRACK)
        return;
    g_string_prepend(out, "] ");
    for (int place = length; place > 0; place--)
        g_string_prepend_c(out, place <= share * length ? '#' : '-');
    g_string_prepend_c(out, '[');
}

/* The line is ASCII, so that its width is its length. One giant case has a rate in bytes. */
static void describe(const ProgressBar *bar, GString *out, int columns)
{
    gridrun_progress progress = {.size = sizeof progress};
    gridrun_get_progress(bar->handle, &progress);
    const uint64_t cases = progress.cases, done = progress.done, total = progress.total;
    const double seconds = (double)(g_get_monotonic_time() - bar->started) / G_USEC_PER_SEC;
    const double share = total ? (double)MIN(done, total) / (double)total : 0;

    if (total)
        g_string_append_printf(out, "%3d%%  ", (int)(100 * share));
    if (cases || !done)
        g_string_append_printf(out, "%" G_GUINT64_FORMAT " case%s  ", cases, cases == 1 ? "" : "s");
    append_amount(out, (double)(cases ? cases : done) / seconds);
    g_string_append(out, cases || !done ? "/s  " : "B/s  ");
    append_time(out, share > 0 ? seconds * (1 - share) / share : seconds);
    g_string_append(out, share > 0 ? " left" : " so far");
    if (total)
        prepend_track(out, share, columns);
    g_string_truncate(out, (gsize)columns);
}

static bool is_in_background(void)
{
    const pid_t foreground = tcgetpgrp(STDERR_FILENO);
    return foreground > 0 && foreground != getpgrp();
}

/* It leaves the last column alone, where some terminals wrap. */
static void show(ProgressBar *bar)
{
    if (bar->inside_line || is_in_background())
        return;
    struct winsize window = {0};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
    g_autoptr(GString) line = g_string_new(NULL);
    describe(bar, line, (window.ws_col ? window.ws_col : USUAL_COLUMNS) - 1);
    g_string_prepend_c(line, '\r');
    write_to_terminal(g_string_append(line, "\033[K")->str);
    bar->shown = true;
}

static void *animate(void *context)
{
    ProgressBar *bar = context;
    g_mutex_lock(&bar->lock);
    for (int64_t next = bar->started + SILENT_MICROSECONDS; !bar->stopping;) {
        if (!g_cond_wait_until(&bar->wake, &bar->lock, next) && !bar->stopping) {
            show(bar);
            next = g_get_monotonic_time() + FRAME_MICROSECONDS;
        }
    }
    g_mutex_unlock(&bar->lock);
    return NULL;
}

ProgressBar *progress_bar_start(const gridrun *handle, bool reads_standard_input)
{
    if (!isatty(STDERR_FILENO) || (reads_standard_input && isatty(STDIN_FILENO)) ||
        g_strcmp0(g_getenv("TERM"), "dumb") == 0)
        return NULL;
    ProgressBar *bar = g_new0(ProgressBar, 1);
    bar->handle = handle;
    bar->started = g_get_monotonic_time();
    g_mutex_init(&bar->lock);
    g_cond_init(&bar->wake);

    /* The bar's thread blocks all signals, so that they reach the workers. If it cannot be started,
     * the bar never shows. */
    sigset_t all;
    sigset_t former;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &former);
    bar->thread = g_thread_try_new("progress", animate, bar, NULL);
    pthread_sigmask(SIG_SETMASK, &former, NULL);
    return bar;
}

void progress_bar_stop(ProgressBar *bar)
{
    if (!bar)
        return;
    g_mutex_lock(&bar->lock);
    bar->stopping = true;
    erase(bar);
    g_cond_signal(&bar->wake);
    g_mutex_unlock(&bar->lock);
    if (bar->thread)
        g_thread_join(bar->thread);
    g_cond_clear(&bar->wake);
    g_mutex_clear(&bar->lock);
    g_free(bar);
}

void progress_bar_print(ProgressBar *bar, const char *text)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = bar ? g_mutex_locker_new(&bar->lock) : NULL;
    if (bar)
        erase(bar);
    write_to_terminal(text);
}

static int write_answers(void *context, const char *bytes, uint64_t length)
{
    ProgressBar *bar = context;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&bar->lock);
    erase(bar);
    if (length)
        bar->inside_line = bytes[length - 1] != '\n';
    return !sink_write(&bar->answers, bytes, length);
}

void progress_bar_share(ProgressBar *bar, gridrun_output *output)
{
    if (!bar || !isatty((int)output->descriptor))
        return;
    bar->answers = (Sink){.descriptor = (int)output->descriptor};
    output->write = write_answers;
    output->context = bar;
}
