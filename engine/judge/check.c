/* --check */
#include "compare.h"
#include "verdict.h"

#include "engine/base/words.h"

#include <inttypes.h>

static gridrun_result write_json(const Judge *judge, const Verdict *verdict, gr_text answer)
{
    Buffer json = verdict_begin_json(judge, compare_grade_name(verdict->grade));
    compare_describe(verdict, answer, &json);
    return verdict_write_json(judge, verdict->grade == GRADE_RIGHT ? GRIDRUN_OK : GRIDRUN_BAD_INPUT,
                              &json);
}

gridrun_result judge_check(Judge *judge, Source *answer, Source *input)
{
    const Reporter *reporter = &judge->request.reporter;
    g_autoptr(GError) error = NULL;
    g_auto(Document) document = {0};
    const bool is_read = document_read(&document, answer, &error);
    if (!is_read && error->code != GRIDRUN_BAD_INPUT)
        return report_error(reporter, source_name(answer), error);

    /* The input is solved even without an answer, because a fault of the jury's comes first. */
    Verdict verdict;
    const gridrun_result result =
        compare(judge, input, is_read ? document.text : gr_text_of(""), &verdict);
    if (result)
        return result;
    if (!is_read) {
        verdict = (Verdict){.grade = document.is_open ? GRADE_NOT_TEXT : GRADE_MISSING};
        g_strlcpy(verdict.cause, error->message, sizeof verdict.cause);
    } else if (document.encoding && verdict.grade < GRADE_WRONG) {
        verdict = (Verdict){.grade = GRADE_SLIP,
                            .number = 1,
                            .at = document.text.bytes,
                            .headline = "White-space slip: before case 1"};
        g_strlcpy(verdict.cause, document.encoding, sizeof verdict.cause);
    }

    judge->grade = verdict.grade;
    if (verdict.grade != GRADE_RIGHT) {
        Place place = is_read ? text_locate(document.text, verdict.at) : (Place){0};
        place.file = source_name(answer);
        report(reporter, SEVERITY_ERROR, &place, "%s", verdict.cause);
    }
    if (judge->as_json)
        return write_json(judge, &verdict, document.text);
    if (verdict.grade == GRADE_RIGHT)
        return verdict_write(judge, GRIDRUN_OK, "Right: %" PRIu64 " case%s\n", verdict.cases,
                             PLURAL(verdict.cases));
    return is_read ? verdict_write(judge, GRIDRUN_BAD_INPUT, "%s\n", verdict.headline)
                   : GRIDRUN_BAD_INPUT;
}
