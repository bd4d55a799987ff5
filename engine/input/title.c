#include "title.h"

#include <glib.h>
#include <stdbool.h>

enum {
    LONGEST_TITLE = 200,
    LONGEST_TITLE_NUMBER = 8 /* a date; a row of sudoku is longer */
};

static const char decoration[] = " \t=-~_/*%;<>[](){}\"'`!";

static const char *const usual_words[] = {
    "board", "case",   "data",   "end",  "eof",      "example", "field", "game", "grid", "input",
    "level", "puzzle", "sample", "test", "testcase", "text",    "dữ",    "ví",   "bài",  NULL};

static bool is_in(const char *set, char character)
{
    return character && strchr(set, character);
}

static bool is_letter(char byte)
{
    return g_ascii_isalpha(byte) || byte & 0x80;
}

static bool is_usual_word(const char *word, size_t length)
{
    for (const char *const *usual = usual_words; *usual; usual++) {
        if (strlen(*usual) == length && g_ascii_strncasecmp(*usual, word, length) == 0)
            return true;
    }
    return false;
}

/* Letters make a word if there are two that differ: "xxxx" and "XXOO.." are rows of a grid. */
static bool is_word(const char *word, const char *word_end, const char *end)
{
    bool varied = false;
    for (const char *letter = word; letter < word_end; letter++)
        varied = varied || (*letter != *word && !is_in("xXoO", *letter));
    return varied && !(end - word_end > 1 && word_end[0] == '.' && !is_letter(word_end[1]) &&
                       word_end[1] != ' ');
}

/* The colon after a leading run of words, such as "Input" or "Case #1", if data follows it. */
static const char *find_label_end(const char *at, const char *end)
{
    while (at < end && (is_letter(*at) || g_ascii_isdigit(*at) || is_in(" #", *at)))
        at++;
    if (at == end || *at != ':')
        return NULL;
    const char *data = at + 1;
    while (data < end && g_ascii_isspace(*data))
        data++;
    return data < end && (g_ascii_isdigit(*data) || *data == '.') ? at + 1 : NULL;
}

/* "Input: 2" gives a count, but "Puzzle: 17" names a puzzle. */
static bool says_input(const char *label, const char *end)
{
    static const char input[] = "input:";
    const size_t length = strlen(input);
    return (size_t)(end - label) >= length && g_ascii_strncasecmp(end - length, input, length) == 0;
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
        run = g_ascii_isdigit(*at) || *at == '.' ? run + 1 : 0;
        digits.longest = MAX(digits.longest, run);
        digits.numbers += g_ascii_isdigit(*at) && !counted;
        counted = (counted || g_ascii_isdigit(*at)) && !is_in(" \t,;", *at);
    }
    return digits;
}

static bool is_rule(gr_text line)
{
    size_t length = 0;
    while (length < line.length && is_in("=-~`", line.bytes[length]))
        length++;
    return length == line.length && length >= 3;
}

Title title_find(gr_text line)
{
    if (g_ascii_isdigit(*line.bytes))
        return (Title){TITLE_NONE, 0};
    if (is_rule(line))
        return (Title){TITLE_USUAL, line.length};

    const char *end = line.bytes + line.length;
    const char *word = line.bytes;
    while (word < end && is_in(decoration, *word))
        word++;
    const char *word_end = word;
    while (word_end < end && is_letter(*word_end))
        word_end++;
    if (!is_word(word, word_end, end))
        return (Title){TITLE_NONE, 0};

    const bool usual = is_usual_word(word, (size_t)(word_end - word));
    const char *label_end = usual ? find_label_end(word, end) : NULL;
    if (label_end && (says_input(word, label_end) || count_digits(label_end, end).numbers > 1))
        return (Title){TITLE_LABEL, (size_t)(label_end - line.bytes)};

    const Digits digits = count_digits(word, end);
    if (line.length > LONGEST_TITLE || digits.longest > LONGEST_TITLE_NUMBER)
        return (Title){TITLE_NONE, 0};
    if (digits.numbers > (usual ? 2 : 1) && count_digits(word_end, end).numbers * 6 > line.length)
        return (Title){TITLE_DOUBTFUL, line.length};
    return (Title){usual || end[-1] == ':' ? TITLE_USUAL : TITLE_WORDS, line.length};
}

gr_text title_skip_all(gr_text text)
{
    const char *at = text.bytes;
    const char *end = at + text.length;
    for (;;) {
        while (at < end && g_ascii_isspace(*at))
            at++;
        const char *line_end = memchr(at, '\n', (size_t)(end - at));
        if (!line_end)
            break;
        while (g_ascii_isspace(line_end[-1]))
            line_end--;
        const Title title = title_find((gr_text){at, (uint64_t)(line_end - at)});
        if (title.kind == TITLE_NONE)
            break;
        at += title.length;
    }
    return (gr_text){at, (uint64_t)(end - at)};
}
