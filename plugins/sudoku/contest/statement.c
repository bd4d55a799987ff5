#include "statement.h"

struct general *statement_new_search(gr_task *task)
{
    struct general *search = general_new((struct general_hooks){0});
    if (!search)
        gr_out_of_memory(task);
    return search;
}

bool statement_is_ambiguous(struct general *search, const uint8_t *grid)
{
    uint64_t count = 0;
    general_search(
        search, &(struct general_query){.rules = &rules_classic, .grid = grid, .limit = 2}, &count);
    return count > 1;
}
