#include "line.h"

#include "../variants/read/fpuzzles.h"
#include "../variants/read/typed.h"
#include "solo.h"
#include "title.h"

enum {
    LONGER_THAN_A_HASH = 65,
    MOST_WORDS_BESIDE = 5,
};

/* ---- A puzzle among other things ---- */

struct token {
    gr_text text;
    uint64_t digits, empty, others; /* `0` is both a digit and empty */
    int greatest;
};

static bool next_token(gr_text *rest, struct token *token)
{
    static const char boundaries[] = GR_SEPARATORS ":/=#&`'<>[]{}()";
    const char *at = rest->bytes;
    const char *end = gr_text_end(*rest);
    while (at < end && !is_digit_or_dot(*at) && gr_is_one_of(*at, boundaries))
        at++;
    struct token found = {.text.bytes = at};
    for (; at < end && (is_digit_or_dot(*at) || !gr_is_one_of(*at, boundaries)); at++) {
        const int code = *at == '.' ? CELL_MARK : cells_code(*at);
        found.digits += code < 10;
        found.empty += code == 0 || code == CELL_MARK;
        found.others += code >= 10 && code != CELL_MARK;
        if (code != CELL_MARK && code > found.greatest)
            found.greatest = code;
    }
    found.text = gr_text_between(found.text.bytes, at);
    *token = found;
    *rest = gr_text_between(at, end);
    return found.text.length > 0;
}

/* The side of a grid with so many cells, or 0. */
static int side_of(uint64_t cells)
{
    for (uint64_t side = RULES_MIN_SIDE; side <= RULES_MAX_SIDE; side++)
        if (side * side == cells)
            return (int)side;
    return 0;
}

/* Whether it has the cells of some size, and empty ones among them. */
static bool is_whole_puzzle(const struct token *token)
{
    const int side = side_of(token->text.length);
    const bool is_in_letters =
        side == NOTATION_HEXADECIMAL_SIDE && token->greatest <= RULES_MAX_SIDE;
    return side && token->empty > 0 && (token->greatest <= side || is_in_letters);
}

/* Ids, hashes and addresses are long too, but a larger share of them is letters. */
static bool resembles_puzzle(const struct token *token)
{
    const uint64_t length = token->text.length;
    if (length < LINE_LONGER_THAN_A_ROW)
        return false;
    if (token->digits == 0)
        return is_whole_puzzle(token) &&
               (token->others || (memchr(token->text.bytes, '.', length) &&
                                  !memchr(token->text.bytes, '-', length)));
    return token->others <= LINE_MOST_TYPOS ||
           (length >= LONGER_THAN_A_HASH && 4 * token->others <= 3 * length);
}

/* Finds the puzzle on a line that may also hold its solution or a long number, in any order. */
static bool find_long_puzzle(struct line *line)
{
    gr_text rest = line->body;
    struct token found = {0};
    for (struct token token; !line->next && next_token(&rest, &token);) {
        if (!resembles_puzzle(&token))
            continue;
        const bool was_id = found.text.length < LONGER_THAN_A_HASH && !is_whole_puzzle(&found) &&
                            is_whole_puzzle(&token);
        if (!found.text.length || (!found.empty && token.empty) || was_id)
            found = token;
        else if (token.empty && is_whole_puzzle(&token))
            line->next = token.text.bytes;
        else if (token.empty ||
                 (!found.empty && token.text.length == found.text.length &&
                  memcmp(token.text.bytes, found.text.bytes, found.text.length) != 0))
            line->hides_data = true;
    }
    if (found.text.length)
        line->body = found.text;
    return found.text.length > 0;
}

static bool holds_whole_puzzle(gr_text text)
{
    for (struct token token; next_token(&text, &token);)
        if (resembles_puzzle(&token) && is_whole_puzzle(&token))
            return true;
    return false;
}

/* A name such as `9x9#12` looks like one of Solo's, but not beside a puzzle. */
static bool find_game_id(struct line *line)
{
    gr_text rest = line->body;
    if (gr_text_starts_with(rest, GR_TATHAM_SAVE_FILE))
        return true;
    if (!solo_find(&rest, &line->game) ||
        holds_whole_puzzle(gr_text_between(line->body.bytes, line->game.parameters.bytes)))
        return false;
    /* `3:` or `12#` may also number a plain puzzle. */
    if (gr_text_is_only(line->game.parameters, "0123456789") &&
        holds_whole_puzzle(line->game.description))
        return false;
    gr_text after = rest;
    gr_tatham_game second;
    if (!solo_find(&after, &second))
        return !holds_whole_puzzle(rest);
    line->next = rest.bytes;
    return true;
}

static bool find_smallest_puzzle(struct line *line)
{
    gr_text rest = line->body;
    bool is_found = false;
    for (struct token token;
         line->summary.count > SMALLEST_CELLS && !line->next && next_token(&rest, &token);) {
        if (token.text.length != SMALLEST_CELLS || token.greatest > RULES_MIN_SIDE ||
            (token.digits == 0 && token.text.bytes[0] != '.'))
            continue;
        if (!is_found)
            line->body = token.text;
        else if (token.empty)
            line->next = token.text.bytes;
        is_found = true;
    }
    return is_found;
}

/* Whether a word is of a kind with `model`: both one cell, or groups of as many cells. */
static bool is_word_like(const struct token *word, const struct token *model)
{
    const uint64_t length = word->text.length;
    if (model->text.length > 2)
        return length == model->text.length && word->greatest <= RULES_MAX_SIDE;
    return length == 1 || (length == 2 && (word->digits == 2 || word->empty == 2));
}

/* A puzzle whose cells or rows stand apart, between a few words of another kind: `p7 4 . 12 ...`.
 * They are too few to be what is left of a larger puzzle with a slip in it. */
static bool find_parted_puzzle(struct line *line)
{
    const char *middle = line->body.bytes + line->body.length / 2;
    struct token model = {0};
    for (gr_text rest = line->body; rest.bytes <= middle && next_token(&rest, &model);)
        continue;

    gr_text run = {0};
    int words = 0;
    int words_in_run = 0;
    bool is_past_run = false;
    gr_text rest = line->body;
    for (struct token word; next_token(&rest, &word); words++) {
        const bool is_like = is_word_like(&word, &model);
        is_past_run |= !is_like && word.text.bytes >= model.text.bytes;
        if (is_past_run)
            continue;
        words_in_run = is_like ? words_in_run + 1 : 0;
        run = gr_text_between(words_in_run == 1 || !is_like ? word.text.bytes : run.bytes,
                              gr_text_end(word.text));
    }
    const int others = words - words_in_run;
    if (others == 0 || others > MOST_WORDS_BESIDE || words_in_run < CLASSIC_SIDE)
        return false;
    struct cells cells;
    cells_split(run, &cells);
    const struct summary *summary = &cells.summary;
    const int side = side_of((uint64_t)summary->count);
    if (side < CLASSIC_SIDE || summary->greatest > side || summary->foreign || !summary->mark)
        return false;
    line->body = run;
    line->summary = (struct summary){0};
    return true;
}

/* ---- Lines ---- */

/* A line with no digit and no letter. */
static enum line_kind tell_row_from_ruling(const struct line *line)
{
    const struct summary *summary = &line->summary;
    const char allowed[] = {' ', '\t', ',', ';', '|',           '!',
                            '"', '\'', '[', ']', summary->mark, '\0'};
    if (summary->count < RULES_MIN_SIDE || !gr_text_is_only(line->body, allowed))
        return line->body.length ? LINE_RULING : LINE_BLANK;
    if (gr_is_one_of(summary->mark, ".?xX"))
        return LINE_ROW;
    return summary->count <= RULES_MAX_SIDE ? LINE_FILLER : LINE_RULING;
}

bool line_says_input(gr_text label)
{
    const uint64_t length = strlen("input:");
    return label.length >= length &&
           gr_text_is_word(gr_text_from(label, gr_text_end(label) - length), "input:");
}

/* Where the cells start in `Input: 481253697` or `board = [[4, 8, ...`. */
static const char *skip_label(gr_text text)
{
    for (const char *at = text.bytes; at < gr_text_end(text); at++) {
        if (*at != ':' && *at != '=')
            continue;
        const gr_text rest = gr_text_trim(gr_text_from(text, at + 1));
        if (gr_text_starts_with(rest, "[[") || gr_text_starts_with(rest, "{{") ||
            (line_says_input(gr_text_between(text.bytes, at + 1)) && rest.length >= CLASSIC_SIDE &&
             is_digit_or_dot(rest.bytes[0])))
            return rest.bytes;
    }
    return text.bytes;
}

static void drop_label_and_comment(struct line *line)
{
    const char *comment = memmem(line->body.bytes, line->body.length, " //", strlen(" //"));
    const char *start = skip_label(line->body);
    if (comment && start < comment)
        line->text = gr_text_between(line->text.bytes, comment);
    if (start > line->body.bytes)
        line->text = gr_text_from(line->text, start);
    line->body = gr_text_trim(line->text);
}

static enum line_kind classify(struct line *line)
{
    if (line->body.length == 0 && !memchr(line->text.bytes, '\t', line->text.length))
        return LINE_BLANK;
    if (gr_text_starts_with(line->body, "//") || gr_text_starts_with(line->body, "%"))
        return LINE_BLANK;
    if (typed_is_rule(line->body))
        return LINE_TITLE;
    if (fpuzzles_find_packed(line->body).length)
        return *line->body.bytes == '#' ? LINE_BLANK : LINE_LINK;
    if (find_game_id(line))
        return LINE_GAME_ID;
    if (line->body.length >= LINE_LONGER_THAN_A_ROW && find_long_puzzle(line))
        return LINE_PUZZLE;

    drop_label_and_comment(line);
    struct cells cells;
    cells_split(line->text, &cells);
    line->summary = cells.summary;
    enum line_kind kind = LINE_RULING;
    if (cells.summary.digits + cells.summary.letters == 0)
        kind = tell_row_from_ruling(line);
    else if (find_smallest_puzzle(line) ||
             (cells.summary.count > CLASSIC_CELLS && find_parted_puzzle(line)))
        return LINE_PUZZLE;
    else
        kind = title_or_row(line, &cells);
    return kind == LINE_ROW && cells.summary.count > 2 * RULES_MAX_SIDE ? LINE_PUZZLE : kind;
}

bool line_next(gr_text *rest, struct line *line)
{
    if (rest->length == 0)
        return false;
    line->text = gr_take_until(rest, '\n');
    line->summary = (struct summary){0};
    line->hides_data = false;
    line->next = NULL;
    line->body = gr_text_trim(line->text);
    line->kind = classify(line);
    return true;
}

gr_text line_id(gr_text before)
{
    static const char punctuation[] = GR_SEPARATORS ":=#'[(";
    gr_text id = before;
    gr_take_any(&id, punctuation);
    while (id.length && gr_is_one_of(gr_text_end(id)[-1], punctuation))
        id.length--;
    return gr_next_character(id) == '<' ? (gr_text){0} : id;
}
