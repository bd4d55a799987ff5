#include "settings.h"

#include "rate/rate.h"

#include <stdlib.h>

/* In tenths. Harder puzzles are found by years of directed search, never by chance. */
enum {
    EASIEST_MADE = 10,
    HARDEST_MADE = 94
};

const gr_option settings_options[] = {
    {.name = "first", .help = "Stop at any solution, without proving it the only one"},
    {.name = "count", .help = "Print the number of solutions"},
    {.name = "all", .help = "List the solutions"},
    {.name = "limit",
     .type = GR_OPTION_INTEGER,
     .argument = "N",
     .help = "Stop counting or listing at N solutions",
     .default_value = "100000",
     .min = 1,
     .max = 1e15},
    {.name = "rate",
     .help = "Print the rating on Sudoku Explainer's scale and the hardest technique"},
    {.name = "explain", .help = "Solve as a player would, a sentence a step"},
    {.name = "hint", .help = "Print the next step only"},
    {.name = "minimize", .help = "Remove the givens that the solution does not need"},
    {.name = "canonical", .help = "Print the minlex form, which equivalent puzzles share"},
    {.name = "diagonal", .help = "Both long diagonals hold each digit once too"},
    {.name = "box",
     .type = GR_OPTION_TEXT,
     .argument = "RxC",
     .help = "A box has R rows and C columns; by default the input decides"},
    {.name = "layout",
     .type = GR_OPTION_CHOICE,
     .argument = "line|grid",
     .help = "How grids are printed; by default as they were given"},
    {.name = "symmetry",
     .type = GR_OPTION_CHOICE,
     .argument = "none|rotate|mirror|diagonal",
     .help = "The pattern of a generated puzzle's givens",
     .default_value = "none"},
    {.name = "difficulty",
     .type = GR_OPTION_CHOICE,
     .argument = "easy|medium|hard|expert",
     .help = "Generate puzzles rated below 1.5, below 2.5, below 5.0, or higher"},
    {.name = "rating",
     .type = GR_OPTION_TEXT,
     .argument = "LOW-HIGH",
     .help = "Generate puzzles rated from LOW to HIGH, such as 3.0-4.5"},
    {0},
};

static const char *const mode_options[] = {
    [MODE_SOLVE] = "first",       [MODE_COUNT] = "count",         [MODE_ALL] = "all",
    [MODE_RATE] = "rate",         [MODE_EXPLAIN] = "explain",     [MODE_HINT] = "hint",
    [MODE_MINIMIZE] = "minimize", [MODE_CANONICAL] = "canonical", [MODE_GENERATE] = "generate",
};

static bool is_given(gr_task *task, const char *option)
{
    return gr_option_value(task, option)->given;
}

static gr_status read_mode(gr_task *task, struct settings *settings)
{
    const char *chosen = NULL;
    for (enum mode mode = MODE_SOLVE; mode <= MODE_GENERATE; mode++) {
        const char *option = mode_options[mode];
        if (mode == MODE_GENERATE ? !task->run->generate : !gr_option_value(task, option)->integer)
            continue;
        if (chosen)
            return gr_report(task, GR_BAD_USAGE, NULL, "--%s and --%s cannot be used together",
                             chosen, option);
        chosen = option;
        settings->mode = mode;
    }
    if (is_given(task, "limit") && settings->mode != MODE_COUNT && settings->mode != MODE_ALL)
        return gr_report(task, GR_BAD_USAGE, NULL, "--limit needs --count or --all");
    static const char *const for_generating[] = {"symmetry", "difficulty", "rating"};
    for (size_t i = 0; i < sizeof for_generating / sizeof *for_generating; i++)
        if (is_given(task, for_generating[i]) && settings->mode != MODE_GENERATE)
            return gr_report(task, GR_BAD_USAGE, NULL, "--%s needs --generate", for_generating[i]);
    return GR_OK;
}

static gr_status read_box(gr_task *task, struct settings *settings)
{
    if (!is_given(task, "box"))
        return GR_OK;
    const char *text = gr_option_value(task, "box")->text;
    char *end = NULL;
    const long rows = strtol(text, &end, 10);
    const long columns = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
    if (*end || rows < 2 || columns < 2 || rows > RULES_MAX_SIDE / columns)
        return gr_report(task, GR_BAD_USAGE, NULL,
                         "--box takes the rows and columns of one box, such as 2x3 or 4x4, each at "
                         "least 2 and with at most %d cells; not '%s'",
                         RULES_MAX_SIDE, text);
    settings->box = (struct rules){.side = (uint8_t)(rows * columns),
                                   .box_rows = (uint8_t)rows,
                                   .box_columns = (uint8_t)columns};
    return GR_OK;
}

/* Reads `7`, `7.2` or `7.20` as tenths, whatever the locale. Returns -1 for anything else. */
static int read_tenths(const char **text)
{
    const char *at = *text;
    const size_t digits = strspn(at, "0123456789");
    if (digits < 1 || digits > 2)
        return -1;
    int tenths = 10 * (digits == 2 ? 10 * (at[0] - '0') + at[1] - '0' : at[0] - '0');
    at += digits;
    if (at[0] == '.' && at[1] >= '0' && at[1] <= '9') {
        tenths += at[1] - '0';
        at += 2 + strspn(at + 2, "0");
    }
    *text = at;
    return tenths;
}

static gr_status read_rating_range(gr_task *task, struct settings *settings)
{
    const char *text = gr_option_value(task, "rating")->text;
    const char *at = text;
    settings->lowest_rating = settings->highest_rating = read_tenths(&at);
    if (*at == '-') {
        at++;
        settings->highest_rating = read_tenths(&at);
    }
    if (*at || settings->lowest_rating < 0 || settings->highest_rating < settings->lowest_rating)
        return gr_report(task, GR_BAD_USAGE, NULL,
                         "--rating takes a range from low to high, such as 3.0-4.5; not '%s'",
                         text);
    if (settings->highest_rating < EASIEST_MADE || settings->lowest_rating > HARDEST_MADE)
        return gr_error(task, NULL, "no puzzle rated %s can be made; ratings run from 1.0 to 9.4",
                        text);
    return GR_OK;
}

static gr_status read_wanted_rating(gr_task *task, struct settings *settings)
{
    /* Where each difficulty starts. These are the bands of the Sudoku Exchange puzzle bank. */
    static const int starts[] = {EASIEST_MADE, 15, 25, 50, SUDOKU_RATE_NO_CEILING + 1};
    const gr_value *difficulty = gr_option_value(task, "difficulty");
    settings->wants_rating = difficulty->given || is_given(task, "rating");
    if (!settings->wants_rating)
        return GR_OK;
    if (difficulty->given && is_given(task, "rating"))
        return gr_report(task, GR_BAD_USAGE, NULL,
                         "--difficulty and --rating cannot be used together");
    const struct rules rules = settings_generated_rules(settings);
    if (!rules_are_classic(&rules))
        return gr_report(task, GR_BAD_USAGE, NULL,
                         "--%s needs the classic 9x9, since no other sudoku has a rating",
                         difficulty->given ? "difficulty" : "rating");
    if (!difficulty->given)
        return read_rating_range(task, settings);
    settings->lowest_rating = starts[difficulty->integer];
    settings->highest_rating = starts[difficulty->integer + 1] - 1;
    return GR_OK;
}

gr_status settings_read(gr_task *task, struct settings *settings)
{
    const gr_value *layout = gr_option_value(task, "layout");
    *settings = (struct settings){
        .layout = layout->given ? (enum layout)layout->integer : LAYOUT_AS_GIVEN,
        .diagonal = gr_option_value(task, "diagonal")->integer,
        .first = gr_option_value(task, "first")->integer,
        .limit = (uint64_t)gr_option_value(task, "limit")->integer,
        .symmetry = (sudoku_symmetry)gr_option_value(task, "symmetry")->integer,
    };
    if (read_mode(task, settings) != GR_OK || read_box(task, settings) != GR_OK)
        return GR_ERROR;
    return read_wanted_rating(task, settings);
}

struct rules settings_generated_rules(const struct settings *settings)
{
    struct rules rules = settings->box.side ? settings->box : rules_classic;
    rules.diagonal = settings->diagonal;
    return rules;
}
