#include "choose.h"

/* Picks the last member. Each choice is written but counted only if it fits, to spare a branch. */
static void pick_last(const struct choice_request *request, struct choices *choices,
                      unsigned eligible, unsigned members, unsigned spread)
{
    int count = choices->count;
    while (eligible) {
        int index = take_bit(&eligible);
        unsigned wider = spread | request->masks[index];
        choices->list[count] = (struct choice){(uint16_t)(members | 1U << index), (uint16_t)wider};
        count += count_of(wider) == request->spread_size;
    }
    choices->count = count;
}

/* Picks the highest member first, and abandons a choice as soon as it spreads too far. */
static void extend(const struct choice_request *request, struct choices *choices, unsigned eligible,
                   int missing, unsigned members, unsigned spread)
{
    unsigned below = 0;
    while (eligible) {
        int index = take_bit(&eligible);
        unsigned wider = spread | request->masks[index];
        unsigned fits = count_of(wider) <= request->spread_size;
        if (fits & (count_of(below) >= missing - 1)) {
            if (missing == 2)
                pick_last(request, choices, below, members | 1U << index, wider);
            else
                extend(request, choices, below, missing - 1, members | 1U << index, wider);
        }
        below |= fits << index;
    }
}

void rate_choose(const struct choice_request *request, struct choices *choices)
{
    choices->count = 0;
    if (request->size > 1)
        extend(request, choices, request->eligible, request->size, 0, request->seed);
    else if (request->size == 1)
        pick_last(request, choices, request->eligible, 0, request->seed);
    else if (count_of(request->seed) == request->spread_size)
        choices->list[choices->count++] = (struct choice){0, (uint16_t)request->seed};
}
