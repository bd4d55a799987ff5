#include "steps.h"

enum {
    LABEL_ROOM = 80
};

/* What stands before a step's sentence, such as `3. [hidden single] `. A remark has nothing. */
static size_t write_label(const struct step_list *entry, int number, char label[LABEL_ROOM])
{
    const char *technique = entry->level ? entry->level->technique : entry->step.rating.technique;
    return technique ? (size_t)snprintf(label, LABEL_ROOM, "%d. [%s] ", number, technique) : 0;
}

void steps_print_first(gr_task *task)
{
    gr_printf(task, "%s\n", findings_of(task)->steps->step.sentence);
}

void steps_print_numbered(gr_task *task)
{
    int number = 0;
    for (const struct step_list *at = findings_of(task)->steps; at; at = at->next) {
        char label[LABEL_ROOM];
        gr_write(task, label, write_label(at, ++number, label));
        gr_write(task, at->step.sentence, strlen(at->step.sentence));
        gr_write(task, "\n", 1);
    }
}

/* ---- Fields ---- */

static void describe_case(gr_task *task, const gr_record *record)
{
    fields_puzzle(task, record);
    fields_unique(task, record);
    if (findings_of(task)->mistakes)
        fields_digits(task, record, "mistakes", findings_of(task)->mistakes, NULL);
}

static void describe_step(gr_task *task, const gr_record *record, const struct step_list *entry,
                          int number)
{
    const struct sudoku_step *step = &entry->step;
    record->integer(task, "step", number);
    fields_rating(task, record, step->rating, entry->level);
    record->text(task, "sentence", step->sentence, strlen(step->sentence));
    if (step->placed.digit)
        fields_candidate(task, record, "placed", step->placed);
    else
        record->null(task, "placed");
    record->list(task, "removed");
    for (int i = 0; i < step->removed_count; i++)
        fields_candidate(task, record, NULL, step->removed[i]);
    record->close(task);
}

/* CSV has a row for each step, where JSON has a list. */
void steps_describe(gr_task *task, const gr_record *record)
{
    const struct step_list *at = findings_of(task)->steps;
    int number = 0;
    if (task->run->output == GR_OUTPUT_TABLE) {
        for (; at; at = at->next) {
            describe_case(task, record);
            describe_step(task, record, at, ++number);
            record->end_row(task);
        }
        return;
    }
    describe_case(task, record);
    record->list(task, "steps");
    for (; at; at = at->next) {
        record->object(task, NULL);
        describe_step(task, record, at, ++number);
        record->close(task);
    }
    record->close(task);
}

/* ---- Pictures ---- */

static void draw_sentence(gr_task *task, const gr_canvas *canvas, const struct step_list *entry,
                          int number)
{
    const size_t size = strlen(entry->step.sentence) + 1;
    char *text = gr_alloc_raw(task, 1, LABEL_ROOM + size);
    if (!text)
        return;
    memcpy(text + write_label(entry, number, text), entry->step.sentence, size);
    gr_draw_paragraph(task, canvas, text);
}

/* Writes the digit that a step places into the picture, and returns its cell, or else -1. */
static int place_digit(const Work *work, struct picture *picture, struct sudoku_candidate placed)
{
    if (!placed.digit)
        return -1;
    const int cell = (placed.row - 1) * work->rules.side + placed.column - 1;
    picture->digits[cell] = placed.digit;
    return cell;
}

void steps_draw_together(gr_task *task, const gr_canvas *canvas, struct picture *picture)
{
    const struct step_list *steps = findings_of(task)->steps;
    int step_of[RULES_MAX_CELLS] = {0};
    int number = 0;
    const struct rules *rules = &work_of(task)->rules;
    /* In a variant, a cell's corner belongs to its cage. */
    if ((steps->step.rating.technique || steps->level) && !rules->cages && !rules->clues)
        picture->step_of = step_of;
    picture->caption = picture->step_of ? "A small number is the step that fills the cell." : NULL;
    position_of(task, picture->digits);
    for (const struct step_list *at = steps; at; at = at->next) {
        const int cell = place_digit(task->data, picture, at->step.placed);
        number++;
        if (cell >= 0)
            step_of[cell] = number;
    }
    picture_draw(task, canvas, picture);
    number = 0;
    for (const struct step_list *at = steps; at; at = at->next)
        draw_sentence(task, canvas, at, ++number);
}

static void draw_highlights(gr_task *task, const gr_canvas *canvas, const struct step_list *entry,
                            int placed_cell)
{
    const struct sudoku_diagram *diagram = entry->diagram;
    const int side = work_of(task)->rules.side;
    for (int cell = 0; cell < side * side; cell++) {
        const int row = cell / side;
        const gr_point centre = {row + 0.5, cell % side + 0.5};
        const bool is_changed = cell == placed_cell || (diagram && diagram->cells[cell].removed);
        const gr_shape shape = {.kind = GR_SHAPE_HIGHLIGHT,
                                .flags = is_changed ? GR_SHAPE_BOLD : 0};
        if (is_changed || (diagram ? diagram->cells[cell].is_reason : entry->is_reason[cell]))
            gr_draw_shape(task, canvas, shape, &centre, 1);
    }
}

void steps_draw_each(gr_task *task, const gr_canvas *canvas, struct picture *picture)
{
    int number = 0;
    position_of(task, picture->digits);
    picture->caption = NULL;
    for (const struct step_list *at = findings_of(task)->steps; at; at = at->next) {
        const int cell = place_digit(task->data, picture, at->step.placed);
        picture->diagram = at->diagram;
        picture_draw(task, canvas, picture);
        if (at->diagram || at->is_reason)
            draw_highlights(task, canvas, at, cell);
        draw_sentence(task, canvas, at, ++number);
    }
}
