/* The rate of wins over all games. Only the last task holds the totals, so the others show nothing.
 */
#include "show.h"

#include <inttypes.h>
#include <math.h>

enum {
    RATE_DECIMALS = 6,
    SUMMARY_ROOM = 128
};

typedef struct WinRate {
    double rate, low, high;
} WinRate;

/* Wilson's 95% score interval is accurate even for few games, and for rates near 0 or 1. */
static WinRate win_rate_of(const Games *games)
{
    const double z = 1.959963984540054;
    const double count = (double)games->count;
    const double wins = (double)games->wins;
    const double centre = (wins + z * z / 2) / (count + z * z);
    const double reach = z * sqrt(wins * (count - wins) / count + z * z / 4) / (count + z * z);

    return (WinRate){wins / count, fmax(centre - reach, 0), fmin(centre + reach, 1)};
}

/* A half is rounded up, where printf would round it to an even digit. */
static double percent(double share)
{
    return round(share * 10000) / 100;
}

static const char *summary(const Games *games, char text[static SUMMARY_ROOM])
{
    const WinRate rate = win_rate_of(games);

    (void)snprintf(text, SUMMARY_ROOM,
                   "%" PRIu64 " wins in %" PRIu64 " games: %.2f%% (95%% interval %.2f%% to %.2f%%)",
                   games->wins, games->count, percent(rate.rate), percent(rate.low),
                   percent(rate.high));
    return text;
}

void print_games(gr_task *task)
{
    char text[SUMMARY_ROOM];

    if (!task->more)
        gr_printf(task, "%s\n", summary(&work_of(task)->games, text));
}

void describe_games(gr_task *task, const gr_record *record)
{
    if (task->more)
        return;

    const State *state = task->state;
    const Games *games = &work_of(task)->games;
    const WinRate rate = win_rate_of(games);
    const char *rules = state->rules == PLAY_ZERO ? "zero" : "classic";

    record->integer(task, "rows", state->board.rows);
    record->integer(task, "columns", state->board.columns);
    record->integer(task, "mines", state->board.mines);
    record->text(task, "rules", rules, strlen(rules));
    record->integer(task, "effort", state->effort);
    record->integer(task, "games", (int64_t)games->count);
    record->integer(task, "wins", (int64_t)games->wins);
    record->integer(task, "guesses", (int64_t)games->guesses);
    record->real(task, "win_rate", rate.rate, RATE_DECIMALS);
    record->real(task, "interval_low", rate.low, RATE_DECIMALS);
    record->real(task, "interval_high", rate.high, RATE_DECIMALS);
}

void draw_games(gr_task *task, const gr_canvas *canvas)
{
    const Games *games = &work_of(task)->games;
    char text[SUMMARY_ROOM];

    if (!task->more)
        draw_win_rate(task, canvas, win_rate_of(games).rate, summary(games, text));
}
