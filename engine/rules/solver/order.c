#include "order.h"

static const double DECAY = 0.95, MOST_INCREMENT = 1e100;

static double activity_at(const Order *order, int32_t place)
{
    return order->choices.items[order->heap.items[place]].activity;
}

static void put(Order *order, int32_t place, int32_t atom)
{
    order->heap.items[place] = atom;
    order->choices.items[atom].place = place;
}

static void sift_up(Order *order, int32_t place, int32_t atom)
{
    const double activity = order->choices.items[atom].activity;
    for (; place > 0 && activity_at(order, (place - 1) / 2) < activity; place = (place - 1) / 2)
        put(order, place, order->heap.items[(place - 1) / 2]);
    put(order, place, atom);
}

static void remove_first(Order *order)
{
    const int32_t first = order->heap.items[0], count = --order->heap.count;
    const int32_t last = order->heap.items[count];
    const double activity = order->choices.items[last].activity;
    int32_t place = 0;
    for (int32_t child; (child = 2 * place + 1) < count; place = child) {
        child += child + 1 < count && activity_at(order, child + 1) > activity_at(order, child);
        if (activity_at(order, child) <= activity)
            break;
        put(order, place, order->heap.items[child]);
    }
    put(order, place, last);
    order->choices.items[first].place = -1;
}

void order_update(Order *order, Solver *solver)
{
    if (order->choices.count == 0)
        order->increment = 1;
    for (int32_t atom = order->choices.count; atom < solver->atoms; atom++) {
        VECTOR_PUSH(solver->workspace, order->choices, ((Choice){.place = -1}));
        if (order->heap.capacity < order->choices.count)
            order->heap.items = vector_grow(solver->workspace, order->heap.items,
                                            &order->heap.capacity, sizeof(int32_t));
        if (is_open(solver, 2 * atom) || solver->assignments[atom].level)
            order_release(order, negate(2 * atom));
    }
}

void order_release(Order *order, Literal literal)
{
    Choice *choice = &order->choices.items[atom_of(literal)];
    choice->literal = literal;
    if (choice->place < 0)
        sift_up(order, order->heap.count++, atom_of(literal));
}

void order_bump(Order *order, int32_t atom, double conflicts)
{
    Choice *choice = &order->choices.items[atom];
    choice->activity += conflicts * order->increment;
    if (choice->place >= 0)
        sift_up(order, choice->place, atom);
}

void order_decay(Order *order)
{
    order->increment /= DECAY;
    if (order->increment < MOST_INCREMENT)
        return;
    for (int32_t atom = 0; atom < order->choices.count; atom++)
        order->choices.items[atom].activity /= order->increment;
    order->increment = 1;
}

Literal order_next(Order *order, const Solver *solver)
{
    if (solver->trail_count == solver->atoms)
        return ALWAYS;
    while (!is_open(solver, 2 * order->heap.items[0]))
        remove_first(order);
    return order->choices.items[order->heap.items[0]].literal;
}
