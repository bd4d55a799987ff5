#include "choose.h"

/* Picks the highest member first, and abandons a choice as soon as it spreads too far. */
static void extend(const struct choice_request *request, struct choices *choices, unsigned eligible,
                   int missing, unsigned members, unsigned spread)
{
    unsigned below = 0;
    while (eligible) {
        int index = take_bit(&eligible);
        unsigned wider = spread | request->masks[index];
        if (count_of(wider) > request->spread_size)
            continue;
        unsigned chosen = members | 1U << index;
        if (missing == 1 && count_of(wider) == request->spread_size)
            choices->list[choices->count++] = (struct choice){(uint16_t)chosen, (uint16_t)wider};
        else if (missing > 1 && count_of(below) >= missing - 1)
            extend(request, choices, below, missing - 1, chosen, wider);
        below |= 1U << index;
    }
}

void rate_choose(const struct choice_request *request, struct choices *choices)
{
    choices->count = 0;
    if (request->size > 0)
        extend(request, choices, request->eligible, request->size, 0, request->seed);
    else if (count_of(request->seed) == request->spread_size)
        choices->list[choices->count++] = (struct choice){0, (uint16_t)request->seed};
}
