#include "units.h"

#include <math.h>

#include "number.h"

double unit_by_name(gr_text name)
{
    static const struct {
        const char *name;
        double metres;
    } units[] = {
        {"m", 1},
        {"metre", 1},
        {"metres", 1},
        {"meter", 1},
        {"meters", 1},
        {"dm", 0.1},
        {"cm", 0.01},
        {"centimetre", 0.01},
        {"mm", 0.001},
        {"millimetre", 0.001},
        {"ft", METRES_PER_FOOT},
        {"foot", METRES_PER_FOOT},
        {"feet", METRES_PER_FOOT},
        {"ftus", METRES_PER_SURVEY_FOOT},
        {"us-ft", METRES_PER_SURVEY_FOOT},
        {"foot_us", METRES_PER_SURVEY_FOOT},
        {"us survey foot", METRES_PER_SURVEY_FOOT},
        {"us survey feet", METRES_PER_SURVEY_FOOT},
    };
    for (size_t index = 0; index < sizeof units / sizeof *units; index++)
        if (gr_text_is_word(name, units[index].name))
            return units[index].metres;
    return 0;
}

double foot_in_title(gr_text title)
{
    if (gr_text_find(title, "ftus") || gr_text_find(title, "survey f") ||
        gr_text_find(title, "foot_us"))
        return METRES_PER_SURVEY_FOOT;
    if (gr_text_find(title, "(ft") || gr_text_find(title, "feet") || gr_text_find(title, "foot"))
        return METRES_PER_FOOT;
    return 0;
}

double unit_by_code(unsigned code)
{
    switch (code) {
    case 9001:
        return 1;
    case 9002:
        return METRES_PER_FOOT;
    case 9003:
        return METRES_PER_SURVEY_FOOT;
    default:
        return 0;
    }
}

gr_status settle_height_unit(gr_task *task, const char *name, const Frame *grid, double stated,
                             double *scale)
{
    *scale = stated > 0 ? stated : 1;
    if (stated > 0 || grid->metres_per_unit == 1)
        return GR_OK;
    const bool is_foot = fabs(grid->metres_per_unit - METRES_PER_FOOT) < 1e-4;
    return gr_error(task, NULL,
                    "the raster's cells are in %s, and it does not say whether its heights are in "
                    "feet or in metres; say so (ft or m) with: gdal_translate %s stated.tif && "
                    "gdal_edit.py -units ft stated.tif",
                    is_foot ? "feet" : "a unit other than the metre", shell_quote(name).text);
}
