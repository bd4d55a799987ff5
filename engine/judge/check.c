/* --check */
#include "judge.h"

#include "compare.h"
#include "verdict.h"

#include "engine/base/words.h"

#include <inttypes.h>

gridrun_result judge_check(const Request *request, Source *answer, Source *input, Sink *sink)
{
    g_autoptr(GError) error = NULL;
    g_auto(Document) document = {0};
    if (!document_read(&document, answer, &error))
        return report_error(&request->reporter, source_name(answer), error);
    Verdict verdict;
    const gridrun_result result = compare(request, input, document.text, &verdict);
    if (result)
        return result;
    if (document.encoding && verdict.grade < GRADE_WRONG) {
        verdict = (Verdict){.grade = GRADE_SLIP,
                            .at = document.text.bytes,
                            .headline = "White-space slip: before case 1"};
        g_strlcpy(verdict.cause, document.encoding, sizeof verdict.cause);
    }
    if (verdict.grade == GRADE_RIGHT)
        return verdict_write(request, sink, GRIDRUN_OK, "Right: %" PRIu64 " case%s\n",
                             verdict.cases, PLURAL(verdict.cases));

    Place place = text_locate(document.text, verdict.at);
    place.file = source_name(answer);
    report(&request->reporter, SEVERITY_ERROR, &place, "%s", verdict.cause);
    return verdict_write(request, sink, GRIDRUN_BAD_INPUT, "%s\n", verdict.headline);
}
