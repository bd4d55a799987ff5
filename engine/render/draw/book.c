#include "book.h"

#include "engine/host/run.h"

enum {
    LONGEST_CAPTION_IN_SUBTITLE = 16
};

struct Book {
    uint64_t first_number;
    uint64_t count;
    GHashTable *stated;             /* each genre with its rules */
    GHashTable *number_of_solution; /* by the digest of genre and solution, the first puzzle's */

    uint64_t number; /* of the latest puzzle */
    gr_book_entry entry;
};

Book *book_new(uint64_t first_number)
{
    Book *book = g_new0(Book, 1);
    book->first_number = first_number;
    book->stated = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    book->number_of_solution = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return book;
}

void book_free(Book *book)
{
    g_hash_table_unref(book->stated);
    g_hash_table_unref(book->number_of_solution);
    g_free(book);
}

/* Returns the number of an earlier puzzle with the latest one's solution, or NULL. */
static const char *note_solution(Book *book)
{
    const gr_book_entry *entry = &book->entry;
    char *digest = g_compute_hmac_for_data(
        G_CHECKSUM_SHA256, (const guchar *)entry->title, strlen(entry->title),
        (const guchar *)entry->solution.bytes, entry->solution.length);
    const char *earlier = g_hash_table_lookup(book->number_of_solution, digest);
    if (earlier)
        g_free(digest);
    else
        g_hash_table_insert(book->number_of_solution, digest,
                            g_strdup_printf("%" PRIu64, book->number));
    return earlier;
}

void book_add(Book *book, Task *task, const gr_book_entry *entry)
{
    /* A generated puzzle keeps its number in every shard. */
    const gr_task *shared = &task->shared;
    const uint64_t before =
        shared->run->generate ? shared->number + shared->index - 1 : book->count;
    book->count++;
    book->number = book->first_number + before;
    book->entry = *entry;
    if (!entry->title)
        book->entry.title = task->run->plugin->table.name;

    const char *earlier = entry->solution.length ? note_solution(book) : NULL;
    if (entry->solutions != 1)
        task_report(task, SEVERITY_WARNING, NULL, "puzzle %" PRIu64 " of the book %s", book->number,
                    entry->solutions ? "is not unique: it has more than one solution"
                                     : "has no solution");
    if (earlier)
        task_report(task, SEVERITY_WARNING, NULL,
                    "puzzle %" PRIu64 " of the book has the same solution as puzzle %s",
                    book->number, earlier);
}

static char *capitalised(const char *text)
{
    return g_strdup_printf("%c%s", g_ascii_toupper(*text), *text ? text + 1 : "");
}

bool book_make_section(Book *book, Board *board)
{
    const gr_book_entry *entry = &book->entry;
    if (!g_hash_table_add(book->stated, g_strconcat(entry->title, "\n", entry->how_to, NULL)))
        return false;
    g_autofree char *genre = capitalised(entry->title);
    board_begin(board, &(gr_board){.title = genre});
    board_add_paragraph(board, entry->how_to);
    board->is_section = true;
    return true;
}

void book_give_title(const Book *book, Board *board)
{
    const bool is_solution = board->flags & GR_BOARD_APPENDIX;
    const char *level = is_solution ? NULL : book->entry.level;
    g_autofree char *title =
        g_strdup_printf("%s %" PRIu64, is_solution ? "Solution" : "Puzzle", book->number);
    g_autofree char *genre = capitalised(book->entry.title);
    g_autoptr(GString) subtitle = g_string_new(genre);
    if (level)
        g_string_append_printf(subtitle, " · %s", level);
    /* A caption shrinks with its board, and a short one such as "Stars: 2" is part of the puzzle.
     */
    const char *caption = board_text(board, board->caption);
    if (!is_solution && *caption && strlen(caption) <= LONGEST_CAPTION_IN_SUBTITLE) {
        g_string_append_printf(subtitle, " · %s", caption);
        board->caption = 0;
    }
    board->title = board_keep_line(board, title);
    board->subtitle = board_keep_line(board, subtitle->str);
}
