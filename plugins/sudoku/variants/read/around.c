#include "around.h"

#include "decorations.h"
#include "keys.h"
#include "typed.h"

enum {
    MOST_MEMBERS = 100 /* a larger object is a collection of puzzles, and not one with its rules */
};

bool around_is_part_of_rule(const gr_json_value *value)
{
    return gr_text_is_word(value->key, "regions") || keys_place(value->first) >= 0;
}

/* Lists the numbers, and the letters and digits of the strings, at any depth. */
static void list_labels(const gr_json_value *value, gr_list *labels)
{
    if (value->type == GR_JSON_NUMBER && labels->count <= RULES_MAX_CELLS)
        gr_add(labels, keys_number(value));
    for (uint64_t i = 0; value->type == GR_JSON_STRING && i < value->text.length; i++)
        if ((gr_is_digit(value->text.bytes[i]) || gr_is_letter(value->text.bytes[i])) &&
            labels->count <= RULES_MAX_CELLS)
            gr_add(labels, value->text.bytes[i]);
    for (const gr_json_value *inner = value->first; inner; inner = inner->next)
        list_labels(inner, labels);
}

/* False unless the value has a label for each cell of a grid, and as many labels as rows. */
static bool read_regions(struct draft *draft, const gr_json_value *value)
{
    gr_list labels = {(int32_t[RULES_MAX_CELLS + 1]){0}, 0};
    list_labels(value, &labels);
    struct clue different = {.cells = {(int32_t[RULES_MAX_CELLS + 1]){0}, 0}};
    for (int i = 0; i < labels.count; i++)
        if (!clue_has_cell(&different, labels.items[i]))
            gr_add(&different.cells, labels.items[i]);
    const int side = different.cells.count;
    if (side < RULES_MIN_SIDE || labels.count != side * side)
        return false;
    for (int i = 0; draft && i < side; i++)
        draft_add_region(draft, side, labels.items, different.cells.items[i], value->at);
    return true;
}

static bool read_lines_of_text(struct draft *draft, const gr_json_value *value)
{
    bool has_any = false;
    for (gr_text rest = value->text; rest.length;) {
        const gr_text line = gr_text_trim(gr_take_line(&rest));
        const bool is_rule = typed_is_rule(line);
        if (!is_rule && !typed_is_near_miss(line))
            continue;
        has_any = true;
        if (draft && is_rule)
            typed_read(draft, line, value->at);
        else if (draft)
            gr_warn(draft->task, value->at, TYPED_NEAR_MISS_TEXT);
    }
    for (const gr_json_value *line = value->first; line; line = line->next)
        has_any |= line->type == GR_JSON_STRING && read_lines_of_text(draft, line);
    return has_any;
}

/* `"minimum": 17` and `"line": 3` say something else, so only a list or a flag counts. */
static bool read_member(struct draft *draft, const gr_json_value *member)
{
    const bool is_list = member->type == GR_JSON_LIST;
    const bool is_true = member->number == 1 || gr_text_is_word(member->text, "true");
    if (gr_text_is_word(member->key, "regions") && read_regions(draft, member))
        return true;
    if (!is_list && !is_true)
        return false;
    const struct kind *kind = keys_kind(member);
    if (kind ? (kind->shape == SHAPE_GRID ? is_true : is_list)
             : is_list && gr_text_is_word(member->key, "negative"))
        return !draft || keys_read(draft, member);
    if (kind_is_missing(member->key))
        return !draft || !draft_fail(draft, member->at, "the rule '%.*s' is not implemented",
                                     KEY_ARGUMENTS(member));
    if (member->type == GR_JSON_NUMBER || (!kind && !kind_is_suggested(member->key)))
        return is_list && decorations_have_key(member);
    if (draft)
        gr_warn(draft->task, member->at,
                "'%.*s' is ignored, but it may be a rule; rules have the keys of f-puzzles",
                KEY_ARGUMENTS(member));
    return true;
}

static bool read_object(struct draft *draft, const gr_json_value *object,
                        const gr_json_value *inner)
{
    static const char *const holders[] = {"rules", "constraints", NULL};
    bool has_any = false;
    if (object->type != GR_JSON_OBJECT || object->count > MOST_MEMBERS)
        return false;
    for (const gr_json_value *member = object->first; member; member = member->next) {
        if (member == inner || !keys_is_set(member))
            continue;
        if (!keys_is_one_of(member, holders))
            has_any |= read_member(draft, member);
        else if (member->type == GR_JSON_OBJECT)
            has_any |= read_object(draft, member, NULL);
        else
            has_any |= read_lines_of_text(draft, member);
    }
    if (draft && has_any)
        decorations_check(draft, object);
    return has_any;
}

bool around_read(struct draft *draft, const gr_json_value *puzzle)
{
    bool has_any = read_object(draft, puzzle, NULL);
    for (const gr_json_value *inner = puzzle; inner->parent; inner = inner->parent)
        has_any |= read_object(draft, inner->parent, inner);
    return has_any;
}
