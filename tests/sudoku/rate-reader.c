#include "rate-reader.h"

#include <ctype.h>
#include <string.h>

#include "rate-support.h"

struct statement {
    int cell, digit;
    bool is_on;
};

/* What has been said since the last "If". */
struct supposition {
    bool said[2][81][10];
    struct statement first, last;
    bool has_contradiction;
};

static void place(struct reader *reader, int cell, int digit)
{
    memset(reader->marks[cell], 0, sizeof reader->marks[cell]);
    for (int other = 0; other < 81; other++)
        if (cells_see_each_other(cell, other))
            reader->marks[other][digit] = false;
    reader->empty_count--;
}

void reader_start(struct reader *reader, const uint8_t givens[81])
{
    memset(reader->marks, true, sizeof reader->marks);
    reader->empty_count = 81;
    for (int cell = 0; cell < 81; cell++)
        if (givens[cell])
            place(reader, cell, givens[cell]);
}

static bool skip(const char **text, const char *prefix)
{
    bool is_there = strncmp(*text, prefix, strlen(prefix)) == 0;
    *text += is_there ? strlen(prefix) : 0;
    return is_there;
}

static bool is_digit(char character)
{
    return character >= '1' && character <= '9';
}

static bool read_cell(const char **text, int *cell)
{
    const char *at = *text;
    if (at[0] != 'r' || !is_digit(at[1]) || at[2] != 'c' || !is_digit(at[3]))
        return false;
    *cell = (at[1] - '1') * 9 + at[3] - '1';
    *text += 4;
    return true;
}

static bool read_statement(const char **text, struct statement *statement)
{
    const char *at = *text;
    if (!read_cell(&at, &statement->cell) || !skip(&at, " is "))
        return false;
    statement->is_on = !skip(&at, "not ");
    if (!is_digit(*at))
        return false;
    statement->digit = *at - '0';
    *text = at + 1;
    return true;
}

static bool is_open(const struct reader *reader, const struct supposition *supposition, int cell,
                    int digit)
{
    return reader->marks[cell][digit] && !supposition->said[false][cell][digit];
}

static bool off_follows(const struct supposition *supposition, struct statement off)
{
    for (int digit = 1; digit <= 9; digit++)
        if (digit != off.digit && supposition->said[true][off.cell][digit])
            return true;
    for (int cell = 0; cell < 81; cell++)
        if (cells_see_each_other(cell, off.cell) && supposition->said[true][cell][off.digit])
            return true;
    return false;
}

static bool is_in_house(int cell, const char *house)
{
    if (skip(&house, "row "))
        return cell / 9 == *house - '1';
    if (skip(&house, "column "))
        return cell % 9 == *house - '1';
    return skip(&house, "box ") && cell / 27 * 3 + cell % 9 / 3 == *house - '1';
}

/* `reason` is the text after the statement. */
static bool on_follows(const struct reader *reader, const struct supposition *supposition,
                       struct statement on, const char *reason)
{
    int rivals = 0;
    if (skip(&reason, " (its last candidate)")) {
        for (int digit = 1; digit <= 9; digit++)
            rivals += digit != on.digit && is_open(reader, supposition, on.cell, digit);
        return rivals == 0;
    }
    if (!skip(&reason, " (the last place in ") || !is_in_house(on.cell, reason))
        return false;
    for (int cell = 0; cell < 81; cell++)
        rivals += cell != on.cell && is_in_house(cell, reason) &&
                  is_open(reader, supposition, cell, on.digit);
    return rivals == 0;
}

/* Reads one sentence that starts with "If". A pattern within it ("now ...") is taken on trust. */
static bool read_supposition(struct reader *reader, const char *text,
                             struct supposition *supposition)
{
    *supposition = (struct supposition){0};
    bool is_given = true;
    while (*text != '.') {
        struct statement statement;
        if (skip(&text, "; now "))
            is_given = true;
        if (!read_statement(&text, &statement)) {
            text++;
            continue;
        }
        bool *said = &supposition->said[statement.is_on][statement.cell][statement.digit];
        bool follows = is_given || *said ||
                       (statement.is_on ? on_follows(reader, supposition, statement, text)
                                        : off_follows(supposition, statement));
        if (!follows || !reader->marks[statement.cell][statement.digit])
            return false;
        if (!supposition->first.digit)
            supposition->first = statement;
        supposition->last = statement;
        supposition->has_contradiction |=
            supposition->said[!statement.is_on][statement.cell][statement.digit];
        *said = true;
        is_given = false;
        reader->checked_statements++;
    }
    return true;
}

static bool concludes(const struct sudoku_step *step, struct statement statement, bool is_on)
{
    struct sudoku_candidate target = step->placed.digit ? step->placed : step->removed[0];
    return (step->placed.digit != 0) == is_on && target.digit == statement.digit &&
           (target.row - 1) * 9 + target.column - 1 == statement.cell;
}

/* A cycle's sentence must give a reason for each cell from which it removes a candidate. */
static bool explains_removals(const struct sudoku_step *step, const char *reasons)
{
    for (int index = 0; reasons && index < step->removed_count; index++) {
        char name[16];
        snprintf(name, sizeof name, "r%dc%d", step->removed[index].row,
                 step->removed[index].column);
        if (strstr(reasons, name) > strstr(reasons, ". So "))
            return false;
    }
    return reasons != NULL;
}

static const char *check_chains(struct reader *reader, const struct sudoku_step *step)
{
    const char *text = strstr(step->sentence, "If ");
    if (!text)
        return "the chain is not spelled out";
    for (; text; text = strstr(text + 1, "If ")) {
        struct supposition said;
        if (!read_supposition(reader, text, &said))
            return "a statement does not follow";
        if (strstr(text, "closes a cycle")) {
            if (said.first.cell != said.last.cell || said.first.digit != said.last.digit)
                return "the cycle is not closed";
            if (!explains_removals(step, strstr(text, "Either way")))
                return "the cycle gives no reason for a removal";
        } else if (strstr(text, "contradict")) {
            if (!said.has_contradiction || !concludes(step, said.first, !said.first.is_on))
                return "the contradiction does not give the conclusion";
        } else if (!concludes(step, said.last, said.last.is_on)) {
            return "a case does not reach the conclusion";
        }
    }
    return NULL;
}

/* Reads "3 and 5 from r1c1 and r1c2; 7 from r1c2." */
static void read_removals(const char *text, bool named[81][10])
{
    bool digits[10] = {false};
    while (*text) {
        int cell;
        if (read_cell(&text, &cell)) {
            for (int digit = 1; digit <= 9; digit++)
                named[cell][digit] |= digits[digit];
            continue;
        }
        if (*text == ';')
            memset(digits, 0, sizeof digits);
        else if (is_digit(*text))
            digits[*text - '0'] = true;
        text++;
    }
}

static const char *follow_removal(struct reader *reader, const struct sudoku_step *step,
                                  const char *conclusion)
{
    bool named[81][10] = {{false}};
    bool listed[81][10] = {{false}};
    if (!step->removed_count || !skip(&conclusion, "remove "))
        return "the step does nothing";
    read_removals(conclusion, named);
    for (const struct sudoku_candidate *each = step->removed;
         each < step->removed + step->removed_count; each++) {
        int cell = (each->row - 1) * 9 + each->column - 1;
        if (!reader->marks[cell][each->digit])
            return "it removes what is not a candidate";
        reader->marks[cell][each->digit] = false;
        listed[cell][each->digit] = true;
    }
    return memcmp(named, listed, sizeof named) != 0 ? "the words and the data differ" : NULL;
}

const char *reader_follow(struct reader *reader, const struct sudoku_step *step)
{
    const char *conclusion = strstr(step->sentence, ". So ");
    if (!conclusion || step->sentence[strlen(step->sentence) - 1] != '.')
        return "there is no conclusion";
    for (const char *at = step->sentence; *at; at++)
        if (!isprint((unsigned char)*at))
            return "it is not one plain line";
    const char *name = step->rating.technique;
    bool is_chain = strstr(name, "chain") || strstr(name, "cycle") || strstr(name, "Nishio");
    const char *fault =
        is_chain && !step->rating.is_lower_bound ? check_chains(reader, step) : NULL;
    if (fault)
        return fault;

    struct statement placed;
    skip(&conclusion, ". So ");
    if (!step->placed.digit)
        return follow_removal(reader, step, conclusion);
    if (!read_statement(&conclusion, &placed) || !concludes(step, placed, placed.is_on))
        return "the words and the data differ";
    if (!reader->marks[placed.cell][placed.digit])
        return "it places what is not a candidate";
    place(reader, placed.cell, placed.digit);
    return NULL;
}
