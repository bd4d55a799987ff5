/* Cutting the heights of a grid into bands, and converting them. */
#include <inttypes.h>
#include <math.h>

#include "../kernel/text.h"
#include "../measure/plan.h"
#include "text.h"

/* Programs round the no-data value in the header and in the cells differently, above all when it is
 * the largest float. */
static double no_data_slack(double no_data)
{
    return isfinite(no_data) ? fabs(no_data) * (fabs(no_data) > 1e30 ? 1e-5 : 1e-7) : 0;
}

static gr_status refuse_word(gr_task *task, gr_text word)
{
    double value;
    if (!number_parse(word, &value))
        return gr_error(task, word.bytes, "'%.*s' is not a height: expected a number",
                        gr_text_shown(word), word.bytes);
    if (value < 0 && value >= -MAX_HEIGHT)
        return gr_error(task, word.bytes,
                        "a negative height, %.*s: heights start at 0, which means no building",
                        gr_text_shown(word), word.bytes);
    return gr_error(task, word.bytes, "the height %.*s is beyond the limit of %d",
                    gr_text_shown(word), word.bytes, value < 0 ? -MAX_HEIGHT : MAX_HEIGHT);
}

/* The general reader. `text` must hold `count` words, and is moved past them. */
static gr_status read_words(gr_task *task, HeightText *cut, gr_text *text, double *heights,
                            size_t count)
{
    const HeightSyntax syntax = cut->syntax;
    const double least = syntax.may_be_negative ? -MAX_HEIGHT : 0;
    const double slack = no_data_slack(syntax.no_data);
    const char *at = text->bytes, *const end = gr_text_end(*text);
    bool is_plain = true;
    for (size_t index = 0; index < count; index++) {
        while (is_separator(*at, syntax.comma))
            at++;
        const char *const start = at;
        double value = 0;
        at = number_scan(start, end, syntax.comma, &value, &is_plain);
        if (value == syntax.no_data || fabs(value - syntax.no_data) <= slack)
            value = NAN;
        if ((at < end && !is_separator(*at, syntax.comma)) || value < least || value > MAX_HEIGHT) {
            gr_text rest = gr_text_from(*text, start);
            const gr_text word = next_word(&rest, syntax.comma);
            /* People write a dot or a dash for no building. */
            if (gr_text_is_word(word, syntax.no_data_word))
                value = NAN;
            else if (word.length > 1 || !gr_is_one_of(*word.bytes, ".-_"))
                return refuse_word(task, word);
            at = gr_text_end(word);
        }
        heights[index] = value;
    }
    cut->has_decimals |= !is_plain;
    *text = gr_text_from(*text, at);
    return GR_OK;
}

/* Tries the kernel's readers, the quicker first. Returns the bytes that one of them used, or 0. */
static size_t read_quickly(const TextKernel *kernel, HeightText *cut, gr_text text, double *heights,
                           size_t count)
{
    const HeightSyntax syntax = cut->syntax;
    size_t used = kernel->read_small_numbers(text.bytes, text.length, syntax.comma, heights, count);
    bool may_have_gaps = syntax.no_data >= 0;
    if (used == 0) {
        DecimalForm form = {syntax.comma, syntax.may_be_negative, false};
        used = kernel->read_decimals(text.bytes, text.length, &form, heights, count);
        cut->has_decimals |= used > 0 && form.has_decimals;
        may_have_gaps = !isnan(syntax.no_data);
    }
    const double slack = no_data_slack(syntax.no_data);
    for (size_t index = 0; used > 0 && may_have_gaps && index < count; index++)
        if (fabs(heights[index] - syntax.no_data) <= slack)
            heights[index] = NAN;
    return used;
}

gr_status heights_read(gr_task *task, HeightText *cut, double *heights, size_t count)
{
    const TextKernel *const kernel = GR_SIMD_CHOOSE(task->run->simd, text_kernel);
    const char *end = NULL;
    while (count > 0) {
        TextSpan *const span = cut->spans;
        const size_t part = span->words < count ? (size_t)span->words : count;
        const size_t used = read_quickly(kernel, cut, span->text, heights, part);
        span->text = gr_text_from(span->text, span->text.bytes + used);
        if (used == 0 && read_words(task, cut, &span->text, heights, part) != GR_OK)
            return GR_ERROR;

        heights += part;
        count -= part;
        span->words -= part;
        if (span->words == 0)
            cut->spans = span->next;
        end = span->text.bytes;
    }
    if (end && cut->syntax.has_row_lines && count_words(gr_rest_of_line(end), ',') > 0) {
        cut->syntax.has_row_lines = false;
        gr_warn(task, end + 1,
                "by 'ncols', a row ends within this line: heights are taken in order, "
                "wherever the lines end");
    }
    return GR_OK;
}

/* A stray word upsets the count, so it is looked for before the count is blamed. */
static gr_status check_words(gr_task *task, const HeightText *cut)
{
    HeightText copy = *cut;
    for (const TextSpan *span = cut->spans; span; span = span->next) {
        gr_text text = span->text;
        double height;
        for (uint64_t word = 0; word < span->words; word++)
            if (read_words(task, &copy, &text, &height, 1) != GR_OK)
                return GR_ERROR;
    }
    return GR_OK;
}

OddRow heights_find_odd_row(const Frame *grid, const HeightText *cut)
{
    OddRow first = {0};
    uint64_t full_lines = 0, odd_lines = 0;
    for (const TextSpan *span = cut->spans; span; span = span->next) {
        for (const char *at = span->text.bytes; at < gr_text_end(span->text);) {
            const gr_text line = gr_rest_of_line(at);
            const uint64_t words = count_words(line, cut->syntax.comma);
            const bool began_earlier = cut->passed > 0 && at == cut->spans->text.bytes;
            if (words > 0 && !began_earlier) {
                full_lines += words == grid->columns;
                odd_lines += words != grid->columns;
                if (words != grid->columns && first.words == 0)
                    first = (OddRow){line, .words = words};
            }
            at = gr_text_end(line) + 1;
        }
    }
    if (first.words > 0)
        snprintf(first.remark, sizeof first.remark, "; this row has %" PRIu64, first.words);
    /* Two odd lines are allowed for: after a short row, the cut takes in the next grid's header and
     * a part of its first row. */
    return full_lines > 0 && odd_lines <= full_lines + 2 ? first : (OddRow){0};
}

static gr_status refuse_shortage(gr_task *task, const Frame *grid, const HeightText *cut,
                                 uint64_t found)
{
    if (task->status == GR_ERROR || check_words(task, cut) != GR_OK)
        return GR_ERROR;
    const OddRow row = heights_find_odd_row(grid, cut);
    const char *at = NULL;
    if (cut->last_span) {
        at = gr_text_end(row.words > 0 ? row.line : cut->last_span->text);
        while (is_separator(at[-1], cut->syntax.comma))
            at--;
    }
    const uint64_t expected = grid->rows * grid->columns;
    return gr_error(task, at,
                    "heights are missing: the input ends after %" PRIu64 " height%s where %" PRIu64
                    " %s expected (%" PRIu64 " x %" PRIu64 ")%s",
                    found, found == 1 ? "" : "s", expected, expected == 1 ? "is" : "are",
                    grid->rows, grid->columns, row.remark);
}

gr_status heights_cut(gr_task *task, const Frame *grid, uint64_t count, HeightText *cut)
{
    const TextKernel *const kernel = GR_SIMD_CHOOSE(task->run->simd, text_kernel);
    TextSpan **link = &cut->spans;
    *link = cut->last_span = NULL;
    for (uint64_t wanted = count; wanted > 0;) {
        gr_text text = gr_peek(task, 1);
        if (text.length == 0)
            return refuse_shortage(task, grid, cut, cut->passed + count - wanted);
        if (cut->syntax.is_table) {
            text.length = first_line(text).length + 1;
            if (gr_is_ruling(first_line(text))) {
                gr_advance(task, gr_text_end(text));
                continue;
            }
        }
        const uint64_t before = wanted;
        text.length = kernel->pass_words(text.bytes, text.length, cut->syntax.comma, &wanted);
        if (wanted > 0)
            gr_advance(task, gr_text_end(text));
        if (wanted == before)
            continue;

        TextSpan *const span = gr_alloc_raw(task, 1, sizeof *span);
        if (!span)
            return GR_ERROR;
        *span = (TextSpan){text, before - wanted, NULL};
        cut->last_span = span;
        *link = span;
        link = &span->next;
    }
    return GR_OK;
}

gr_status heights_refuse_surplus(gr_task *task, const Frame *grid, const HeightText *cut,
                                 gr_text word)
{
    double value;
    if (cut && check_words(task, cut) != GR_OK)
        return GR_ERROR;
    if (!number_parse(word, &value))
        return gr_error(task, word.bytes, "unexpected '%.*s' after the last height",
                        gr_text_shown(word), word.bytes);
    const OddRow row = cut ? heights_find_odd_row(grid, cut) : (OddRow){0};
    if (row.words > 0 && row.words < grid->columns)
        return gr_error(task, row.line.bytes,
                        "heights are missing: a grid of %" PRIu64 " x %" PRIu64 " needs %" PRIu64
                        " in a row, and this line has %" PRIu64,
                        grid->rows, grid->columns, grid->columns, row.words);
    const gr_text last = cut ? cut->last_span->text : word;
    const bool by_comma =
        word.bytes[word.length] == ',' || memchr(last.bytes, ',', last.length + 1);
    gr_text rest = row.line, first = word;
    for (uint64_t column = 0; row.words > 0 && column <= grid->columns; column++)
        first = next_word(&rest, cut->syntax.comma);
    return gr_error(task, first.bytes, "more heights than %" PRIu64 " x %" PRIu64 "%s%s",
                    grid->rows, grid->columns, row.remark,
                    by_comma ? " (a comma is a decimal mark only where semicolons separate)" : "");
}

gr_text peek_at_word(gr_task *task, char comma)
{
    for (;;) {
        const gr_text text = gr_peek(task, 1);
        if (text.length == 0)
            return text;
        gr_text rest = text;
        const gr_text word = next_word(&rest, comma);
        gr_advance(task, word.bytes);
        if (word.length > 0)
            return gr_text_from(text, word.bytes);
    }
}
