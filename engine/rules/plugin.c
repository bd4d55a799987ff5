/* The slots and extensions that the layer lends to the plugin of a genre. */
#include "forms/forms.h"
#include "modes/mode.h"

#include <gridrun/ext/contest.h>
#include <gridrun/ext/generate.h>
#include <gridrun/ext/recognise.h>

static gr_status solve_task(gr_task *task)
{
    return state_of(task)->mode->solve(task, work_of(task));
}

static void print_task(gr_task *task)
{
    const Mode *mode = state_of(task)->mode;
    if (task->status == GR_UNSOLVABLE && !mode->prints_unsolvable)
        gr_printf(task, NO_SOLUTION "\n");
    else
        mode->print(task, work_of(task));
}

static const char *const *columns(gr_task *task)
{
    return state_of(task)->mode->columns;
}

static void describe(gr_task *task, const gr_record *record)
{
    state_of(task)->mode->describe(task, record, work_of(task));
}

static void draw_task(gr_task *task, const gr_canvas *canvas)
{
    const Mode *mode = state_of(task)->mode;
    if (task->status == GR_UNSOLVABLE && !mode->prints_unsolvable)
        show_board(task, canvas, NULL, NO_SOLUTION, 0);
    else
        mode->draw(task, canvas, work_of(task));
}

static gr_puzzle *new_puzzle(gr_task *task, int64_t rows, int64_t columns)
{
    return clues_new_puzzle(task, state_of(task)->genre, rows, columns, NULL);
}

const gr_rules rules_service = {
    .size = sizeof rules_service,
    .read = rules_read,
    .new_puzzle = new_puzzle,
    .print = show_default_text,
    .draw = show_default_board,
    .parse_task = rules_parse,
    .solve_task = solve_task,
    .print_task = print_task,
};

/* The host itself asks rules_recognise, which needs to know the genre. */
static int32_t recognise_nothing(G_GNUC_UNUSED gr_text bytes, G_GNUC_UNUSED gr_text text)
{
    return false;
}

const gr_extension *rules_extensions(const Genre *genre)
{
    static const gr_generate generating = {.size = sizeof generating, .plan = mode_generate_plan};
    static const gr_book book = {.size = sizeof book, .draw = mode_book_draw};
    static const gr_contest contest = {.size = sizeof contest,
                                       .accept = rules_accept,
                                       .has_other_answers = rules_has_other_answers};
    static const gr_describe description = {sizeof description, columns, describe};
    static const gr_draw drawing = {.size = sizeof drawing, .draw = draw_task};
    static const gr_recognise recognition = {.size = sizeof recognition,
                                             .recognise = recognise_nothing};
    static const gr_extension extensions[] = {
        {GR_GENERATE_ID, &generating},
        {GR_BOOK_ID, &book},
        {GR_CONTEST_ID, &contest},
        {GR_DESCRIBE_ID, &description},
        {GR_DRAW_ID, &drawing},
        {GR_RECOGNISE_ID, &recognition},
        {0},
    };
    return genre->table.derive ? extensions : extensions + 1;
}

static bool is_within(int32_t value, int32_t last)
{
    return value >= 0 && value <= last;
}

static const char *find_fault(const gr_genre *genre, const gr_plugin *descriptor)
{
    const size_t letters = genre->letters ? strlen(genre->letters) : 1;
    if (!genre->rules)
        return "its genre has no `rules`";
    if (descriptor->start || descriptor->data_size)
        return "a genre leaves `start` and `data_size` to the host; use the genre's `prepare`";
    if (!is_within(genre->cells, GR_CELLS_SUMS) || !is_within(genre->outside, GR_OUTSIDE_LISTS) ||
        !is_within(genre->edges, GR_EDGES_BORDERS) || !is_within(genre->link_code, GR_CODE_GAPS) ||
        !is_within(genre->tatham_code, GR_CODE_GAPS))
        return "its genre has a kind of clue, edge or code that this gridrun does not know";
    if (!letters || letters > HIGHEST_MARK + 1 || !is_within(genre->highest, HIGHEST_MARK))
        return "its genre must have from 1 to 64 `letters`, and `highest` must be at most 63";
    if (genre->letters && strpbrk(genre->letters, "?#" GR_SEPARATORS))
        return "its genre's `letters` hold ?, # or a separator, which mean something else";
    if (genre->cells == GR_CELLS_ROOM_NUMBERS && !(genre->flags & GR_ROOMS))
        return "its genre has GR_CELLS_ROOM_NUMBERS without the flag GR_ROOMS";
    if (genre->least < 0 || !is_within(genre->most, LARGEST_CLUE))
        return "its genre's `least` and `most` must be from 0 to 1000000";
    return NULL;
}

const char *rules_complete(Genre *genre, gr_plugin *descriptor)
{
    gr_genre *table = &genre->table;
    const char *fault = find_fault(table, descriptor);
    genre->name = descriptor->name;
    table->title = table->title ? table->title : descriptor->name;
    table->symbols = table->symbols ? table->symbols : "";
    table->room = table->room ? table->room : "room";
    rules_add_options(genre, descriptor->options);
    descriptor->options = genre->options;
    if (fault)
        return fault;

    descriptor->start = rules_start;
    descriptor->data_size = sizeof(Work);
    if (!descriptor->recover)
        descriptor->recover = rules_recover;
    if (!descriptor->help)
        descriptor->help = genre->help = rules_help(table);
    return NULL;
}

void rules_clear(Genre *genre)
{
    g_free(genre->help);
}
