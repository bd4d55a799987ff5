#include "clue.h"

#include <gridrun/scan.h>

/* Whether the text is the name, but for case and what parts words. `diagonal-` keeps its sign. */
static bool spells(gr_text text, const char *name)
{
    for (uint64_t i = 0; name && i < text.length; i++) {
        const char letter = text.bytes[i];
        if (i > 0 && i + 1 < text.length && gr_is_one_of(letter, " -_"))
            continue;
        name += name[0] == '-' && name[1];
        if (!*name || *name++ != (gr_is_upper(letter) ? letter - 'A' + 'a' : letter))
            return false;
    }
    return name && !*name;
}

static bool spells_any(gr_text text, const char *const *names)
{
    while (*names && !spells(text, *names))
        names++;
    return *names;
}

const struct kind *kind_find(gr_text word)
{
    const char initial = (char)(gr_next_character(word) | ('a' ^ 'A'));
    for (const struct kind *kind = kinds; kind->word; kind++)
        if ((*kind->word == initial && spells(word, kind->word)) ||
            (kind->key && *kind->key == initial && spells(word, kind->key)))
            return kind;
    return NULL;
}

bool kind_is_missing(gr_text word)
{
    static const char *const names[] = {"antiqueen", "antitaxicab", "dutchwhispers", "knightmare",
                                        "lockout",   "lunchbox",    "numberedrooms", "parityline",
                                        "windoku",   NULL};
    return spells_any(word, names);
}

static bool is_name(gr_text word)
{
    static const char *const loose_names[] = {
        "killer", "jigsaw",  "irregular",      "kropki", "knight",  "king",    "whisper",
        "quad",   "miracle", "germanwhispers", "hyper",  "sudokux", "xsudoku", NULL};
    return kind_find(word) || kind_is_missing(word) || spells_any(word, loose_names);
}

bool kind_is_suggested(gr_text word)
{
    const bool is_plural = word.length > 3 && gr_is_one_of(word.bytes[word.length - 1], "sS");
    return word.length > 1 &&
           (is_name(word) || (is_plural && is_name((gr_text){word.bytes, word.length - 1})));
}

bool kind_is_everyday_word(gr_text word)
{
    static const char *const words[] = {"odd",   "even",    "minimum", "maximum",    "region",
                                        "ratio", "between", "clone",   "difference", "king",
                                        "quad",  "hyper",   "miracle", NULL};
    return spells_any(word, words);
}

void clues_visit(const struct rules *rules, void (*visit)(void *context, const struct clue *clue),
                 void *context)
{
    if (rules->diagonal)
        visit(context, &(struct clue){.kind = &kinds[KIND_DIAGONALS]});
    for (int cage = 0; rules->cages && cage < rules->cages->count; cage++) {
        int32_t cells[RULES_MAX_CELLS];
        struct clue clue = {.kind = &kinds[KIND_CAGE],
                            .numbers = {rules->cages->sum[cage]},
                            .number_count = 1,
                            .cells = {cells, 0}};
        for (int cell = 0; cell < rules_cells(rules); cell++)
            if (rules->cages->of_cell[cell] == cage)
                gr_add(&clue.cells, cell);
        visit(context, &clue);
    }
    for (const struct clue *clue = rules->clues; clue; clue = clue->next)
        visit(context, clue);
}
