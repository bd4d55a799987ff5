#include "grouping.h"

/* A set of cells that no clue so far tells apart. */
typedef struct Label {
    int32_t split_by; /* the last clue to hold some of its cells */
    int32_t inside;   /* the label that those cells got */
    int32_t group;
} Label;

/* Partition refinement: all cells start with label 0, and each clue moves its cells out of their
 * labels into new ones. Cells end with equal labels if they lie in the same clues. */
static void refine(const Frontier *frontier, Label *labels, int32_t *label_of)
{
    int32_t label_count = 1;
    labels[0] = (Label){.split_by = -1, .group = -1};
    for (int32_t index = 0; index < frontier->clue_count; index++) {
        const Clue *clue = &frontier->clues[index];
        for (int member = 0; member < clue->size; member++) {
            Label *old = &labels[label_of[clue->cells[member]]];
            const bool is_first = old->split_by != index;
            labels[label_count] = (Label){.split_by = -1, .inside = 0, .group = -1};
            old->inside = is_first ? label_count : old->inside;
            old->split_by = index;
            label_count += is_first;
            label_of[clue->cells[member]] = old->inside;
        }
    }
}

/* Turns the labels in `group_of` into groups, and notes which cell stands for each. */
static void form_groups(Grouping *grouping, Label *labels, bool *leads)
{
    int32_t group_count = 0;
    for (int32_t cell = 0; cell < grouping->frontier->cell_count; cell++) {
        if (grouping->group_of[cell] == 0) {
            grouping->group_of[cell] = -1;
            continue;
        }
        Label *label = &labels[grouping->group_of[cell]];
        const bool is_first = label->group < 0;
        grouping->groups[group_count].size = 0;
        grouping->groups[group_count].clue_count = 0;
        label->group = is_first ? group_count : label->group;
        group_count += is_first;
        leads[cell] = is_first;
        grouping->group_of[cell] = label->group;
        grouping->groups[label->group].size++;
    }
    grouping->group_count = group_count;
}

static void link_clues(Grouping *grouping, const bool *leads)
{
    for (int32_t index = 0; index < grouping->frontier->clue_count; index++) {
        const Clue *clue = &grouping->frontier->clues[index];
        ClueGroups *own = &grouping->clue_groups[index];
        int32_t count = 0;
        for (int member = 0; member < clue->size; member++) {
            own->groups[count] = grouping->group_of[clue->cells[member]];
            count += leads[clue->cells[member]];
        }
        own->group_count = count;
        for (int member = 0; member < count; member++) {
            Group *group = &grouping->groups[own->groups[member]];
            group->clues[group->clue_count++] = index;
        }
    }
}

void grouping_build(Grouping *grouping, Arena *arena, const Frontier *frontier)
{
    const int64_t most_labels = (int64_t)frontier->clue_count * NEIGHBOURS + 2;
    arena_spend(arena, 8 * most_labels);
    grouping->frontier = frontier;
    grouping->clue_groups = arena_take(arena, frontier->clue_count, sizeof *grouping->clue_groups);
    grouping->groups = arena_take(arena, frontier->cell_count, sizeof *grouping->groups);
    grouping->group_of = arena_take_filled(arena, frontier->cell_count, sizeof(int32_t), 0);

    const ArenaMark mark = arena->top;
    Label *labels = arena_take(arena, most_labels, sizeof *labels);
    bool *leads = arena_take(arena, frontier->cell_count, sizeof *leads);
    refine(frontier, labels, grouping->group_of);
    form_groups(grouping, labels, leads);
    link_clues(grouping, leads);
    arena->top = mark;
}
