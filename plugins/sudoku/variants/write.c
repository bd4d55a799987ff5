#include "write.h"

#include <string.h>

struct writer {
    GString *text;
    int side;
};

static void write_clue(void *context, const struct clue *clue)
{
    const struct writer *writer = context;
    const bool is_outside = clue->kind->shape == SHAPE_RIM || clue->kind->shape == SHAPE_DIAGONAL;
    g_string_append(writer->text, clue->kind->word);
    for (int i = 0; i < clue->number_count; i++)
        g_string_append_printf(writer->text, " %d", clue->numbers[i]);
    if (is_outside)
        g_string_append_printf(writer->text, " r%dc%d", clue->row + 1, clue->column + 1);
    const int listed = is_outside ? clue->kind->shape == SHAPE_DIAGONAL : clue->cells.count;
    for (int i = 0; i < listed; i++)
        g_string_append_printf(writer->text, " r%dc%d", clue->cells.items[i] / writer->side + 1,
                               clue->cells.items[i] % writer->side + 1);
    g_string_append_c(writer->text, '\n');
}

GString *write_rules(const struct rules *rules)
{
    struct writer writer = {g_string_new(NULL), rules->side};
    const bool has_usual_boxes = rules->box_rows == rules_for_side(rules->side).box_rows;
    for (int region = 0; region < rules->side && !has_usual_boxes; region++) {
        int32_t cells[RULES_MAX_SIDE] = {0};
        struct clue clue = {.kind = &kinds[KIND_REGION], .cells = {cells, 0}};
        for (int cell = 0; cell < rules_cells(rules); cell++)
            if (rules_region(rules, cell) == region)
                gr_add(&clue.cells, cell);
        write_clue(&writer, &clue);
    }
    clues_visit(rules, write_clue, &writer);
    return writer.text;
}

static bool has_kind(const struct rules *rules, const struct kind *kind)
{
    const struct clue *clue = rules->clues;
    while (clue && clue->kind != kind)
        clue = clue->next;
    return clue;
}

void write_words(GString *text, const struct rules *rules)
{
    for (const struct kind *kind = kinds; kind->word; kind++)
        if (has_kind(rules, kind))
            g_string_append_printf(text, " %s", kind == &kinds[KIND_CAGE] ? "killer" : kind->word);
}

static bool shows_in_colour(const struct rules *rules, const struct kind *kind)
{
    return kind->how_to && strchr(kind->how_to, '[') && has_kind(rules, kind);
}

/* Whether only its colour tells the kind from another of these rules. */
static bool needs_letter(const struct rules *rules, const struct kind *kind)
{
    for (const struct kind *other = kinds; other->word; other++)
        if (other != kind && other->look == kind->look && shows_in_colour(rules, other))
            return shows_in_colour(rules, kind);
    return false;
}

char write_letter(const struct rules *rules, const struct kind *kind)
{
    if (!needs_letter(rules, kind))
        return '\0';
    char letter = 'A';
    for (const struct kind *other = kinds; other < kind; other++)
        if (needs_letter(rules, other))
            letter++;
    return letter;
}

void write_how_to(GString *text, const struct rules *rules, bool is_grey)
{
    for (const struct kind *kind = kinds; kind->word; kind++) {
        if (!has_kind(rules, kind))
            continue;
        g_string_append_c(text, ' ');
        if (is_grey && write_letter(rules, kind))
            g_string_append_printf(text, "(%c) ", write_letter(rules, kind));
        for (const char *at = kind->how_to; *at; at++) {
            if (*at == '[' && is_grey)
                at = strchr(at, ']');
            if (*at != '[' && *at != ']')
                g_string_append_c(text, *at);
        }
    }
}
