#include "decorations.h"

#include "keys.h"

bool decorations_have_key(const gr_json_value *member)
{
    static const char *const keys[] = {"line", "cage", "text", "circle", "rectangle", NULL};
    return keys_is_one_of(member, keys);
}

static bool is_from_rule(const gr_json_value *entry)
{
    return keys_is_set(gr_json_member(entry, "fromconstraint"));
}

/* Whether a decoration can be the picture of this clue. A dot or a sign on a
 * longer line is a rule of its own, and so is a cage that differs from the one under it. */
static bool may_show(const gr_json_value *entry, const struct clue *clue)
{
    const gr_text key = entry->parent->key;
    const gr_json_value *cells = gr_json_member(entry, "cells");
    const gr_json_value *value = gr_json_member(entry, "value");
    const uint64_t count = cells ? cells->count : 0;
    const bool is_same_size = count == (uint64_t)clue->cells.count;
    const bool is_line = clue->kind->shape == SHAPE_LINE;
    if (gr_text_is_word(key, "line"))
        return is_line;
    if (!gr_text_is_word(key, "cage"))
        return is_line ? is_from_rule(entry) || is_same_size ||
                             (count == 1 && clue->kind->look != LOOK_LINE)
                       : clue->kind->shape != SHAPE_GROUP;
    if (clue_is(clue, KIND_CAGE))
        return is_same_size && (!keys_is_set(value) || keys_number(value) == clue->numbers[0]);
    return !is_line && !clue_is(clue, KIND_REGION);
}

/* Whether one clue lies on all the listed cells, or several if the editor drew them for a rule. */
static bool is_covered(const struct draft *draft, const gr_json_value *entry,
                       const gr_json_value *cells)
{
    const bool may_be_several = is_from_rule(entry);
    const gr_json_value *cell = cells ? cells->first : NULL;
    for (const struct clue *clue = draft->first; clue && cell;) {
        if (clue_has_cell(clue, keys_place(cell)) && may_show(entry, clue)) {
            cell = cell->next;
            clue = may_be_several ? draft->first : clue;
        } else {
            cell = may_be_several ? cell : cells->first;
            clue = clue->next;
        }
    }
    return !cell;
}

static bool is_accounted_for(struct draft *draft, const gr_json_value *entry)
{
    const gr_json_value *value = gr_json_member(entry, "value");
    const gr_json_value *lines = gr_json_member(entry, "lines");
    if (value && gr_text_is_word(entry->parent->key, "cage") && value->text.length > 2 &&
        gr_text_starts_with(value->text, "DR") && gr_is_digit(value->text.bytes[2]))
        draft_fail(draft, value->at, "the rule of a digital root in a 'cage' is not implemented");
    for (const gr_json_value *line = lines ? lines->first : NULL; line; line = line->next)
        if (!is_covered(draft, entry, line))
            return false;
    return entry->type == GR_JSON_OBJECT &&
           is_covered(draft, entry, gr_json_member(entry, "cells"));
}

void decorations_check(struct draft *draft, const gr_json_value *object)
{
    for (const gr_json_value *member = object->first; member; member = member->next) {
        if (member->type != GR_JSON_LIST || !decorations_have_key(member))
            continue;
        const gr_json_value *first = NULL;
        for (const gr_json_value *entry = member->first; entry; entry = entry->next)
            if (!is_accounted_for(draft, entry) && !first)
                first = entry;
        if (first && !draft->fault[0])
            gr_warn(draft->task, first->at,
                    "the decoration '%.*s' is ignored, but it may stand for a rule",
                    KEY_ARGUMENTS(member));
    }
}
