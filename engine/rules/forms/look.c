/* How marks and symbols look, and the words for them. */
#include "forms.h"

/* The genre's look for letter number `index`, or NULL. */
static const gr_look *own_look(const gr_look *looks, ptrdiff_t index)
{
    for (ptrdiff_t i = 0; looks && looks[i].words; i++) {
        if (i == index)
            return &looks[i];
    }
    return NULL;
}

/* A letter as a string that is never freed. */
static const char *text_of(char letter)
{
    return g_intern_string((const char[]){letter, '\0'});
}

gr_look look_of_mark(const gr_genre *genre, int32_t mark)
{
    const gr_look *own = own_look(genre->looks, mark);
    const char letter = (genre->letters ? genre->letters : "-x")[mark];
    if (own)
        return *own;
    if (genre->edges == GR_EDGES_ALONG)
        return (gr_look){.words = mark ? "lie inside the loop" : "lie outside the loop"};
    if (letter == 'x')
        return (gr_look){.words = "be shaded", .shade = GR_BLACK};
    if (letter == '-')
        return (gr_look){.words = genre->letters && strchr(genre->letters, 'x') ? "stay unshaded"
                                                                                : "stay empty"};
    return (gr_look){.text = text_of(letter)};
}

gr_look look_of_symbol(const gr_genre *genre, int32_t symbol)
{
    const char *letter = strchr(genre->symbols, -symbol);
    const gr_look *own = letter ? own_look(genre->symbol_looks, letter - genre->symbols) : NULL;
    if (own)
        return *own;
    if (symbol == GR_WALL)
        return (gr_look){.words = "wall", .shade = GR_BLACK};
    return (gr_look){.words = symbol == GR_OPEN ? "hidden number" : "symbol",
                     .text = text_of((char)-symbol)};
}
