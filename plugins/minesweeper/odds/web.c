#include "web.h"

/* A set of cells that no clue so far tells apart. */
struct label {
    int32_t split_by; /* the last clue to hold some of its cells */
    int32_t inside;   /* the label that those cells got */
    int32_t group;
};

/* Partition refinement: all cells start with label 0, and each clue moves its cells out of their
 * labels into new ones. Cells end with equal labels if they lie in the same clues. */
static void refine(const struct frontier *frontier, struct label *labels, int32_t *label_of)
{
    int32_t label_count = 1;
    labels[0] = (struct label){.split_by = -1, .group = -1};
    for (int32_t index = 0; index < frontier->clue_count; index++) {
        const struct clue *clue = &frontier->clues[index];
        for (int member = 0; member < clue->size; member++) {
            struct label *old = &labels[label_of[clue->cells[member]]];
            const bool is_first = old->split_by != index;
            labels[label_count] = (struct label){.split_by = -1, .inside = 0, .group = -1};
            old->inside = is_first ? label_count : old->inside;
            old->split_by = index;
            label_count += is_first;
            label_of[clue->cells[member]] = old->inside;
        }
    }
}

/* Turns the labels in `group_of` into groups, and notes which cell stands for each. */
static void form_groups(struct web *web, struct label *labels, bool *leads)
{
    int32_t group_count = 0;
    for (int32_t cell = 0; cell < web->frontier->cell_count; cell++) {
        if (web->group_of[cell] == 0) {
            web->group_of[cell] = -1;
            continue;
        }
        struct label *label = &labels[web->group_of[cell]];
        const bool is_first = label->group < 0;
        web->groups[group_count].size = 0;
        web->groups[group_count].clue_count = 0;
        label->group = is_first ? group_count : label->group;
        group_count += is_first;
        leads[cell] = is_first;
        web->group_of[cell] = label->group;
        web->groups[label->group].size++;
    }
    web->group_count = group_count;
}

static void tie_knots(struct web *web, const bool *leads)
{
    for (int32_t index = 0; index < web->frontier->clue_count; index++) {
        const struct clue *clue = &web->frontier->clues[index];
        struct knot *knot = &web->knots[index];
        int32_t count = 0;
        for (int member = 0; member < clue->size; member++) {
            knot->groups[count] = web->group_of[clue->cells[member]];
            count += leads[clue->cells[member]];
        }
        knot->group_count = count;
        for (int member = 0; member < count; member++) {
            struct group *group = &web->groups[knot->groups[member]];
            group->clues[group->clue_count++] = index;
        }
    }
}

void web_weave(struct web *web, struct scratch *scratch, const struct frontier *frontier)
{
    const int64_t most_labels = (int64_t)frontier->clue_count * NEIGHBOURS + 2;
    scratch_spend(scratch, 8 * most_labels);
    web->frontier = frontier;
    web->knots = scratch_take(scratch, frontier->clue_count, sizeof *web->knots);
    web->groups = scratch_take(scratch, frontier->cell_count, sizeof *web->groups);
    web->group_of = scratch_take_filled(scratch, frontier->cell_count, sizeof(int32_t), 0);

    const struct scratch_mark mark = scratch->top;
    struct label *labels = scratch_take(scratch, most_labels, sizeof *labels);
    bool *leads = scratch_take(scratch, frontier->cell_count, sizeof *leads);
    refine(frontier, labels, web->group_of);
    form_groups(web, labels, leads);
    tie_knots(web, leads);
    scratch->top = mark;
}
