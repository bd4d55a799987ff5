/* The layer's options, and the state of a run that they fill. */
#include "forms/forms.h"
#include "modes/mode.h"

#include <gridrun/ext/generate.h>

enum {
    DEFAULT_LIMIT = 100000,
    DEFAULT_SIDE = 10
};

/* The modes that a flag chooses. */
static const struct {
    const char *flag;
    const Mode *mode;
    const char *help;
} modes[] = {
    {"first", &mode_first, "Stop at any solution, without proving it the only one"},
    {"count", &mode_count, "Print the number of solutions"},
    {"all", &mode_all, "List the solutions"},
    {"forced", &mode_forced, "Print what all solutions share, and ? elsewhere"},
    {"rate", &mode_rate, "Print the level: easy, medium, hard or expert"},
    {"hint", &mode_hint, "Name a next step, and the clues that force it"},
    {"explain", &mode_explain, "Solve as a player would, a sentence a step"},
};

static const gr_option for_all[] = {
    {.name = "limit",
     .type = GR_OPTION_INTEGER,
     .argument = "N",
     .help = "Stop counting or listing at N solutions",
     .default_value = "100000",
     .min = 1,
     .max = 1e15},
    {.name = "from",
     .type = GR_OPTION_FILE,
     .argument = "FILE",
     .help = "Hint or explain from the partial answers in FILE, written as --forced prints them"},
    {.name = "layout",
     .type = GR_OPTION_CHOICE,
     .argument = "plain|link",
     .help = "Print each puzzle itself, in the plain form or as a puzz.link address"},
};

static const gr_option for_generating[] = {
    {.name = "board",
     .type = GR_OPTION_TEXT,
     .argument = "ROWSxCOLUMNS",
     .help = "The size of a generated puzzle"},
    {.name = "difficulty",
     .type = GR_OPTION_SERIES,
     .argument = "easy|medium|hard|expert",
     .help = "The level of generated puzzles; a list such as easy,hard makes N of each"},
    {.name = "symmetry",
     .type = GR_OPTION_CHOICE,
     .argument = "none|rotate|mirror|diagonal",
     .help = "The pattern of a generated puzzle's clues",
     .default_value = "none"},
};

static bool is_plugins_own(const gr_option *options, size_t count, const char *name)
{
    for (size_t i = 0; i < count; i++) {
        if (g_str_equal(options[i].name, name))
            return true;
    }
    return false;
}

static void add(GArray *rows, size_t own, gr_option option)
{
    if (!is_plugins_own(&g_array_index(rows, gr_option, 0), own, option.name))
        g_array_append_val(rows, option);
}

void rules_add_options(Genre *genre, const gr_option *own)
{
    GArray *rows = g_array_new(TRUE, TRUE, sizeof(gr_option));
    for (; own->name; own++)
        g_array_append_vals(rows, own, 1);
    const size_t count = genre->own_options = rows->len;
    for (size_t i = 0; i < G_N_ELEMENTS(modes); i++)
        add(rows, count, (gr_option){.name = modes[i].flag, .help = modes[i].help});
    for (size_t i = 0; i < G_N_ELEMENTS(for_all); i++)
        add(rows, count, for_all[i]);
    for (size_t i = 0; genre->table.derive && i < G_N_ELEMENTS(for_generating); i++)
        add(rows, count, for_generating[i]);
    if (genre->table.derive && genre->table.number)
        add(rows, count,
            (gr_option){.name = genre->table.number,
                        .type = GR_OPTION_INTEGER,
                        .argument = "N",
                        .help = "The third number in a generated puzzle's header",
                        .min = 1,
                        .max = GR_MOST_SIDE});
    genre->options = (gr_option *)(void *)g_array_free(rows, FALSE);
}

/* An option that the plugin has taken for its own means nothing to the layer. */
static const gr_value *option(gr_task *task, const char *name)
{
    static const gr_value nothing = {.size = sizeof nothing};
    const Genre *genre = state_of(task)->genre;
    for (const gr_option *row = genre->options + genre->own_options; name && row->name; row++) {
        if (g_str_equal(row->name, name))
            return gr_option_value(task, name);
    }
    return &nothing;
}

#define REFUSE(task, ...) gr_report(task, GR_BAD_USAGE, NULL, __VA_ARGS__)

static gr_status read_mode(gr_task *task, State *state)
{
    const bool is_book = task->run->output == GR_OUTPUT_BOOK;
    const bool has_layout = option(task, "layout")->given;
    const char *chosen = NULL;
    state->mode = &mode_solve;
    if (task->run->generate) {
        chosen = "generate";
        state->mode = &mode_generate;
    } else if (is_book && has_layout) {
        return REFUSE(task, "--book and --layout cannot be used together");
    } else if (is_book || has_layout) {
        chosen = is_book ? "book" : "layout";
        state->mode = is_book ? &mode_book : &mode_convert;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(modes); i++) {
        if (!option(task, modes[i].flag)->integer)
            continue;
        if (chosen)
            return REFUSE(task, "--%s and --%s cannot be used together", chosen, modes[i].flag);
        chosen = modes[i].flag;
        state->mode = modes[i].mode;
    }
    if (option(task, "limit")->given && !state->mode->takes_limit)
        return REFUSE(task, "--limit needs --count or --all");
    if (option(task, "from")->given && !state->mode->takes_from)
        return REFUSE(task, "--from needs --hint or --explain");
    const char *const names[] = {"board", "difficulty", "symmetry", state->genre->table.number};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        if (option(task, names[i])->given && !task->run->generate)
            return REFUSE(task, "--%s needs --generate", names[i]);
    }
    return GR_OK;
}

static gr_status read_board(gr_task *task, State *state)
{
    const gr_genre *genre = &state->genre->table;
    const char *text = option(task, "board")->text;
    int64_t rows = genre->default_side ? genre->default_side : DEFAULT_SIDE, columns = rows;
    if (text) {
        gr_text rest = gr_text_of(text);
        gr_take_number(&rest, INT32_MAX, &rows);
        columns = rows;
        if (gr_take(&rest, 'x') || gr_take(&rest, 'X'))
            gr_take_number(&rest, INT32_MAX, &columns);
        if (rest.length || !rows || !columns)
            return REFUSE(task, "--board takes rows and columns, such as 10x18; not '%s'", text);
    }
    g_autofree char *fault = clues_size_fault(state->genre, rows, columns);
    if (fault)
        return REFUSE(task, "--board: %s", fault);
    state->rows = (int32_t)rows;
    state->columns = (int32_t)columns;
    if (state->symmetry != GR_SYMMETRY_NONE && !(genre->flags & GR_SYMMETRIC))
        return gr_error(task, NULL, "%s cannot be generated with a symmetry", state->genre->name);
    if (state->symmetry == GR_SYMMETRY_DIAGONAL && rows != columns)
        return REFUSE(task, "--symmetry diagonal needs a square board");
    return GR_OK;
}

gr_status rules_start(gr_task *task)
{
    State *state = task->state = gr_alloc(task, 1, sizeof *state);
    if (!state)
        return GR_ERROR;
    state->genre = gr_host_extension(task, GR_GENRE_ID);
    const int64_t limit = option(task, "limit")->integer;
    state->limit = limit ? (uint64_t)limit : DEFAULT_LIMIT;
    state->writes_links = g_strcmp0(option(task, "layout")->text, "link") == 0;
    state->difficulty = option(task, "difficulty");
    state->symmetry = (int32_t)option(task, "symmetry")->integer;
    state->number = (int32_t)option(task, state->genre->table.number)->integer;
    if (state->writes_links && !state->genre->table.link_names)
        return REFUSE(task, "%s has no address at puzz.link", state->genre->name);
    if (read_mode(task, state) != GR_OK)
        return GR_ERROR;
    if (option(task, "from")->given) {
        const gr_files *files = gr_host_extension(task, GR_FILES_ID);
        state->from = files->open(task, "from");
        return state->from ? GR_OK : GR_ERROR;
    }
    return task->run->generate ? read_board(task, state) : GR_OK;
}
