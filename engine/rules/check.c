/* --check: of a puzzle with several solutions, any is right. */
#include "forms/forms.h"
#include "modes/mode.h"

#include "reason/reason.h"

/* A genre whose rules also fix the marks of one answer. */
typedef struct Fixed {
    gr_genre table;
    const gr_puzzle *puzzle;
    const int32_t *answer;
} Fixed;

static void fixed_rules(gr_model *model)
{
    const Fixed *fixed = (const Fixed *)model->puzzle->genre;
    for (int32_t place = 0; place < fixed->puzzle->marks; place++) {
        if (fixed->answer[place] != GR_OPEN)
            gr_clause(model, GR_LIST(gr_is(model, place, fixed->answer[place])));
    }
    fixed->puzzle->genre->rules(model);
}

static bool is_solution(gr_task *task, const gr_puzzle *puzzle, const int32_t *answer)
{
    Fixed fixed = {*puzzle->genre, puzzle, answer};
    fixed.table.rules = fixed_rules;
    gr_puzzle copy = *puzzle;
    copy.genre = &fixed.table;
    uint64_t count = 0;
    return reason_solve(task, &copy, 1, NULL, NULL, &count) == GR_OK;
}

/* Where the text first departs from the printed answer. */
static const char *first_difference(const Work *work, gr_text text)
{
    g_autoptr(GString) ours = g_string_new(NULL);
    answer_write(ours, work->puzzle, work->answer);
    size_t same = 0;
    while (same + 1 < text.length && text.bytes[same] == ours->str[same] && same < ours->len)
        same++;
    return text.bytes + same;
}

const char *rules_accept(gr_task *task, gr_text text)
{
    const Work *work = work_of(task);
    const Mode *mode = state_of(task)->mode;
    if ((mode != &mode_solve && mode != &mode_first) || !work->answer || work->puzzle->genre->print)
        return text.bytes;
    Lines lines = {.task = task, .is_in_memory = true, .rest = text, .is_quiet = true};
    const int32_t *answer = answer_read(&lines, work->puzzle);
    if (!answer)
        return lines.fault ? lines.fault : text.bytes;
    const char *open = memchr(text.bytes, '?', text.length);
    if (open)
        return open;
    return is_solution(task, work->puzzle, answer) ? NULL : first_difference(work, text);
}

int32_t rules_has_other_answers(gr_task *task)
{
    return work_of(task)->count > 1 || state_of(task)->mode == &mode_first;
}
