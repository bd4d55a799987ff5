/* The plugin's options, and the state of a run that they fill. */
#include "modes/mode.h"

#include <gridrun/ext/generate.h>
#include <gridrun/scan.h>

/* The ratings that can be generated, in tenths. Random attempts never give a harder puzzle. */
enum {
    EASIEST_MADE = 10,
    HARDEST_MADE = 94
};

/* These are the bands of the Sudoku Exchange puzzle bank. */
const struct level levels[LEVEL_COUNT] = {
    {"easy", {EASIEST_MADE, 14}, "direct"},
    {"medium", {15, 24}, "short trial"},
    {"hard", {25, 49}, "long trial"},
    {"expert", {50, SUDOKU_RATE_NO_CEILING}, "nested trials"},
};

/* The modes that a flag chooses: the flag, the Mode in modes/, and the flag's help. */
#define MODES(ROW)                                                                                 \
    ROW("first", mode_solve, "Stop at any solution, without proving it the only one")              \
    ROW("count", mode_count, "Print the number of solutions")                                      \
    ROW("all", mode_all, "List the solutions")                                                     \
    ROW("forced", mode_forced, "Print the digits that all solutions share, and ? elsewhere")       \
    ROW("rate", mode_rate,                                                                         \
        "Print Sudoku Explainer's rating and the hardest technique, or a level")                   \
    ROW("explain", mode_explain, "Solve as a player would, a sentence a step")                     \
    ROW("hint", mode_hint, "Print the first step only")                                            \
    ROW("next", mode_next, "Check a player's progress, and print the steps up to the next digit")  \
    ROW("minimize", mode_minimize, "Remove the givens that the solution does not need")            \
    ROW("canonical", mode_canonical, "Print the minlex form, which equivalent puzzles share")

#define AS_DECLARATION(flag, mode, text) extern const Mode mode;
#define AS_ENTRY(flag, mode, text) {flag, &(mode)},
#define AS_OPTION(flag, mode, text) {.name = (flag), .help = (text)},

MODES(AS_DECLARATION)

static const struct {
    const char *flag;
    const Mode *mode;
} modes[] = {MODES(AS_ENTRY)};

const gr_option options[] = {
    MODES(AS_OPTION) /* these flags exclude each other */
    {.name = "limit",
     .type = GR_OPTION_INTEGER,
     .argument = "N",
     .help = "Stop counting or listing at N solutions",
     .default_value = "100000",
     .min = 1,
     .max = 1e15},
    {.name = "diagonal", .help = "Both long diagonals hold each digit once too"},
    {.name = "box",
     .type = GR_OPTION_TEXT,
     .argument = "RxC",
     .help = "A box has R rows and C columns; by default the input decides"},
    {.name = "layout",
     .type = GR_OPTION_CHOICE,
     .argument = "line|grid",
     .help = "How grids are printed; by default as they were given"},
    {.name = "variant",
     .type = GR_OPTION_CHOICE,
     .argument = "killer|jigsaw|diagonal",
     .help = "Generate this variant, with its rules above each puzzle"},
    {.name = "symmetry",
     .type = GR_OPTION_CHOICE,
     .argument = "none|rotate|mirror|diagonal",
     .help = "The pattern of a generated puzzle's givens",
     .default_value = "none"},
    {.name = "givens",
     .type = GR_OPTION_INTEGER,
     .argument = "N",
     .help = "Generate puzzles with exactly N givens",
     .min = 1,
     .max = RULES_MAX_CELLS},
    {.name = "difficulty",
     .type = GR_OPTION_SERIES,
     .argument = "easy|medium|hard|expert",
     .help = "Generate puzzles of this level; with easy,hard, N of each"},
    {.name = "rating",
     .type = GR_OPTION_TEXT,
     .argument = "LOW-HIGH",
     .help = "Generate puzzles rated from LOW to HIGH, such as 3.0-4.5"},
    {0},
};

static bool is_given(gr_task *task, const char *option)
{
    return gr_option_value(task, option)->given;
}

static gr_status read_mode(gr_task *task, State *state)
{
    const char *chosen = NULL;
    state->mode = &mode_solve;
    if (task->run->generate || task->run->output == GR_OUTPUT_BOOK) {
        chosen = task->run->generate ? "generate" : "book";
        state->mode = task->run->generate ? &mode_generate : &mode_book;
    }
    for (size_t i = 0; i < sizeof modes / sizeof *modes; i++) {
        if (!gr_option_value(task, modes[i].flag)->integer)
            continue;
        if (chosen)
            return gr_report(task, GR_BAD_USAGE, NULL, "--%s and --%s cannot be used together",
                             chosen, modes[i].flag);
        chosen = modes[i].flag;
        state->mode = modes[i].mode;
    }
    if (is_given(task, "limit") && !state->mode->takes_limit)
        return gr_report(task, GR_BAD_USAGE, NULL, "--limit needs --count or --all");
    static const char *const for_generating[] = {"variant", "symmetry", "givens", "difficulty",
                                                 "rating"};
    for (size_t i = 0; i < sizeof for_generating / sizeof *for_generating; i++)
        if (is_given(task, for_generating[i]) && !task->run->generate)
            return gr_report(task, GR_BAD_USAGE, NULL, "--%s needs --generate, without --judge",
                             for_generating[i]);
    return GR_OK;
}

static gr_status read_box(gr_task *task, State *state)
{
    if (!is_given(task, "box"))
        return GR_OK;
    const char *text = gr_option_value(task, "box")->text;
    gr_text rest = gr_text_of(text);
    int64_t rows = 0;
    int64_t columns = 0;
    gr_take_number(&rest, RULES_MAX_SIDE, &rows);
    if (gr_take(&rest, 'x') || gr_take(&rest, 'X'))
        gr_take_number(&rest, RULES_MAX_SIDE, &columns);
    if (rest.length || rows < 2 || columns < 2 || rows * columns > RULES_MAX_SIDE)
        return gr_report(task, GR_BAD_USAGE, NULL,
                         "--box takes the rows and columns of one box, such as 2x3 or 4x4, each at "
                         "least 2 and with at most %d cells; not '%s'",
                         RULES_MAX_SIDE, text);
    state->box = (struct rules){.side = (uint8_t)(rows * columns),
                                .box_rows = (uint8_t)rows,
                                .box_columns = (uint8_t)columns};
    return GR_OK;
}

/* Reads `7`, `7.2` or `7.20` as tenths. Returns -1 for anything else. */
static int read_tenths(gr_text *rest)
{
    int64_t whole = 0;
    if (!gr_take_number(rest, 100, &whole) || whole == 100)
        return -1;
    if (rest->length < 2 || !gr_is_digit(rest->bytes[1]) || !gr_take(rest, '.'))
        return 10 * (int)whole;
    const int tenth = *gr_take_bytes(rest, 1).bytes - '0';
    gr_take_any(rest, "0");
    return 10 * (int)whole + tenth;
}

static gr_status read_rating_range(gr_task *task, State *state)
{
    const char *text = gr_option_value(task, "rating")->text;
    gr_text rest = gr_text_of(text);
    state->ratings.lowest = read_tenths(&rest);
    state->ratings.highest = gr_take(&rest, '-') ? read_tenths(&rest) : state->ratings.lowest;
    if (rest.length || state->ratings.lowest < 0 || state->ratings.highest < state->ratings.lowest)
        return gr_report(task, GR_BAD_USAGE, NULL,
                         "--rating takes a range from low to high, such as 3.0-4.5; not '%s'",
                         text);
    if (state->ratings.highest < EASIEST_MADE || state->ratings.lowest > HARDEST_MADE)
        return gr_error(task, NULL, "no puzzle rated %s can be made; ratings run from 1.0 to 9.4",
                        text);
    return GR_OK;
}

static bool is_classic(const State *state)
{
    return !state->diagonal && state->variant == VARIANT_NONE &&
           (!state->box.side || state->box.side == CLASSIC_SIDE);
}

/* The index in `levels` of the hardest that can be made. On a small grid no harder one turns up in
 * thousands of attempts, and on a large killer each attempt at one takes too long. */
static int hardest_level(const State *state)
{
    enum {
        EASY,
        MEDIUM,
        HARD,
        EXPERT
    };
    const bool is_killer = state->variant == VARIANT_KILLER;
    if (state->box.side == 4)
        return EASY;
    if (state->box.side == 6)
        return !is_killer && (state->diagonal || state->variant == VARIANT_JIGSAW) ? HARD : MEDIUM;
    return is_killer && state->box.side > CLASSIC_SIDE ? HARD : EXPERT;
}

static gr_status check_levels(gr_task *task, const State *state)
{
    const int side = state->box.side;
    const int hardest = hardest_level(state);
    for (uint64_t first = 1;; first += task->run->generate) {
        const int level = gr_series_choice(task, state->difficulty, first);
        if (level < 0)
            return GR_OK;
        if (level > hardest)
            return gr_error(
                task, NULL,
                "no puzzle of the level %s can be made; for such a %dx%d, ask for at most %s",
                levels[level].name, side, side, levels[hardest].name);
    }
}

static gr_status read_wanted_rating(gr_task *task, State *state)
{
    const gr_value *difficulty = state->difficulty = gr_option_value(task, "difficulty");
    state->wants_rating = difficulty->given || is_given(task, "rating");
    if (!state->wants_rating)
        return GR_OK;
    if (difficulty->given && is_given(task, "rating"))
        return gr_report(task, GR_BAD_USAGE, NULL,
                         "--difficulty and --rating cannot be used together");
    if (difficulty->given)
        return check_levels(task, state);
    if (!is_classic(state))
        return gr_report(task, GR_BAD_USAGE, NULL,
                         "--rating needs the classic 9x9, since no other sudoku has a rating; "
                         "use --difficulty");
    return read_rating_range(task, state);
}

static gr_status read_givens(gr_task *task, State *state)
{
    const int side = state->box.side ? state->box.side : CLASSIC_SIDE;
    /* Two digits that are both not given could be swapped. The 17 is McGuire, Tugemann and
     * Civario's. */
    const int fewest = is_classic(state) ? 17 : state->variant == VARIANT_KILLER ? 1 : side - 1;
    state->givens = (int)gr_option_value(task, "givens")->integer;
    if (state->givens && (state->givens < fewest || state->givens > side * side))
        return gr_error(task, NULL,
                        "no puzzle with %d givens can be made; a %dx%d with one solution has at "
                        "least %d, and at most %d",
                        state->givens, side, side, fewest, side * side);
    if (state->givens % 2 == 1 && side % 2 == 0 &&
        (state->symmetry == SUDOKU_SYMMETRY_ROTATE || state->symmetry == SUDOKU_SYMMETRY_MIRROR))
        return gr_error(task, NULL,
                        "no puzzle with %d givens can be made; this symmetry pairs all cells of a "
                        "%dx%d, so give an even number",
                        state->givens, side, side);
    return GR_OK;
}

gr_status start(gr_task *task)
{
    State *state = task->state = gr_alloc(task, 1, sizeof *state);
    if (!state)
        return GR_ERROR;
    const gr_value *layout = gr_option_value(task, "layout");
    const gr_value *variant = gr_option_value(task, "variant");
    *state = (State){
        .variant = variant->given ? (enum variant)variant->integer : VARIANT_NONE,
        .layout = layout->given ? (enum layout)layout->integer : LAYOUT_AS_GIVEN,
        .diagonal = gr_option_value(task, "diagonal")->integer,
        .first = gr_option_value(task, "first")->integer,
        .limit = (uint64_t)gr_option_value(task, "limit")->integer,
        .symmetry = (sudoku_symmetry)gr_option_value(task, "symmetry")->integer,
    };
    state->diagonal |= state->variant == VARIANT_DIAGONAL;
    if (read_mode(task, state) != GR_OK || read_box(task, state) != GR_OK ||
        read_givens(task, state) != GR_OK)
        return GR_ERROR;
    state->reader.box = state->box;
    return read_wanted_rating(task, state);
}
