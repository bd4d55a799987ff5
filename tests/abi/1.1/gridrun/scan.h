/* Small tools for taking text apart: characters, slices, a cursor and lines. Since 1.1, but all
 * is inline, so a plugin that uses them also runs on a host of 1.0.
 *
 * The host's readers are built from these, so a plugin that scans text itself agrees with them on
 * what parts two cells and what is only a drawn line. No function reads outside the gr_text that
 * it is given, unless it says so.
 */
#ifndef GRIDRUN_SCAN_H
#define GRIDRUN_SCAN_H

#include "plugin.h"

#include <stdbool.h>

/* What people put between cells or numbers: a spreadsheet's commas, semicolons and quotes, and a
 * table's bars. Kernels that compare whole vectors can take their bytes from here. */
#define GR_SEPARATORS " \t,;|\""
/* What a line between rows is drawn with: `---+---`, `|===|`, Markdown's `|:--|` and its fences. */
#define GR_STROKES "-=+~`:"

/* ---- Characters ---- */

static inline bool gr_is_digit(char character)
{
    return character >= '0' && character <= '9';
}

static inline bool gr_is_lower(char character)
{
    return character >= 'a' && character <= 'z';
}

static inline bool gr_is_upper(char character)
{
    return character >= 'A' && character <= 'Z';
}

static inline bool gr_is_letter(char character)
{
    return gr_is_lower(character) || gr_is_upper(character);
}

/* The host has turned all other white space into these three. */
static inline bool gr_is_space(char character)
{
    return character == ' ' || character == '\t' || character == '\n';
}

/* One of GR_SEPARATORS, or a line end. */
static inline bool gr_is_separator(char character)
{
    return gr_is_space(character) || character == ',' || character == ';' || character == '|' ||
           character == '"';
}

/* Unlike strchr, this never finds a NUL. */
static inline bool gr_is_one_of(char character, const char *set)
{
    return character && strchr(set, character);
}

/* ---- Slices ---- */

static inline gr_text gr_text_between(const char *start, const char *end)
{
    const gr_text text = {start, (uint64_t)(end - start)};
    return text;
}

/* A C string, without its NUL. */
static inline gr_text gr_text_of(const char *string)
{
    return gr_text_between(string, string + strlen(string));
}

/* The byte after the last. {NULL, 0} ends at NULL. */
static inline const char *gr_text_end(gr_text text)
{
    return text.length ? text.bytes + text.length : text.bytes;
}

/* The rest of `text` from `start`, which lies in it or at its end. */
static inline gr_text gr_text_from(gr_text text, const char *start)
{
    return gr_text_between(start, gr_text_end(text));
}

/* Without the white space at both ends. */
static inline gr_text gr_text_trim(gr_text text)
{
    while (text.length && gr_is_space(text.bytes[text.length - 1]))
        text.length--;
    for (; text.length && gr_is_space(*text.bytes); text.length--)
        text.bytes++;
    return text;
}

static inline bool gr_text_starts_with(gr_text text, const char *prefix)
{
    const size_t length = strlen(prefix);
    return text.length >= length && (!length || memcmp(text.bytes, prefix, length) == 0);
}

static inline bool gr_text_equals(gr_text text, const char *string)
{
    return text.length == strlen(string) && gr_text_starts_with(text, string);
}

/* Is `text` this word, in any case? Write `word` in lower case. */
static inline bool gr_text_is_word(gr_text text, const char *word)
{
    for (uint64_t i = 0; i < text.length; i++) {
        const char letter = text.bytes[i];
        if (!word[i] || (gr_is_upper(letter) ? letter - 'A' + 'a' : letter) != word[i])
            return false;
    }
    return !word[text.length];
}

/* Where `word` first stands in `text`, in any case, or NULL. Write `word` in lower case. */
static inline const char *gr_text_find(gr_text text, const char *word)
{
    const size_t length = strlen(word);
    for (uint64_t i = 0; i + length <= text.length; i++) {
        if (gr_text_is_word(gr_text_between(text.bytes + i, text.bytes + i + length), word))
            return text.bytes + i;
    }
    return NULL;
}

/* Is every character one of `set`? An empty text has no other. */
static inline bool gr_text_is_only(gr_text text, const char *set)
{
    for (uint64_t i = 0; i < text.length; i++) {
        if (!gr_is_one_of(text.bytes[i], set))
            return false;
    }
    return true;
}

/* The length for `%.*s` that keeps a message short, however long the text that it quotes. */
static inline int gr_text_shown(gr_text text)
{
    return text.length < 40 ? (int)text.length : 40;
}

/* ---- A cursor ----
 *
 * The cursor is a gr_text: what is still unread. Each function takes something off its front, and
 * leaves it as it was if that is not there. To look ahead, take from a copy.
 */

/* The next character, which stays unread, or NUL at the end. */
static inline char gr_next_character(gr_text rest)
{
    return (char)(rest.length ? *rest.bytes : '\0');
}

/* Takes `length` bytes, which must be there. */
static inline gr_text gr_take_bytes(gr_text *rest, uint64_t length)
{
    const gr_text taken = {rest->bytes, length};
    rest->bytes = gr_text_end(taken);
    rest->length -= length;
    return taken;
}

static inline bool gr_take(gr_text *rest, char character)
{
    return gr_take_bytes(rest, rest->length && *rest->bytes == character).length;
}

static inline bool gr_take_string(gr_text *rest, const char *string)
{
    return gr_take_bytes(rest, gr_text_starts_with(*rest, string) ? strlen(string) : 0).length;
}

/* Takes characters as long as `is_wanted` says so: gr_take_while(&rest, gr_is_separator). */
static inline gr_text gr_take_while(gr_text *rest, bool (*is_wanted)(char))
{
    uint64_t length = 0;
    while (length < rest->length && is_wanted(rest->bytes[length]))
        length++;
    return gr_take_bytes(rest, length);
}

/* Takes characters as long as they are of `set`. */
static inline gr_text gr_take_any(gr_text *rest, const char *set)
{
    uint64_t length = 0;
    while (length < rest->length && gr_is_one_of(rest->bytes[length], set))
        length++;
    return gr_take_bytes(rest, length);
}

/* Gives what stands before the next `end`, and takes that too. Without one it takes all. */
static inline gr_text gr_take_until(gr_text *rest, char end)
{
    const char *found = rest->length ? (const char *)memchr(rest->bytes, end, rest->length) : NULL;
    const gr_text taken =
        gr_take_bytes(rest, found ? (uint64_t)(found - rest->bytes) : rest->length);
    gr_take_bytes(rest, found != NULL);
    return taken;
}

/* Takes separators, and gives the characters up to the next. It is empty only at the end. */
static inline gr_text gr_take_word(gr_text *rest)
{
    uint64_t length = 0;
    gr_take_while(rest, gr_is_separator);
    while (length < rest->length && !gr_is_separator(rest->bytes[length]))
        length++;
    return gr_take_bytes(rest, length);
}

/* Takes digits, with no sign. A number above `most` gives `most`, so choose that beyond every valid
 * value and let your range check refuse it. Without a digit, `number` is 0. */
static inline bool gr_take_number(gr_text *rest, int64_t most, int64_t *number)
{
    int64_t value = 0;
    uint64_t length = 0;
    for (; length < rest->length && gr_is_digit(rest->bytes[length]); length++) {
        const int64_t digit = rest->bytes[length] - '0';
        value = length >= 18 && value > (INT64_MAX - digit) / 10 ? INT64_MAX : value * 10 + digit;
    }
    *number = value < most ? value : most;
    return gr_take_bytes(rest, length).length;
}

/* ---- Lines ---- */

/* Takes the next line that is not blank, and gives it trimmed. It is empty only at the end. */
static inline gr_text gr_take_line(gr_text *rest)
{
    gr_take_while(rest, gr_is_space);
    return gr_text_trim(gr_take_until(rest, '\n'));
}

/* From `at` up to the next line end. `at` must lie in text from the host, where one follows. */
static inline gr_text gr_rest_of_line(const char *at)
{
    return gr_text_between(at, strchr(at, '\n'));
}

/* Moves the reader past the end of `line`, which lies in the latest gr_peek or gr_peek_line. */
static inline void gr_skip_line(gr_task *task, gr_text line)
{
    gr_advance(task, gr_text_end(gr_rest_of_line(gr_text_end(line))) + 1);
}

/* Has this line nothing but strokes and separators? So has a spreadsheet's empty row, and a blank
 * line. If a stroke is a symbol of your puzzle, as `-` often is, first see whether it is a row. */
static inline bool gr_is_filler(gr_text line)
{
    while (line.length && (gr_is_separator(*line.bytes) || gr_is_one_of(*line.bytes, GR_STROKES)))
        gr_take_bytes(&line, 1);
    return !line.length;
}

/* Is this filler a drawn line, with two equal strokes side by side? `- - -` and `,,,` are not, and
 * may be rows of empty cells. */
static inline bool gr_is_ruling(gr_text line)
{
    const uint64_t length = gr_is_filler(line) ? line.length : 0;
    for (uint64_t i = 1; i < length; i++) {
        if (line.bytes[i] == line.bytes[i - 1] && gr_is_one_of(line.bytes[i], GR_STROKES))
            return true;
    }
    return false;
}

/* Is this line a heading such as `Output:` or `Sample Output 1`? People paste a problem's sample
 * with its answer. gr_skip_titles warns of that, and so should a plugin that skips titles itself.
 */
static inline bool gr_is_output_heading(gr_text line)
{
    const char *word = line.length < 200 ? gr_text_find(line, "output") : NULL;
    if (!word || word - line.bytes > 16)
        return false;
    gr_text rest = gr_text_from(line, word + strlen("output"));
    gr_take_any(&rest, " #0123456789*=-])");
    return !rest.length || *rest.bytes == ':' || gr_text_starts_with(rest, "for ");
}

#define GR_AFTER_OUTPUT_HEADING "what follows is read as input, but may be the sample's answer"

#endif
