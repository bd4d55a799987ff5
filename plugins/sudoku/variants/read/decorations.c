#include "decorations.h"

#include "keys.h"

bool decorations_have_key(const gr_json_value *member)
{
    static const char *const keys[] = {"line", "cage", "text", "circle", "rectangle", NULL};
    return keys_is_one_of(member, keys);
}

/* Whether a clue lies on all the listed cells: one clue, unless `may_be_several`. A drawn line
 * needs a rule of a line, and a drawn cage one that is no line. */
static bool is_covered(const struct draft *draft, const gr_json_value *decorations,
                       const gr_json_value *cells, bool may_be_several)
{
    const bool is_line = gr_text_is_word(decorations->key, "line");
    const bool is_cage = gr_text_is_word(decorations->key, "cage");
    const gr_json_value *cell = cells ? cells->first : NULL;
    for (const struct clue *clue = draft->first; clue && cell;) {
        const bool has_line = clue->kind->shape == SHAPE_LINE;
        const bool fits = !clue_is(clue, KIND_REGION) && (has_line ? !is_cage : !is_line) &&
                          (is_cage || clue->kind->shape != SHAPE_GROUP);
        if (fits && clue_has_cell(clue, keys_place(cell))) {
            cell = cell->next;
            clue = may_be_several ? draft->first : clue;
        } else {
            cell = may_be_several ? cell : cells->first;
            clue = clue->next;
        }
    }
    return !cell;
}

static bool is_accounted_for(struct draft *draft, const gr_json_value *decorations,
                             const gr_json_value *entry)
{
    const gr_json_value *value = gr_json_member(entry, "value");
    const gr_json_value *lines = gr_json_member(entry, "lines");
    const bool is_from_rule = keys_is_set(gr_json_member(entry, "fromconstraint"));
    if (value && gr_text_is_word(decorations->key, "cage") && value->text.length > 2 &&
        gr_text_starts_with(value->text, "DR") && gr_is_digit(value->text.bytes[2]))
        draft_fail(draft, value->at, "the rule of a digital root in a 'cage' is not implemented");
    for (const gr_json_value *line = lines ? lines->first : NULL; line; line = line->next)
        if (!is_covered(draft, decorations, line, is_from_rule))
            return false;
    return entry->type == GR_JSON_OBJECT &&
           is_covered(draft, decorations, gr_json_member(entry, "cells"), is_from_rule);
}

void decorations_check(struct draft *draft, const gr_json_value *object)
{
    for (const gr_json_value *member = object->first; member; member = member->next) {
        if (member->type != GR_JSON_LIST || !decorations_have_key(member))
            continue;
        const gr_json_value *first = NULL;
        for (const gr_json_value *entry = member->first; entry; entry = entry->next)
            if (!is_accounted_for(draft, member, entry) && !first)
                first = entry;
        if (first && !draft->fault[0])
            gr_warn(draft->task, first->at,
                    "the decoration '%.*s' is ignored, but it may stand for a rule",
                    KEY_ARGUMENTS(member));
    }
}
