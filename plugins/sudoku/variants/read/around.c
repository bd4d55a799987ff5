#include "around.h"

#include "decorations.h"
#include "fpuzzles.h"
#include "keys.h"
#include "typed.h"

enum {
    MOST_MEMBERS = 100 /* a larger object is a collection of puzzles, and not one with its rules */
};

static const char *const region_keys[] = {"regions", "boxes", "jigsaw", NULL};

/* Members that are there for rules, and members that may hold some among other things. */
static const char *const rule_keys[] = {"rules", "constraints", NULL};
static const char *const setting_keys[] = {"variant", "variants", "type", "ruleset",
                                           "options", "settings", NULL};

bool around_is_part_of_rule(const gr_json_value *value)
{
    return (value->key.length && keys_is_one_of(value, region_keys)) ||
           keys_place(value->first) >= 0;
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

static bool read_typed_rules(struct draft *draft, const gr_json_value *string)
{
    bool has_any = false;
    for (gr_text rest = string->text; rest.length;) {
        const gr_text line = gr_text_trim(gr_take_line(&rest));
        const bool is_rule = typed_is_rule(line);
        if (!is_rule && !typed_is_near_miss(line))
            continue;
        has_any = true;
        if (draft && is_rule)
            typed_read(draft, line, string->at);
        else if (draft)
            gr_warn(draft->task, string->at, "this text is ignored; " TYPED_ADVICE);
    }
    return has_any;
}

/* Returns true. An entry of a list goes by the list's key. */
static bool warn_of_unread(struct draft *draft, const gr_json_value *value)
{
    const gr_json_value *member = value;
    while (!member->key.length && member->parent)
        member = member->parent;
    if (draft)
        gr_warn(draft->task, value->at,
                "%s'%.*s' is ignored, but it may be a rule; rules have the keys of f-puzzles",
                member == value ? "" : "this entry of ", KEY_ARGUMENTS(member));
    return true;
}

/* `"minimum": 1` and `"region": "EU"` say something else. */
static bool read_member(struct draft *draft, const gr_json_value *member)
{
    const bool is_list = member->type == GR_JSON_LIST;
    const bool is_true = member->number == 1 || gr_text_is_word(member->text, "true");
    if (keys_is_one_of(member, region_keys) && member->type >= GR_JSON_STRING)
        return read_regions(draft, member) || warn_of_unread(draft, member);
    if (is_list && decorations_have_key(member))
        return true;
    if (is_list && gr_text_is_word(member->key, "negative"))
        return !draft || keys_read(draft, member);
    if (!kind_is_suggested(member->key))
        return false;
    const struct kind *kind = keys_kind(member);
    if (kind && (kind->shape == SHAPE_GRID ? is_true : is_list))
        return !draft || keys_read(draft, member);
    if (kind_is_missing(member->key))
        return !draft || !draft_fail(draft, member->at, "the rule '%.*s' is not implemented",
                                     KEY_ARGUMENTS(member));
    const bool says_other_thing =
        member->type == GR_JSON_NUMBER ||
        (member->type == GR_JSON_STRING && kind_is_everyday_word(member->key));
    return !says_other_thing && warn_of_unread(draft, member);
}

static bool read_object(struct draft *draft, const gr_json_value *object,
                        const gr_json_value *inner, bool has_only_rules);

/* Reads the value of one of `rule_keys` or `setting_keys`. */
static bool read_held(struct draft *draft, const gr_json_value *value, bool has_only_rules)
{
    if (value->type == GR_JSON_OBJECT)
        return read_object(draft, value, NULL, has_only_rules);
    bool has_any = value->type == GR_JSON_STRING && read_typed_rules(draft, value);
    for (const gr_json_value *entry = value->first; entry; entry = entry->next)
        has_any |= read_held(draft, entry, has_only_rules) ||
                   (has_only_rules && entry->count && warn_of_unread(draft, entry));
    return has_any;
}

/* `inner` is the member that holds the puzzle. In gridrun's own records, `variant` only
 * sums up the `rules`. */
static bool read_object(struct draft *draft, const gr_json_value *object,
                        const gr_json_value *inner, bool has_only_rules)
{
    bool has_any = false;
    if (object->type != GR_JSON_OBJECT || object->count > MOST_MEMBERS)
        return false;
    for (const gr_json_value *member = object->first; member; member = member->next) {
        if (member == inner || !keys_is_set(member) ||
            (member->type == GR_JSON_NUMBER && member->number != 1) ||
            (gr_text_is_word(member->key, "variant") && gr_json_member(object, "plugin")))
            continue;
        if (keys_is_one_of(member, rule_keys))
            has_any |= read_held(draft, member, true);
        else if (keys_is_one_of(member, setting_keys))
            has_any |= read_held(draft, member, false);
        else
            has_any |= read_member(draft, member) ||
                       (has_only_rules && (member->type == GR_JSON_BOOLEAN || member->count) &&
                        warn_of_unread(draft, member));
    }
    if (draft && has_any)
        decorations_check(draft, object);
    return has_any;
}

bool around_read(struct draft *draft, const gr_json_value *puzzle)
{
    bool has_any = !fpuzzles_is_puzzle(puzzle) && read_object(draft, puzzle, NULL, false);
    for (const gr_json_value *inner = puzzle; inner->parent; inner = inner->parent)
        has_any |= read_object(draft, inner->parent, inner, false);
    return has_any;
}
