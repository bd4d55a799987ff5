#include "clue.h"

#include <gridrun/scan.h>

#include <glib.h>

/* Known rules that are not implemented, and names of variants that are no rule's own. */
static const char *const missing_names[] = {
    "antiqueen", "antitaxicab",   "dutchwhispers", "knightmare", "lockout",
    "lunchbox",  "numberedrooms", "parityline",    "windoku",    NULL};
static const char *const loose_names[] = {
    "killer", "jigsaw",  "irregular",      "kropki", "knight",  "king",    "whisper",
    "quad",   "miracle", "germanwhispers", "hyper",  "sudokux", "xsudoku", NULL};

/* Whether the text is the name, but for case and what parts words. `diagonal-` keeps its sign. */
static bool spells_slowly(gr_text text, const char *name)
{
    for (uint64_t i = 0; i < text.length; i++) {
        const char letter = text.bytes[i];
        if (i > 0 && i + 1 < text.length && gr_is_one_of(letter, " -_"))
            continue;
        name += name[0] == '-' && name[1];
        if (!*name || *name++ != (gr_is_upper(letter) ? letter - 'A' + 'a' : letter))
            return false;
    }
    return !*name;
}

static inline bool spells(gr_text text, const char *name)
{
    return name && *name == (gr_next_character(text) | ('a' ^ 'A')) && spells_slowly(text, name);
}

static bool spells_any(gr_text text, const char *const *names)
{
    while (*names && !spells(text, *names))
        names++;
    return *names;
}

/* ---- A quick test, since any word beside a puzzle and any key around it is looked up ---- */

enum {
    STARTS = 1 << 15 /* of three letters, with five bits each */
};

/* The first three letters as a number, or 0 if it does not start with three. */
static unsigned start_of(gr_text word)
{
    unsigned start = 0;
    for (uint64_t i = 0; i < 3; i++) {
        if (i == word.length || !gr_is_letter(word.bytes[i]))
            return 0;
        start = start << 5 | (word.bytes[i] & 31);
    }
    return start;
}

static void note_start(uint8_t *starts, const char *name)
{
    const unsigned start = name ? start_of(gr_text_of(name)) : 0;
    starts[start / 8] |= (uint8_t)(1U << start % 8);
}

static bool may_be_name(gr_text word)
{
    static uint8_t starts[STARTS / 8];
    static gsize is_ready;
    if (g_once_init_enter(&is_ready)) {
        for (const struct kind *kind = kinds; kind->word; kind++) {
            note_start(starts, kind->word);
            note_start(starts, kind->key);
        }
        for (size_t i = 0; missing_names[i]; i++)
            note_start(starts, missing_names[i]);
        for (size_t i = 0; loose_names[i]; i++)
            note_start(starts, loose_names[i]);
        g_once_init_leave(&is_ready, 1);
    }
    const unsigned start = start_of(word);
    return !start || starts[start / 8] >> start % 8 & 1;
}

/* ---- Names ---- */

const struct kind *kind_find(gr_text word)
{
    for (const struct kind *kind = kinds; kind->word; kind++)
        if (spells(word, kind->word) || spells(word, kind->key))
            return kind;
    return NULL;
}

bool kind_is_missing(gr_text word)
{
    return spells_any(word, missing_names);
}

static bool is_name(gr_text word)
{
    return kind_find(word) || kind_is_missing(word) || spells_any(word, loose_names);
}

bool kind_is_suggested(gr_text word)
{
    if (word.length < 2 || !may_be_name(word))
        return false;
    const bool is_plural = word.length > 3 && gr_is_one_of(word.bytes[word.length - 1], "sS");
    return is_name(word) || (is_plural && is_name((gr_text){word.bytes, word.length - 1}));
}

bool kind_is_everyday_word(gr_text word)
{
    static const char *const words[] = {"odd",   "even",    "minimum", "maximum",    "region",
                                        "ratio", "between", "clone",   "difference", "king",
                                        "quad",  "hyper",   "miracle", NULL};
    return spells_any(word, words);
}

/* ---- Clues ---- */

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
