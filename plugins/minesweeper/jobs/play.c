/* --play: many games, summed up as a rate of wins. */
#include "../play/game.h"
#include "../show/pictures.h"
#include "job.h"

#include <inttypes.h>
#include <math.h>

/* Few enough that the threads finish together, and progress shows. */
enum {
    GAMES_PER_TASK = 8
};

enum {
    RATE_DECIMALS = 6,
    SUMMARY_ROOM = 128
};

struct win_rate {
    double rate, low, high;
};

uint64_t play_plan(gr_task *task, uint64_t first)
{
    struct job *job = job_of(task);

    job->kind = &play_job;
    job->games.first = first;
    job->games.totals.games = task->most < GAMES_PER_TASK ? task->most : GAMES_PER_TASK;
    return job->games.totals.games;
}

static gr_status solve(gr_task *task)
{
    const struct run *run = task->state;
    const struct game_setup setup = {
        .rows = run->board.rows,
        .columns = run->board.columns,
        .mines = run->board.mines,
        .rules = run->rules,
        .seed = task->run->seed,
    };
    struct games_job *job = &job_of(task)->games;
    struct player *player = tools_player(task);

    if (!player)
        return GR_ERROR;
    for (uint64_t game = 0; game < job->totals.games; game++) {
        struct game_result result;
        const enum odds_status status = game_play(player, &setup, job->first + game, &result);

        if (status != ODDS_OK)
            return status_of_odds(task, status);
        job->totals.wins += result.won;
        job->totals.guesses += (uint64_t)result.guesses;
    }
    return GR_OK;
}

static gr_status merge(gr_task *task)
{
    struct play_totals *sum = &((struct run *)task->state)->totals;
    const struct play_totals *part = &job_of(task)->games.totals;

    if (task->piece == 0)
        *sum = (struct play_totals){0};
    sum->games += part->games;
    sum->wins += part->wins;
    sum->guesses += part->guesses;
    return GR_OK;
}

/* The run's totals. A run of one task is no case in pieces, and has no merge. */
static const struct play_totals *totals_of(const gr_task *task)
{
    const struct run *run = task->state;

    return task->piece == 0 ? &job_of(task)->games.totals : &run->totals;
}

/* With Wilson's 95% score interval, which stays honest for few games and for rates near 0 or 1. */
static struct win_rate win_rate_of(const struct play_totals *totals)
{
    const double z = 1.959963984540054;
    const double games = (double)totals->games;
    const double wins = (double)totals->wins;
    const double centre = (wins + z * z / 2) / (games + z * z);
    const double reach = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z);

    return (struct win_rate){wins / games, fmax(centre - reach, 0), fmin(centre + reach, 1)};
}

/* In whole numbers, so that no locale can change the decimal point. */
static const char *percent(double share, char text[static 16])
{
    const unsigned hundredths = (unsigned)lround(share * 10000);

    (void)snprintf(text, 16, "%u.%02u%%", hundredths / 100, hundredths % 100);
    return text;
}

static const char *summary(const struct play_totals *totals, char text[static SUMMARY_ROOM])
{
    const struct win_rate rate = win_rate_of(totals);
    char numbers[3][16];

    (void)snprintf(text, SUMMARY_ROOM,
                   "%" PRIu64 " wins in %" PRIu64 " games: %s (95%% interval %s to %s)",
                   totals->wins, totals->games, percent(rate.rate, numbers[0]),
                   percent(rate.low, numbers[1]), percent(rate.high, numbers[2]));
    return text;
}

static void print(gr_task *task)
{
    char text[SUMMARY_ROOM];

    if (!task->more)
        gr_printf(task, "%s\n", summary(totals_of(task), text));
}

static void describe(gr_task *task, const gr_record *record)
{
    if (task->more)
        return;

    const struct run *run = task->state;
    const struct play_totals *totals = totals_of(task);
    const struct win_rate rate = win_rate_of(totals);
    const char *rules = run->rules == PLAY_ZERO ? "zero" : "classic";

    record->integer(task, "rows", run->board.rows);
    record->integer(task, "columns", run->board.columns);
    record->integer(task, "mines", run->board.mines);
    record->text(task, "rules", rules, strlen(rules));
    record->integer(task, "effort", run->effort);
    record->integer(task, "games", (int64_t)totals->games);
    record->integer(task, "wins", (int64_t)totals->wins);
    record->integer(task, "guesses", (int64_t)totals->guesses);
    record->real(task, "win_rate", rate.rate, RATE_DECIMALS);
    record->real(task, "interval_low", rate.low, RATE_DECIMALS);
    record->real(task, "interval_high", rate.high, RATE_DECIMALS);
}

static void draw(gr_task *task, const gr_canvas *canvas)
{
    char text[SUMMARY_ROOM];

    if (!task->more)
        draw_win_rate(task, canvas, win_rate_of(totals_of(task)).rate,
                      summary(totals_of(task), text));
}

const struct job_kind play_job = {
    .solve = solve,
    .merge = merge,
    .print = print,
    .describe = describe,
    .draw = draw,
};
