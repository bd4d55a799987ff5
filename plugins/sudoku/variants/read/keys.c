#include "keys.h"

#include "decorations.h"

bool keys_is_set(const gr_json_value *value)
{
    return value && (value->type == GR_JSON_STRING ? gr_text_trim(value->text).length > 0
                                                   : value->number != 0 || value->count);
}

bool keys_is_one_of(const gr_json_value *member, const char *const *words)
{
    while (*words && !gr_text_is_word(member->key, *words))
        words++;
    return *words;
}

int keys_number(const gr_json_value *value)
{
    gr_text rest = gr_text_trim(value->text);
    int64_t number = 0;
    if (!gr_take_number(&rest, DRAFT_MOST_NUMBER, &number))
        return -1;
    if (gr_take(&rest, '.'))
        gr_take_any(&rest, "0");
    return rest.length ? -1 : (int)number;
}

/* ---- One entry of a rule's list ---- */

struct entry {
    struct draft *draft;
    const gr_json_value *rule, *value;
    struct clue clue;
    int32_t places[CLUE_MOST_CELLS];
};

static bool fail(const struct entry *entry, const gr_json_value *part, const char *cause)
{
    return draft_fail(entry->draft, (part ? part : entry->value)->at,
                      "this form of the rule '%.*s' is not implemented: %s",
                      KEY_ARGUMENTS(entry->rule), cause);
}

int keys_place(const gr_json_value *cell)
{
    gr_text rest = cell && cell->type == GR_JSON_STRING ? cell->text : gr_text_of("");
    const int place = draft_take_place(&rest);
    return rest.length ? -1 : place;
}

static bool add_place(struct entry *entry, const gr_json_value *cell)
{
    if (keys_place(cell) < 0)
        return fail(entry, cell, "a cell such as \"R1C2\" is expected");
    if (entry->clue.cells.count == CLUE_MOST_CELLS)
        return fail(entry, cell, "it has too many cells");
    gr_add(&entry->clue.cells, keys_place(cell));
    return true;
}

static bool add_places(struct entry *entry, const gr_json_value *list)
{
    if (!list || list->type != GR_JSON_LIST)
        return fail(entry, list, "a list of cells is expected");
    const gr_json_value *cell = list->first;
    while (cell && add_place(entry, cell))
        cell = cell->next;
    return !cell;
}

static bool add_number(struct entry *entry, const gr_json_value *value)
{
    struct clue *clue = &entry->clue;
    if (keys_number(value) < 0)
        return fail(entry, value, "its value is no whole number");
    if (clue->number_count == CLUE_MOST_NUMBERS)
        return fail(entry, value, "it has too many values");
    clue->numbers[clue->number_count++] = keys_number(value);
    return true;
}

static const gr_json_value *field(const struct entry *entry, const char *key)
{
    return gr_json_member(entry->value, key);
}

/* A field that is not known, or not of this rule, might change what the rule means. */
static bool check_fields(const struct entry *entry)
{
    static const char *const looks[] = {"outlinec", "fontc", "basec", "width", "height", NULL};
    const struct kind *kind = entry->clue.kind;
    const bool has_value =
        kind->numbers == NUMBERS_OPTIONAL || kind->numbers == NUMBERS_ONE || kind == &kinds[KIND_X];
    const bool has_cells =
        kind == &kinds[KIND_ARROW] || (kind->shape != SHAPE_LINE && kind->shape != SHAPE_RIM);
    const bool has_cell =
        kind->shape == SHAPE_CELL || kind->shape == SHAPE_RIM || kind->shape == SHAPE_DIAGONAL;
    const char *const known[] = {has_value ? "value" : "",
                                 has_cells ? "cells" : "",
                                 has_cell ? "cell" : "",
                                 kind->shape == SHAPE_LINE ? "lines" : "",
                                 kind->shape == SHAPE_TWINS ? "clonecells" : "",
                                 kind->shape == SHAPE_CORNER ? "values" : "",
                                 kind->shape == SHAPE_DIAGONAL ? "direction" : "",
                                 NULL};
    for (const gr_json_value *member = entry->value->first; member; member = member->next)
        if ((keys_is_set(member) || member->type == GR_JSON_BOOLEAN) &&
            !keys_is_one_of(member, known) && !keys_is_one_of(member, looks))
            return draft_fail(entry->draft, member->at,
                              "the rule '%.*s' with the field '%.*s' is not implemented",
                              KEY_ARGUMENTS(entry->rule), KEY_ARGUMENTS(member));
    return true;
}

/* An editor keeps a clue that was never filled in, and setters use those as decorations. */
static void warn_of_blank(const struct entry *entry)
{
    gr_warn(entry->draft->task, entry->value->at,
            "an entry of '%.*s' is blank and is ignored, but it may stand for a rule",
            KEY_ARGUMENTS(entry->rule));
}

/* Each line is a clue of its own. An arrow's lines start in its circle or pill. */
static void read_lines(struct entry *entry)
{
    struct clue *clue = &entry->clue;
    const gr_json_value *lines = field(entry, "lines");
    const bool is_arrow = clue_is(clue, KIND_ARROW);
    if (is_arrow && !add_places(entry, field(entry, "cells")))
        return;
    if (!lines || lines->type != GR_JSON_LIST) {
        fail(entry, lines, "a list of lines is expected");
        return;
    }
    const int head = clue->cells.count;
    if (head > 1) {
        clue->kind = &kinds[KIND_PILL];
        clue->numbers[clue->number_count++] = head;
    }
    bool is_blank = true;
    for (const gr_json_value *line = lines->first; line; line = line->next) {
        clue->cells.count = head;
        if (is_arrow && line->first && !clue_has_cell(clue, keys_place(line->first)))
            fail(entry, line, "a line does not start in its circle");
        if (!add_places(entry, line) || line->count < 2)
            continue;
        if (is_arrow)
            memmove(entry->places + head, entry->places + head + 1,
                    (size_t)(--clue->cells.count - head) * sizeof *entry->places);
        draft_add(entry->draft, clue);
        is_blank = false;
    }
    if (is_blank && !entry->draft->fault[0])
        warn_of_blank(entry);
}

static bool add_direction(struct entry *entry)
{
    const gr_json_value *direction = field(entry, "direction");
    const gr_text text = direction ? direction->text : gr_text_of("");
    if (text.length != 2 || !gr_is_one_of(text.bytes[0], "UD") ||
        !gr_is_one_of(text.bytes[1], "LR"))
        return fail(entry, direction, "its direction is not UL, UR, DL or DR");
    gr_add(&entry->clue.cells, entry->places[0] + (text.bytes[0] == 'D' ? DRAFT_ROW : -DRAFT_ROW) +
                                   (text.bytes[1] == 'R' ? 1 : -1));
    return true;
}

static bool read_places(struct entry *entry)
{
    const enum shape shape = entry->clue.kind->shape;
    if (shape == SHAPE_RIM || shape == SHAPE_DIAGONAL)
        return add_place(entry, field(entry, "cell")) &&
               (shape == SHAPE_RIM || add_direction(entry));
    if (field(entry, "cell") && shape == SHAPE_CELL)
        return add_place(entry, field(entry, "cell")) &&
               (!field(entry, "cells") || add_places(entry, field(entry, "cells")));
    if (!add_places(entry, field(entry, "cells")))
        return false;
    const int originals = entry->clue.cells.count;
    return shape != SHAPE_TWINS || (add_places(entry, field(entry, "clonecells")) &&
                                    (entry->clue.cells.count == 2 * originals ||
                                     fail(entry, NULL, "a clone and its original differ in size")));
}

static bool read_numbers(struct entry *entry)
{
    struct clue *clue = &entry->clue;
    const gr_json_value *value = field(entry, "value");
    const gr_json_value *values = field(entry, "values");
    if (keys_is_set(values) && values->type != GR_JSON_LIST)
        return fail(entry, values, "a list of digits is expected");
    for (const gr_json_value *digit = values ? values->first : NULL; digit; digit = digit->next)
        if (!add_number(entry, digit))
            return false;
    if (!value || (!keys_is_set(value) && value->type != GR_JSON_NUMBER))
        return true;
    if (clue_is(clue, KIND_X)) {
        clue->kind = &kinds[gr_text_is_word(value->text, "v") ? KIND_V : KIND_X];
        return gr_text_is_word(value->text, clue->kind->word) ||
               fail(entry, value, "its value is not X or V");
    }
    /* A cage of 0 has no sum. */
    return clue->kind->numbers == NUMBERS_NONE ||
           (clue_is(clue, KIND_CAGE) && keys_number(value) == 0) || add_number(entry, value);
}

static void read_entry(struct entry *entry)
{
    struct clue *clue = &entry->clue;
    if (entry->value->type != GR_JSON_OBJECT) {
        fail(entry, NULL, "an object is expected, as f-puzzles writes it");
        return;
    }
    if (!check_fields(entry) || !read_numbers(entry))
        return;
    if (clue->kind->shape == SHAPE_LINE) {
        read_lines(entry);
        return;
    }
    if (!read_places(entry))
        return;
    const bool lacks_letter = clue_is(clue, KIND_X) && !keys_is_set(field(entry, "value"));
    const bool lacks_sum = clue->kind->shape == SHAPE_DIAGONAL && !clue->numbers[0];
    if (!clue->cells.count || lacks_letter || lacks_sum ||
        (clue->kind->numbers >= NUMBERS_ONE && !clue->number_count))
        warn_of_blank(entry);
    else
        draft_add(entry->draft, clue);
}

/* ---- Members ---- */

static void read_negatives(struct draft *draft, const gr_json_value *member)
{
    if (member->type != GR_JSON_LIST)
        draft_fail(draft, member->at, "the rule 'negative' needs a list, such as [\"ratio\"]");
    for (const gr_json_value *name = member->first; name; name = name->next) {
        const bool is_xv = gr_text_is_word(name->text, "xv");
        if (is_xv || gr_text_is_word(name->text, "ratio"))
            draft_add(draft,
                      &(struct clue){.kind = &kinds[is_xv ? KIND_NEGATIVE_XV : KIND_NEGATIVE_RATIO],
                                     .at = name->at});
        else
            draft_fail(draft, name->at, "the negative rule '%.*s' is not implemented",
                       gr_text_shown(name->text), name->text.bytes);
    }
}

/* `cage` is a decoration in JSON, and a word that is only typed says nothing of its fields. */
const struct kind *keys_kind(const gr_json_value *member)
{
    const struct kind *kind = member->key.length > 1 ? kind_find(member->key) : NULL;
    return kind && (kind->key || kind->shape == SHAPE_GRID) && !decorations_have_key(member) ? kind
                                                                                             : NULL;
}

bool keys_read(struct draft *draft, const gr_json_value *member)
{
    if (gr_text_is_word(member->key, "negative")) {
        read_negatives(draft, member);
        return true;
    }
    const struct kind *kind = keys_kind(member);
    if (!kind)
        return false;
    struct entry entry = {.draft = draft, .rule = member, .value = member};
    const bool is_flag = kind->shape == SHAPE_GRID;
    if (is_flag && (member->number == 1 || gr_text_is_word(member->text, "true")))
        draft_add(draft, &(struct clue){.kind = kind, .at = member->at});
    else if (is_flag || member->type != GR_JSON_LIST)
        fail(&entry, NULL, is_flag ? "true or false is expected" : "a list is expected");
    for (entry.value = member->first; entry.value && !draft->fault[0];
         entry.value = entry.value->next) {
        entry.clue = (struct clue){.kind = kind, .cells = {entry.places, 0}, .at = entry.value->at};
        read_entry(&entry);
    }
    return true;
}
