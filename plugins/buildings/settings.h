/* The plugin's options, and what a run's values of them come to. */
#ifndef BUILDINGS_SETTINGS_H
#define BUILDINGS_SETTINGS_H

#include <gridrun/plugin.h>
#include <stdbool.h>

typedef enum labels_format {
    LABELS_NONE,
    LABELS_ESRI,
    LABELS_TIFF,
} labels_format;

typedef struct settings {
    bool has_ground;
    double min_height, min_area;
    bool has_cell_size;
    double cell_width, cell_height;
    labels_format labels;
} settings;

extern const gr_option buildings_options[];

gr_status settings_read(gr_task *task, settings *chosen);

#endif
