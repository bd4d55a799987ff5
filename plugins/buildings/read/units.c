#include "units.h"

#include <limits.h>
#include <math.h>
#include <sys/stat.h>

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
        if (word_is(name, units[index].name))
            return units[index].metres;
    return 0;
}

static bool mentions(gr_text title, const char *lower_case)
{
    const size_t length = strlen(lower_case);
    for (uint64_t at = 0; at + length <= title.length; at++)
        if (word_is((gr_text){title.bytes + at, length}, lower_case))
            return true;
    return false;
}

double foot_in_title(gr_text title)
{
    if (mentions(title, "ftus") || mentions(title, "survey f") || mentions(title, "foot_us"))
        return METRES_PER_SURVEY_FOOT;
    if (mentions(title, "(ft") || mentions(title, "feet") || mentions(title, "foot"))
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

gr_status settle_height_unit(gr_task *task, const char *name, const frame *grid, double stated,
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

/* The factor of the last `UNIT["name",factor]` in well-known text, or 0. */
static double last_unit(const char *text)
{
    const char *last = NULL;
    for (const char *at = text; (at = strstr(at, "UNIT[")); at++)
        last = at;
    const char *const comma = last ? strstr(last, "\",") : NULL;
    double factor = 0;
    bool is_plain = true;
    if (comma) {
        const char *const start = comma + 2 + strspn(comma + 2, " ");
        number_scan(start, start + strlen(start), ',', &factor, &is_plain);
    }
    return factor > 0 ? factor : 0;
}

static bool read_projection_file(const char *name, char *text, size_t size)
{
    const char *const dot = strrchr(name, '.');
    char path[PATH_MAX];
    struct stat status;
    if (!dot || strchr(dot, '/') ||
        snprintf(path, sizeof path, "%.*s.prj", (int)(dot - name), name) >= (int)sizeof path ||
        stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return false;
    FILE *const file = fopen(path, "rb");
    if (!file)
        return false;
    text[fread(text, 1, size - 1, file)] = '\0';
    fclose(file);
    return true;
}

gr_status apply_projection_file(gr_task *task, const char *name, frame *grid, double *height_scale,
                                bool *is_known)
{
    char text[4096];
    *height_scale = 1;
    *is_known = false;
    if (!read_projection_file(name, text, sizeof text))
        return GR_OK;
    *is_known = strstr(text, "PROJCS[") || strstr(text, "PROJCRS[") || strstr(text, "LOCAL_CS[");
    if (!*is_known && (strstr(text, "GEOGCS[") || strstr(text, "GEOGCRS[")))
        return refuse_degrees(task, NULL, name, grid->x, grid->y);
    if (!*is_known)
        return GR_OK;

    char *const vertical = strstr(text, "VERT");
    const double height_unit = vertical ? last_unit(vertical) : 0;
    if (vertical)
        *vertical = '\0';
    const double map_unit = last_unit(text);
    grid->metres_per_unit = map_unit > 0 ? map_unit : 1;
    return settle_height_unit(task, name, grid, height_unit, height_scale);
}
