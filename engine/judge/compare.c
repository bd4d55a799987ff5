/* The comparison is a renderer that prints each case into a buffer of its own. A case is right if
 * the answer has those bytes, and a slip if it has them but for white space. Else the answer is
 * laid out as ours is and offered to the plugin's `accept`, and if that takes it, it is judged
 * against that layout. Under --ignore-space only the tokens count, and there are no slips. */
#include "compare.h"

#include "spacing.h"
#include "tokens.h"
#include "verdict.h"

#include "engine/base/words.h"
#include "engine/host/run.h"
#include "engine/render/text.h"

#include <inttypes.h>

enum {
    LONGEST_QUOTE = 40
};

typedef struct Comparison {
    Renderer renderer;
    Renderer *text;
    Verdict *verdict;
    bool ignore_space;
    gr_text rest;    /* of the answer */
    Buffer printed;  /* the present case, after the blank line that belongs before it */
    Buffer laid_out; /* the answer to it */
} Comparison;

/* A line of a case, as printed and as answered. Both are trimmed, and empty past the end. */
typedef struct Row {
    gr_text expected, actual;
} Row;

static gr_text take_content(gr_text *text)
{
    gr_text line = {text->bytes, 0};
    while (!line.length && text->length)
        line = text_trim(text_take_line(text));
    return line.length ? line : *text;
}

static uint64_t count_rows(gr_text text)
{
    uint64_t rows = 0;
    while (take_content(&text).length)
        rows++;
    return rows;
}

/* Which row of a case holds the byte at `offset`, from 1. */
static uint64_t row_at(gr_text text, size_t offset)
{
    return count_rows((gr_text){text.bytes, MIN(offset + 1, text.length)});
}

static Row find_row(const Comparison *comparison, uint64_t number)
{
    gr_text expected = text_of_buffer(&comparison->printed);
    gr_text actual = comparison->rest;
    Row row;
    do
        row = (Row){take_content(&expected), take_content(&actual)};
    while (number-- > 1);
    return row;
}

static bool is_same_row(Row row)
{
    return spacing_match(row.expected, row.actual) == gr_text_end(row.actual);
}

/* A first line such as "Case #1:" is no row: the rows of the grid below it count from 1. */
static void set_verdict(Comparison *comparison, Grade grade, uint64_t row, uint64_t column,
                        const char *at)
{
    Verdict *verdict = comparison->verdict;
    const gr_text first = find_row(comparison, 1).expected;
    const bool has_heading = first.length && gr_text_end(first)[-1] == ':';
    g_autofree char *where = NULL;
    if (!row)
        where = g_strdup_printf("before case %" PRIu64, verdict->cases);
    else if (has_heading && row == 1)
        where =
            g_strdup_printf("case %" PRIu64 ", heading, column %" PRIu64, verdict->cases, column);
    else
        where = g_strdup_printf("case %" PRIu64 ", row %" PRIu64 ", column %" PRIu64,
                                verdict->cases, row - has_heading, column);
    verdict->grade = grade;
    verdict->number = verdict->cases;
    verdict->row = row ? row - has_heading : 0;
    verdict->column = row ? column : 0;
    verdict->at = at;
    g_snprintf(verdict->headline, sizeof verdict->headline, "%s: %s",
               grade == GRADE_SLIP ? "White-space slip" : "Wrong answer", where);
}

/* Moves past a case whose answer, which ends at `end`, is `wanted` or differs in white space. */
static void pass_case(Comparison *comparison, gr_text wanted, const char *end)
{
    const gr_text rest = comparison->rest;
    const size_t same = text_common(wanted, rest);
    if (same == wanted.length) {
        end = rest.bytes + same;
    } else if (comparison->verdict->grade == GRADE_RIGHT) {
        const char *at = rest.bytes + same;
        const Place place = text_locate(rest, at);
        set_verdict(comparison, GRADE_SLIP, row_at(wanted, same),
                    words_column(place.text.bytes, place.offset), at);
        g_strlcpy(comparison->verdict->cause, spacing_slip(wanted, rest), LONGEST_MESSAGE);
    }
    comparison->rest = gr_text_from(rest, end);
}

/* A row in quotes; of a long one, the part from `at` on. */
static char *quote(gr_text row, const char *at)
{
    const char *start = row.length <= LONGEST_QUOTE ? row.bytes : MIN(at, gr_text_end(row) - 1);
    while (start > row.bytes && words_continues_character(*start))
        start--;
    const char *end = start + MIN(gr_text_end(row) - start, LONGEST_QUOTE);
    while (end > start && end < gr_text_end(row) && words_continues_character(*end))
        end--;
    GString *quoted = g_string_new(start > row.bytes ? "[...] '" : "'");
    for (; start < end; start++) /* a cause is a C string, which a NUL would cut short */
        g_string_append_len(quoted, *start ? start : "\\x00", *start ? 1 : -1);
    g_string_append(quoted, end < gr_text_end(row) ? "' [...]" : "'");
    return g_string_free(quoted, FALSE);
}

/* The rest of a row from its first character that differs, whatever the white space. */
static Row find_difference(Row row)
{
    for (;;) {
        row = (Row){text_trim(row.expected), text_trim(row.actual)};
        const size_t same = text_common(row.expected, row.actual);
        if (!same)
            return row;
        row = (Row){gr_text_from(row.expected, row.expected.bytes + same),
                    gr_text_from(row.actual, row.actual.bytes + same)};
    }
}

/* Fills in the cause, once the verdict has its place. `from` is that place in `pair.expected`. */
static void explain(Verdict *verdict, Row pair, const char *from, bool is_misfit,
                    const char *others)
{
    g_autofree char *expected = quote(pair.expected, from);
    g_autofree char *actual =
        pair.actual.length ? quote(pair.actual, verdict->at) : g_strdup("the end");
    if (is_misfit)
        g_snprintf(verdict->cause, LONGEST_MESSAGE, "%s does not fit the other %s", actual, others);
    else
        g_snprintf(verdict->cause, LONGEST_MESSAGE, "expected %s, found %s", expected, actual);
}

static void fail_case(Comparison *comparison, uint64_t number, Row row, Row from)
{
    const char *at = from.actual.bytes;
    while (at > row.actual.bytes && at < gr_text_end(row.actual) && words_continues_character(*at))
        at--;
    set_verdict(comparison, GRADE_WRONG, number,
                words_column(row.actual.bytes, (size_t)(at - row.actual.bytes)), at);
    explain(comparison->verdict, row, from.expected.bytes, is_same_row(row), "rows");
}

static void fail_at_first_difference(Comparison *comparison)
{
    gr_text expected = text_of_buffer(&comparison->printed);
    gr_text actual = comparison->rest;
    uint64_t number = 0;
    Row row;
    do {
        row = (Row){take_content(&expected), take_content(&actual)};
        number++;
    } while (text_trim(expected).length && is_same_row(row));
    Row from = find_difference(row);
    if (!from.expected.length && !from.actual.length)
        from.actual.bytes = row.actual.bytes + text_common(row.expected, row.actual);
    fail_case(comparison, number, row, from);
}

/* The two ways to fill `laid_out`: with the answer's lines in place of ours, or with its tokens.
 * Each returns the end of what it took from the answer, or NULL if there was too little. */
static const char *lay_out_lines(Comparison *comparison)
{
    gr_text expected = text_of_buffer(&comparison->printed);
    gr_text actual = comparison->rest;
    const char *end = actual.bytes;
    comparison->laid_out.length = 0;
    while (expected.length) {
        Row row = {.expected = text_trim(text_take_line(&expected))};
        if (row.expected.length) {
            row.actual = take_content(&actual);
            if (!row.actual.length)
                return NULL;
            end = gr_text_end(row.actual);
            const gr_text line =
                !comparison->ignore_space && is_same_row(row) ? row.expected : row.actual;
            buffer_append(&comparison->laid_out, line.bytes, line.length);
        }
        buffer_append(&comparison->laid_out, "\n", 1);
    }
    return comparison->laid_out.failed ? NULL : end;
}

static const char *lay_out_tokens(Comparison *comparison)
{
    return tokens_lay_out(text_of_buffer(&comparison->printed), comparison->rest,
                          &comparison->laid_out);
}

/* Offers `laid_out` to the plugin, without the blank line that stands between two cases. Returns
 * NULL if it is right, else its first wrong character, or its end if the plugin names none. */
static const char *offer(const Comparison *comparison, Task *task)
{
    const gr_text all = text_of_buffer(&comparison->laid_out);
    const bool has_gap = task->shared.index ? task->shared.blank_lines : task->follows_gap;
    const gr_text offered = gr_text_from(all, all.bytes + (has_gap && *all.bytes == '\n'));
    const char *wrong = task->run->plugin->contest.accept(&task->shared, offered);
    const bool is_inside = (uintptr_t)wrong - (uintptr_t)offered.bytes < offered.length;
    return !wrong || is_inside ? wrong : gr_text_end(all);
}

/* Returns the end of the answer to this case if the plugin takes it as another right one, which is
 * then in `laid_out`. It may have other tokens than ours in each line, or other line breaks. */
static const char *match_other_answer(Comparison *comparison, Task *task)
{
    if (!task->run->plugin->contest.accept)
        return NULL;
    const char *end = lay_out_lines(comparison);
    if (end && !offer(comparison, task))
        return end;
    end = lay_out_tokens(comparison);
    return end && !offer(comparison, task) ? end : NULL;
}

/* Where in `laid_out` the plugin finds fault with the answer when it is laid out so, or NULL. */
static const char *find_fault(Comparison *comparison, Task *task,
                              const char *(*lay_out)(Comparison *))
{
    if (!task->run->plugin->contest.accept || !lay_out(comparison))
        return NULL;
    const char *wrong = offer(comparison, task);
    return wrong == gr_text_end(text_of_buffer(&comparison->laid_out)) ? NULL : wrong;
}

/* `wrong` lies in `laid_out`. */
static void fail_at_character(Comparison *comparison, const char *wrong)
{
    const gr_text laid_out = text_of_buffer(&comparison->laid_out);
    const uint64_t number = MAX(row_at(laid_out, (size_t)(wrong - laid_out.bytes)), 1);
    const size_t offset = text_locate(laid_out, wrong).offset;
    const Row row = find_row(comparison, number);
    fail_case(comparison, number, row,
              (Row){{row.expected.bytes + MIN(offset, row.expected.length), 0},
                    {row.actual.bytes + MIN(offset, row.actual.length), 0}});
}

static void compare_lines(Comparison *comparison, Task *task)
{
    const gr_text expected = text_of_buffer(&comparison->printed);
    const char *end = text_common(expected, comparison->rest) == expected.length
                          ? comparison->rest.bytes
                          : spacing_match(expected, comparison->rest);
    const char *wrong = NULL;
    if (end)
        pass_case(comparison, expected, end);
    else if ((end = match_other_answer(comparison, task)))
        pass_case(comparison, text_of_buffer(&comparison->laid_out), end);
    else if ((wrong = find_fault(comparison, task, lay_out_lines)))
        fail_at_character(comparison, wrong);
    else
        fail_at_first_difference(comparison);
}

/* Fails the case at the answer's token that has `index` tokens before it, or at the first one that
 * differs if `index` is UINT64_MAX. Rows and columns are those of the right layout. Past the first
 * difference the answer has gone its own way, so no token of ours is called the expected one. */
static void fail_at_token(Comparison *comparison, uint64_t index)
{
    const gr_text printed = text_of_buffer(&comparison->printed);
    gr_text expected = printed;
    gr_text actual = comparison->rest;
    tokens_skip_equal(&expected, &actual);
    const char *first_difference = actual.bytes;
    if (index != UINT64_MAX) {
        expected = printed;
        for (actual = comparison->rest; index; index--) {
            tokens_take(&expected);
            tokens_take(&actual);
        }
    }
    const bool is_misfit = actual.bytes != first_difference;
    const Row tokens = {tokens_take(&expected), tokens_take(&actual)};
    const size_t same = is_misfit ? 0 : text_common(tokens.expected, tokens.actual);
    const char *from = tokens.expected.bytes + same;
    const Place place = text_locate(printed, from);
    set_verdict(comparison, GRADE_WRONG,
                row_at(printed, (size_t)(tokens.expected.bytes - printed.bytes)),
                words_column(place.text.bytes, place.offset), tokens.actual.bytes + same);
    explain(comparison->verdict, tokens, from, is_misfit, "tokens");
}

static uint64_t count_tokens_before(gr_text text, const char *at)
{
    uint64_t count = 0;
    while (tokens_take(&text).length && text.bytes <= at)
        count++;
    return count;
}

static void compare_tokens(Comparison *comparison, Task *task)
{
    gr_text expected = text_of_buffer(&comparison->printed);
    gr_text actual = comparison->rest;
    const char *end =
        tokens_skip_equal(&expected, &actual) ? actual.bytes : match_other_answer(comparison, task);
    const char *wrong = NULL;
    if (end)
        comparison->rest = gr_text_from(comparison->rest, end);
    else if ((wrong = find_fault(comparison, task, lay_out_tokens)))
        fail_at_token(comparison, count_tokens_before(text_of_buffer(&comparison->laid_out),
                                                      wrong - (*wrong == '\n')));
    else
        fail_at_token(comparison, UINT64_MAX);
}

static void render(Renderer *renderer, Task *task)
{
    Comparison *comparison = (Comparison *)renderer;
    if (comparison->verdict->grade == GRADE_WRONG)
        return;
    Buffer *output = task->output;
    task->output = &comparison->printed;
    comparison->text->render(comparison->text, task);
    task->output = output;
    if (!task->shared.more && !comparison->printed.failed) {
        comparison->verdict->cases++;
        (comparison->ignore_space ? compare_tokens : compare_lines)(comparison, task);
        comparison->printed.length = 0;
    }
    if (comparison->printed.failed || comparison->laid_out.failed)
        task_fail(task, GRIDRUN_PLUGIN_FAILED, OUT_OF_MEMORY);
}

static void compare_end(const Comparison *comparison)
{
    Verdict *verdict = comparison->verdict;
    gr_text rest = comparison->rest;
    const gr_text surplus = tokens_take(&rest);
    if (surplus.length && verdict->grade < GRADE_WRONG)
        *verdict = (Verdict){.grade = GRADE_WRONG,
                             .at = surplus.bytes,
                             .headline = "Wrong answer: after the last case",
                             .cause = "the answer goes on"};
    else if (comparison->rest.length && !comparison->ignore_space && verdict->grade < GRADE_SLIP)
        *verdict = (Verdict){.grade = GRADE_SLIP,
                             .at = comparison->rest.bytes,
                             .headline = "White-space slip: after the last case",
                             .cause = "a blank line too many"};
}

gridrun_result compare(const Judge *judge, Source *input, gr_text answer, Verdict *verdict)
{
    g_autoptr(Renderer) text = text_renderer_new();
    Comparison comparison = {
        .renderer = {.output = GR_OUTPUT_TEXT, .in_order = true, .render = render},
        .text = text,
        .verdict = verdict,
        .ignore_space = judge->ignore_space,
        .rest = answer};
    *verdict = (Verdict){.grade = GRADE_RIGHT};
    Request whole = judge->request;
    whole.keep_going = false;
    g_auto(Buffer) ignored = {0};
    Sink sink = sink_to_buffer(&ignored);
    const gridrun_result result = pipeline_run(&whole, &input, 1, &comparison.renderer, &sink);
    compare_end(&comparison);
    buffer_clear(&comparison.printed);
    buffer_clear(&comparison.laid_out);
    return result;
}

const char *compare_grade_name(Grade grade)
{
    static const char *const names[] = {[GRADE_RIGHT] = "right",
                                        [GRADE_SLIP] = "white-space-slip",
                                        [GRADE_WRONG] = "wrong-answer",
                                        [GRADE_NOT_TEXT] = "not-text",
                                        [GRADE_MISSING] = "missing"};
    return names[grade];
}

void compare_describe(const Verdict *verdict, gr_text answer, Buffer *json)
{
    if (verdict->grade == GRADE_RIGHT) {
        verdict_add_number(json, "cases", verdict->cases);
        return;
    }
    if (verdict->number)
        verdict_add_number(json, "case", verdict->number);
    if (verdict->column) {
        verdict_add_number(json, "row", verdict->row);
        verdict_add_number(json, "column", verdict->column);
    }
    if (verdict->at)
        verdict_add_number(json, "line", text_locate(answer, verdict->at).line);
    verdict_add_text(json, "cause", gr_text_of(verdict->cause));
}
