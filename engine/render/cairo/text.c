/* Cairo's simple interface draws a string in one font. So a string is cut into runs here, each in
 * the best installed font that has its characters. */
#include "paint.h"

#include "engine/render/draw/wrap.h"

#include <fontconfig/fontconfig.h>

/* Where this is missing, Fontconfig picks another. */
#define FONT_FAMILY "DejaVu Sans"

/* As a part of the font's size. */
#define DIGIT_HEIGHT 0.73

enum {
    MOST_MISSING = 8
};

struct Fonts {
    FcFontSet *by_likeness; /* to FONT_FAMILY; found at the first character that is not ASCII */
    GString *missing;
};

static const cairo_user_data_key_t fonts_key;

Fonts *fonts_new(void)
{
    Fonts *fonts = g_new0(Fonts, 1);
    fonts->missing = g_string_new(NULL);
    return fonts;
}

void fonts_free(Fonts *fonts)
{
    g_clear_pointer(&fonts->by_likeness, FcFontSetDestroy);
    g_string_free(fonts->missing, TRUE);
    g_free(fonts);
}

const char *fonts_missing(const Fonts *fonts)
{
    return fonts->missing->str;
}

static FcFontSet *sort_fonts(void)
{
    FcPattern *wanted = FcNameParse((const FcChar8 *)FONT_FAMILY);
    FcResult result = FcResultMatch;
    FcConfigSubstitute(NULL, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcFontSet *sorted = FcFontSort(NULL, wanted, FcTrue, NULL, &result);
    FcPatternDestroy(wanted);
    return sorted ? sorted : FcFontSetCreate();
}

/* Returns the family that has the character, or NULL for the usual one. */
static const char *family_for(Fonts *fonts, gunichar character)
{
    if (character < 0x80 || !fonts)
        return NULL;
    if (!fonts->by_likeness)
        fonts->by_likeness = sort_fonts();
    for (int i = 0; i < fonts->by_likeness->nfont; i++) {
        const FcPattern *font = fonts->by_likeness->fonts[i];
        FcCharSet *characters = NULL;
        FcChar8 *family = NULL;
        if (FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
            FcCharSetHasChar(characters, character) &&
            FcPatternGetString(font, FC_FAMILY, 0, &family) == FcResultMatch)
            return i ? (const char *)family : NULL;
    }
    if (g_utf8_strlen(fonts->missing->str, -1) < MOST_MISSING &&
        !g_utf8_strchr(fonts->missing->str, -1, character))
        g_string_append_unichar(fonts->missing, character);
    return NULL;
}

cairo_t *new_context(cairo_surface_t *surface, Fonts *fonts)
{
    cairo_t *cr = cairo_create(surface);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_set_font_options(cr, options);
    cairo_font_options_destroy(options);
    cairo_set_user_data(cr, &fonts_key, fonts, NULL);
    return cr;
}

void set_font(cairo_t *cr, double size, bool bold)
{
    cairo_select_font_face(cr, FONT_FAMILY, CAIRO_FONT_SLANT_NORMAL,
                           bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
    cairo_set_font_size(cr, size);
}

static double font_size(cairo_t *cr)
{
    cairo_matrix_t matrix;
    cairo_get_font_matrix(cr, &matrix);
    return matrix.yy;
}

static void select_family(cairo_t *cr, const char *family)
{
    cairo_select_font_face(cr, family, CAIRO_FONT_SLANT_NORMAL,
                           cairo_toy_font_face_get_weight(cairo_get_font_face(cr)));
}

/* Shows the text at the current point, or else returns its width. */
static double show_or_measure(cairo_t *cr, const char *text, bool shows)
{
    Fonts *fonts = cairo_get_user_data(cr, &fonts_key);
    double width = 0;
    for (const char *end = text; *text; text = end) {
        const char *family = family_for(fonts, g_utf8_get_char(text));
        while (*end && family_for(fonts, g_utf8_get_char(end)) == family)
            end = g_utf8_next_char(end);
        g_autofree char *run = g_strndup(text, (size_t)(end - text));
        cairo_text_extents_t extents = {0};
        if (family)
            select_family(cr, family);
        if (shows)
            cairo_show_text(cr, run);
        else
            cairo_text_extents(cr, run, &extents);
        if (family)
            select_family(cr, FONT_FAMILY);
        width += extents.x_advance;
    }
    return width;
}

double text_width(cairo_t *cr, const char *text)
{
    return show_or_measure(cr, text, false);
}

void show_text(cairo_t *cr, double left, double middle, const char *text)
{
    cairo_move_to(cr, left, middle + DIGIT_HEIGHT / 2 * font_size(cr));
    show_or_measure(cr, text, true);
    cairo_new_path(cr);
}

void show_centred(cairo_t *cr, double x, double y, double room, const char *text)
{
    const double width = text_width(cr, text);
    const double size = font_size(cr);
    if (width > room)
        cairo_set_font_size(cr, size * room / width);
    show_text(cr, x - MIN(width, room) / 2, y, text);
    cairo_set_font_size(cr, size);
}

static double measure_text(void *cr, const char *text)
{
    return text_width(cr, text);
}

char **wrap_text(cairo_t *cr, double width, const char *text)
{
    return wrap_lines(text, width, measure_text, cr);
}

double show_paragraph(cairo_t *cr, double top, double width, const char *text)
{
    const double line_height = LINE_HEIGHT * font_size(cr);
    g_auto(GStrv) lines = wrap_text(cr, width, text);
    for (int line = 0; lines[line]; line++)
        show_text(cr, 0, top + (line + 0.5) * line_height, lines[line]);
    return g_strv_length(lines) * line_height;
}
