#include "settings.h"

#include "machine.h"

#include "engine/render/formats.h"

#include <inttypes.h>

enum {
    MOST_JOBS = 1024
};

const gr_option settings_table[] = {
    {"format", GR_OPTION_CHOICE, FORMAT_NAMES, "The form of the answers", "text", 0, 0},
    {"per-page", GR_OPTION_INTEGER, "N", "Put N boards on each page of a PDF", NULL, 1, 100},
    {"book", GR_OPTION_FLAG, NULL, "Make a PDF of the puzzles, with solutions at the back", NULL, 0,
     0},
    {"title", GR_OPTION_TEXT, "TEXT", "Give a PDF a title page", NULL, 0, 0},
    {"paper", GR_OPTION_CHOICE, PAPER_NAMES, "The size of a PDF's pages", NULL, 0, 0},
    {"first-number", GR_OPTION_INTEGER, "N", "Number a book's puzzles from N", NULL, 1, 1e9},
    {"solutions-per-page", GR_OPTION_INTEGER, "N", "Put N solutions on each page of a book", NULL,
     1, 100},
    {"jobs", GR_OPTION_INTEGER, "N", "Use N threads, not one for each CPU", NULL, 1, MOST_JOBS},
    {"keep-going", GR_OPTION_FLAG, NULL, "Answer a bad case with \"Invalid input.\" and go on",
     NULL, 0, 0},
    {"timeout", GR_OPTION_REAL, "SECONDS",
     "Stop, or with --keep-going give up the case, if one takes longer", NULL, 1e-6, 1e9},
    {"shard", GR_OPTION_TEXT, "K/N", "Do the Kth of N shares of the cases", NULL, 0, 0},
    {"generate", GR_OPTION_INTEGER, "N", "Make N puzzles", NULL, 1, 1e18},
    {"seed", GR_OPTION_TEXT, "S", "Make random work repeatable", NULL, 0, 0},
    {0},
};

static bool parse_seed(const char *text, uint64_t *seed, GError **error)
{
    guint64 number = 0;
    if (!g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, &number, NULL))
        return error_set(error, GRIDRUN_BAD_USAGE,
                         "--seed needs a whole number from 0 to 2^64 - 1, not '%s'", text);
    *seed = number;
    return true;
}

static bool parse_shard(const char *text, Request *request, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(text, "/", -1);
    guint64 shard = 0;
    guint64 shards = 0;
    if (g_strv_length(parts) != 2 ||
        !g_ascii_string_to_unsigned(parts[1], 10, 1, G_MAXUINT32, &shards, NULL) ||
        !g_ascii_string_to_unsigned(parts[0], 10, 1, shards, &shard, NULL))
        return error_set(error, GRIDRUN_BAD_USAGE,
                         "--shard needs K/N with K from 1 to N, such as 2/8, not '%s'", text);
    request->shard = shard;
    request->shards = shards;
    return true;
}

bool settings_set(Options *settings, const char *name, const char *text, GError **error)
{
    Request trial = {0};
    if (text && g_str_equal(name, "seed") && !parse_seed(text, &trial.seed, error))
        return false;
    if (text && g_str_equal(name, "shard") && !parse_shard(text, &trial, error))
        return false;
    return options_set(settings, name, text, error);
}

static bool choose_seed(const char *text, Request *request, GError **error)
{
    if (text)
        return parse_seed(text, &request->seed, error);
    if (request->shards)
        return error_set(error, GRIDRUN_BAD_USAGE,
                         "--shard needs --seed for random work, the same for every shard");
    request->seed = g_random_int();
    report(&request->reporter, SEVERITY_NOTE, NULL, "using --seed %" PRIu64, request->seed);
    return true;
}

bool settings_apply(const Options *settings, bool random, Request *request, GError **error)
{
    const gr_value *jobs = options_get(settings, "jobs");
    const char *shard = options_get(settings, "shard")->text;
    const unsigned wanted = jobs->given ? (unsigned)jobs->integer : machine_cpus();
    const unsigned possible = machine_most_threads();
    request->jobs = MIN(wanted, possible);
    request->obeys_quota = !jobs->given;
    request->keep_going = options_get(settings, "keep-going")->integer;
    request->timeout = options_get(settings, "timeout")->real;
    request->generate = (uint64_t)options_get(settings, "generate")->integer;
    return machine_simd(&request->simd, error) && (!shard || parse_shard(shard, request, error)) &&
           (!random || choose_seed(options_get(settings, "seed")->text, request, error));
}
