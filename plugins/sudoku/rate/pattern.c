#include "pattern.h"

static bool keep_pattern(const struct pattern *pattern, void *context)
{
    *(struct pattern *)context = *pattern;
    return true;
}

bool rate_first_pattern(const struct board *board, pattern_lister *list, int size,
                        struct pattern *pattern)
{
    return list(board, size, keep_pattern, pattern);
}

void rate_say_pattern(struct words *words, const struct pattern *pattern)
{
    const struct candidate_block *subject = &pattern->subject;
    words->houses |= pattern->bases;
    for (unsigned digits = subject->digits; digits;)
        words->marked[take_bit(&digits)] |= subject->cells;
    switch (pattern->kind) {
    case PATTERN_COVER:
        rate_say(words, "the places for %s in %s (%s) all lie in %s", DIGITS(subject->digits),
                 HOUSES(pattern->bases), CELLS(subject->cells), HOUSES(pattern->covers));
        break;
    case PATTERN_HIDDEN_SET:
        rate_say(words, "the only places for %s in %s are %s", DIGITS(subject->digits),
                 HOUSES(pattern->bases), CELLS(subject->cells));
        break;
    case PATTERN_NAKED_SET:
        rate_say(words, "%s can hold only %s", CELLS(subject->cells), DIGITS(subject->digits));
        break;
    }
}

static void say_consequence(struct words *words, const struct pattern *pattern)
{
    switch (pattern->kind) {
    case PATTERN_COVER:
        rate_say(words, ", which can have no other %s", DIGITS(pattern->subject.digits));
        break;
    case PATTERN_HIDDEN_SET:
        rate_say(words, ", which leaves no room there for another digit");
        break;
    case PATTERN_NAKED_SET:
        rate_say(words, ", which uses those digits up in %s", HOUSES(pattern->bases));
        break;
    }
}

void rate_deduce_pattern(struct solver *solver, const struct pattern *pattern, int tenths,
                         const char *technique)
{
    deduce_removal(solver, tenths, technique);
    also_remove(solver, pattern->ruled_out.cells, pattern->ruled_out.digits);
    if (solver->words) {
        rate_say_pattern(solver->words, pattern);
        say_consequence(solver->words, pattern);
    }
}
