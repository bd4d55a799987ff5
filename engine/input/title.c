#include "title.h"

#include <glib.h>
#include <gridrun/ext/tatham.h>

enum {
    LONGEST_TITLE = 200,
    LONGEST_LANGUAGE = 9,
    LONGEST_SETTING = 60,     /* in the address of a page */
    SHORTEST_LABELLED_ID = 8, /* its description; `Round 2:Finals` is a title */
    LONGEST_TITLE_NUMBER = 8  /* a date; a row of sudoku is longer */
};

static const char decoration[] = " \t=-~_/*%;<>[](){}\"'`!";

static const char *const usual_words[] = {
    "board", "case",   "data",   "end",  "eof",      "example", "field", "game", "grid", "input",
    "level", "puzzle", "sample", "test", "testcase", "text",    "dữ",    "ví",   "bài",  NULL};

static bool is_letter(char byte)
{
    return gr_is_letter(byte) || byte & 0x80;
}

static bool is_usual_word(const char *word, size_t length)
{
    for (const char *const *usual = usual_words; *usual; usual++) {
        if (gr_text_is_word((gr_text){word, length}, *usual))
            return true;
    }
    return false;
}

/* Letters make a word if there are two that differ: "xxxx" and "XXOO.." are rows of a grid. */
static bool is_word(const char *word, const char *word_end, const char *end)
{
    bool varied = false;
    for (const char *letter = word; letter < word_end; letter++)
        varied = varied || (*letter != *word && !gr_is_one_of(*letter, "xXoO"));
    return varied && !(end - word_end > 1 && word_end[0] == '.' && !is_letter(word_end[1]) &&
                       word_end[1] != ' ');
}

/* The colon after a leading run of words, such as "Input" or "Case #1", if data follows it. */
static const char *find_label_end(const char *at, const char *end)
{
    while (at < end && (is_letter(*at) || gr_is_digit(*at) || gr_is_one_of(*at, " #")))
        at++;
    if (at == end || *at != ':')
        return NULL;
    const char *data = at + 1;
    while (data < end && gr_is_space(*data))
        data++;
    return data < end && (gr_is_digit(*data) || *data == '.') ? at + 1 : NULL;
}

typedef struct Digits {
    size_t numbers, longest;
} Digits;

/* "4x4", "2024-05-01" and "1.2" each count as one number. Dots count for length: "..3.2.6..". */
static Digits count_digits(const char *at, const char *end)
{
    Digits digits = {0};
    size_t run = 0;
    bool counted = false;
    for (; at < end; at++) {
        run = gr_is_digit(*at) || *at == '.' ? run + 1 : 0;
        digits.longest = MAX(digits.longest, run);
        digits.numbers += gr_is_digit(*at) && !counted;
        counted = (counted || gr_is_digit(*at)) && !gr_is_one_of(*at, " \t,;");
    }
    return digits;
}

/* Also Markdown's fence, which may name a language. */
static bool is_underline(gr_text line)
{
    gr_text rest = line;
    if (gr_take_string(&rest, "```") &&
        gr_take_while(&rest, gr_is_lower).length <= LONGEST_LANGUAGE && !rest.length)
        return true;
    return line.length >= 3 && gr_text_is_only(line, "=-~`");
}

/* The part of a web address after `?` or `#` is a puzzle if it is a path, as in `?genre/7/7/data`,
 * or one long value. A list of settings, as in `?page=show&problem=7`, names a page. */
static bool carries_puzzle(gr_text address)
{
    while (address.length && !gr_take(&address, '?') && !gr_take(&address, '#'))
        gr_take_bytes(&address, 1);
    /* A link to puzz.link's editor or player has this one setting before its path. */
    if (gr_take_string(&address, "type="))
        gr_take_until(&address, '&');
    const gr_text payload = gr_take_until(&address, ' ');
    const bool has_settings = gr_text_find(payload, "&");
    return !has_settings &&
           (payload.length > LONGEST_SETTING ||
            (gr_text_find(payload, "/") && !gr_text_find(payload, "://") && *payload.bytes != '/'));
}

static gr_text find_address(gr_text line)
{
    const char *start = gr_text_find(line, "://");
    const char *query = memchr(line.bytes, '?', line.length);
    /* Without its scheme, it is one word with a slash before its query. */
    if (!start && query && !memchr(line.bytes, ' ', line.length))
        start = memchr(line.bytes, '/', (size_t)(query - line.bytes));
    gr_text rest = start ? gr_text_from(line, start + 1) : (gr_text){0};
    return gr_take_until(&rest, ' ');
}

/* Formats that have words in them, and would pass for titles. */
static bool declares_format(gr_text line)
{
    gr_tatham_game game;
    gr_text rest = line;
    if (gr_tatham_find(&rest, &game) &&
        (game.name.length || game.description.length >= SHORTEST_LABELLED_ID ||
         gr_text_find(game.label, ":")))
        return true;
    rest = line;
    const bool is_json = gr_take_any(&rest, "[{ ").length &&
                         (gr_take(&rest, '"') || gr_take_string(&rest, "true,") ||
                          gr_take_string(&rest, "false,") || gr_take_string(&rest, "null,"));
    return is_json || gr_text_starts_with(line, GR_TATHAM_SAVE_FILE) ||
           carries_puzzle(find_address(line));
}

Title title_find(gr_text line)
{
    if (gr_is_digit(*line.bytes))
        return (Title){TITLE_NONE, 0};
    if (is_underline(line))
        return (Title){TITLE_USUAL, line.length};

    const char *end = line.bytes + line.length;
    const char *word = line.bytes;
    while (word < end && gr_is_one_of(*word, decoration))
        word++;
    const char *word_end = word;
    while (word_end < end && is_letter(*word_end))
        word_end++;
    if (!is_word(word, word_end, end))
        return (Title){TITLE_NONE, 0};

    const bool usual = is_usual_word(word, (size_t)(word_end - word));
    const char *label_end = usual ? find_label_end(word, end) : NULL;
    /* "Input: 2" gives a count, but "Puzzle: 17" names a puzzle. */
    if (label_end && (gr_text_find(gr_text_between(word, label_end), "input:") ||
                      count_digits(label_end, end).numbers > 1))
        return (Title){TITLE_LABEL, (size_t)(label_end - line.bytes)};

    const Digits digits = count_digits(word, end);
    if (line.length > LONGEST_TITLE || digits.longest > LONGEST_TITLE_NUMBER ||
        declares_format(line))
        return (Title){TITLE_NONE, 0};
    if (gr_is_output_heading(line))
        return (Title){TITLE_OUTPUT, line.length};
    if (find_address(line).length ||
        (digits.numbers > (usual ? 2 : 1) && count_digits(word_end, end).numbers * 6 > line.length))
        return (Title){TITLE_DOUBTFUL, line.length};
    return (Title){usual || end[-1] == ':' ? TITLE_USUAL : TITLE_WORDS, line.length};
}

gr_text title_skip_all(gr_text text)
{
    for (;;) {
        gr_take_while(&text, gr_is_space);
        const Title title = text.length ? title_find(gr_text_trim(gr_rest_of_line(text.bytes)))
                                        : (Title){TITLE_NONE, 0};
        if (title.kind == TITLE_NONE)
            return text;
        gr_take_bytes(&text, title.length);
    }
}
