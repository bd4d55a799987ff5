#include "projection.h"

#include <limits.h>
#include <sys/stat.h>

#include "number.h"
#include "units.h"

static bool read_beside(const char *name, const char *suffix, char *text, size_t size)
{
    const char *const dot = strrchr(name, '.');
    char path[PATH_MAX];
    struct stat status;
    if (!dot || strchr(dot, '/') ||
        snprintf(path, sizeof path, "%.*s%s", (int)(dot - name), name, suffix) >= PATH_MAX ||
        stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return false;
    FILE *const file = fopen(path, "rb");
    if (!file)
        return false;
    text[fread(text, 1, size - 1, file)] = '\0';
    fclose(file);
    return true;
}

/* The factor of the last `UNIT["name",factor]` that starts before `end`, or 0. */
static double last_unit(const char *text, const char *end)
{
    const char *last = NULL;
    for (const char *at = text; (at = strstr(at, "UNIT[")) && at < end; at++)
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

/* ArcInfo's older form has lines such as `Units FEET`. Returns the value, or empty text. */
static gr_text keyword_value(const char *lines, const char *keyword)
{
    gr_text text = {lines, strlen(lines)};
    while (text.length > 0 && !gr_text_is_word(next_word(&text, ' '), keyword))
        continue;
    return next_word(&text, ' ');
}

static double keyword_unit(const char *lines, const char *keyword)
{
    const gr_text name = keyword_value(lines, keyword);
    return gr_text_is_word(name, "feet") ? METRES_PER_SURVEY_FOOT : unit_by_name(name);
}

gr_status projection_read(gr_task *task, const char *name, Frame *grid, Projection *found)
{
    char text[sizeof found->wkt];
    *found = (Projection){.height_scale = 1};
    if (!read_beside(name, ".prj", text, sizeof text) &&
        !read_beside(name, ".PRJ", text, sizeof text))
        return GR_OK;

    double map_unit = keyword_unit(text, "units"), height_unit = keyword_unit(text, "zunits");
    if (strstr(text, "PROJCS[") || strstr(text, "PROJCRS[") || strstr(text, "LOCAL_CS[")) {
        const char *const end = text + strlen(text), *const vertical = strstr(text, "VERT");
        map_unit = last_unit(text, vertical ? vertical : end);
        height_unit = vertical ? last_unit(vertical, end) : 0;
        memcpy(found->wkt, text, (size_t)(end - text));
    } else if (strstr(text, "GEOGCS[") || strstr(text, "GEOGCRS[") ||
               gr_text_is_word(keyword_value(text, "projection"), "geographic")) {
        return refuse_degrees(task, NULL, name, grid->x, grid->y);
    }
    found->is_known = map_unit > 0;
    grid->metres_per_unit = found->is_known ? map_unit : 1;
    return settle_height_unit(task, name, grid, height_unit, &found->height_scale);
}
