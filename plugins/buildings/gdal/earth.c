/* Lengths on the ground: the true size of a raster's cells, and the unit of its heights. */
#include "session.h"

OGRSpatialReferenceH parse_system(const char *wkt)
{
    OGRSpatialReferenceH system = wkt ? OSRNewSpatialReference(wkt) : NULL;
    if (system)
        OSRSetAxisMappingStrategy(system, OAMS_TRADITIONAL_GIS_ORDER);
    return system;
}

static const char *keep_wkt(Session *session, OGRSpatialReferenceH system)
{
    char *wkt = NULL;
    OSRExportToWktEx(system, &wkt, (const char *[]){"FORMAT=WKT2", NULL});
    const char *const kept = wkt && *wkt ? keep_string(session, wkt) : NULL;
    CPLFree(wkt);
    return kept;
}

typedef struct CellSize {
    double width, height, area;
} CellSize;

/* The cell whose centre lies at these parts of the frame's width and height. `to_space` leads to
 * metres from the earth's centre. All is NaN for a cell that is not on the earth. */
static CellSize measure_cell(OGRCoordinateTransformationH to_space, const Frame *frame,
                             double across, double down)
{
    const double column = 0.5 + across * (double)(frame->columns - 1);
    const double row = 0.5 + down * (double)(frame->rows - 1);
    const Point sides[] = {
        frame_point(frame, column - 0.5, row), frame_point(frame, column + 0.5, row),
        frame_point(frame, column, row - 0.5), frame_point(frame, column, row + 0.5)};
    double space[3][4] = {{sides[0].x, sides[1].x, sides[2].x, sides[3].x},
                          {sides[0].y, sides[1].y, sides[2].y, sides[3].y}};
    if (!to_space || !OCTTransform(to_space, 4, space[0], space[1], space[2]))
        return (CellSize){NAN, NAN, NAN};
    double width = 0, height = 0, overlap = 0; /* the first two are squared */
    for (int axis = 0; axis < 3; axis++) {
        const double *const at = space[axis];
        width += (at[1] - at[0]) * (at[1] - at[0]);
        height += (at[3] - at[2]) * (at[3] - at[2]);
        overlap += (at[1] - at[0]) * (at[3] - at[2]);
    }
    return (CellSize){sqrt(width), sqrt(height), sqrt(width * height - overlap * overlap)};
}

/* By what part of its own sides a cell differs from these. */
static double side_error(double width, double height, CellSize cell)
{
    return fmax(fabs(width / cell.width - 1), fabs(height / cell.height - 1));
}

/* A map that is nearly true keeps its own round cell size. */
static void take_true_size(Frame *frame, OGRSpatialReferenceH map)
{
    OGRSpatialReferenceH space = OSRNewSpatialReference(NULL);
    OSRSetGeocCS(space, "space");
    OSRCopyGeogCSFrom(space, map);
    OGRCoordinateTransformationH to_space = OCTNewCoordinateTransformation(map, space);

    const CellSize centre = measure_cell(to_space, frame, 0.5, 0.5);
    frame->size_error = NAN;
    for (int probe = 0; centre.area > 0 && probe < 9; probe++) {
        const CellSize cell =
            measure_cell(to_space, frame, probe % 3 / 2.0, floor(probe / 3.0) / 2);
        const double skew = cell.width * cell.height / cell.area - 1;
        frame->size_error =
            fmax(fmax(frame->size_error, skew), side_error(centre.width, centre.height, cell));
    }
    if (centre.area > 0 &&
        (frame->is_in_degrees ||
         side_error(frame->cell_width, frame->cell_height, centre) > TOLERATED_SIZE_ERROR)) {
        frame->cell_width = centre.width;
        frame->cell_height = centre.height;
    }
    OCTDestroyCoordinateTransformation(to_space);
    OSRDestroySpatialReference(space);
}

void place_on_earth(Session *session, Frame *frame, OGRSpatialReferenceH system)
{
    frame->system = system ? keep_wkt(session, system) : NULL;
    frame->is_in_degrees = frame->system && OSRIsGeographic(system);
    if (frame->system && !frame->is_in_degrees)
        frame->metres_per_unit = OSRGetLinearUnits(system, NULL);
    const double width = hypot(frame->step_x, frame->turn_y);
    const double height = hypot(frame->turn_x, frame->step_y);
    const double area = fabs(frame->step_x * frame->step_y - frame->turn_x * frame->turn_y);
    frame->cell_width = width * frame->metres_per_unit;
    frame->cell_height = height * frame->metres_per_unit;
    frame->size_error = width * height / area - 1;

    CPLPushErrorHandler(CPLQuietErrorHandler);
    OGRSpatialReferenceH map = parse_system(frame->system);
    if (map && (frame->is_in_degrees || OSRIsProjected(map))) {
        OSRDemoteTo2D(map, NULL);
        frame->horizontal_system = keep_wkt(session, map);
        take_true_size(frame, map);
    }
    OSRDestroySpatialReference(map);
    CPLPopErrorHandler();
}

/* Metres in the unit that `name` starts with ("cm", "US survey foot", "meters above sea level"), or
 * 0. GDAL hands on whatever name a file has. */
static double unit_by_name(const char *name)
{
    static const struct {
        const char *names;
        double metres;
    } units[] = {
        {" m metre metres meter meters masl ", 1},
        {" dm decimetre decimetres decimeter decimeters ", 0.1},
        {" cm centimetre centimetres centimeter centimeters ", 0.01},
        {" mm millimetre millimetres millimeter millimeters ", 0.001},
        {" ft foot feet ", METRES_PER_FOOT},
        {" ftus usft usfeet ussurveyfoot ", METRES_PER_SURVEY_FOOT},
    };
    char **const words = CSLTokenizeString2(name, " \t_-.,()[]", 0);
    char **word = words;
    while (*word && strcasestr(" us u s survey international intl ", CPLSPrintf(" %s ", *word)))
        word++;
    double metres = 0;
    for (size_t index = 0; *word && index < sizeof units / sizeof *units; index++)
        if (strcasestr(units[index].names, CPLSPrintf(" %s ", *word)))
            metres = units[index].metres;
    if (metres == METRES_PER_FOOT &&
        (CSLFindString(words, "us") >= 0 || strcasestr(name, "survey")))
        metres = METRES_PER_SURVEY_FOOT;
    CSLDestroy(words);
    return metres;
}

void find_height_unit(Session *session, const char *name, OGRSpatialReferenceH system)
{
    Raster *const raster = session->request->raster;
    char *vertical_name = NULL;
    const double vertical = system && OSRIsVertical(system)
                                ? OSRGetTargetLinearUnits(system, "VERT_CS", &vertical_name)
                                : 0;
    if (!*name || EQUAL(name, "unknown") || EQUAL(name, "unspecified") ||
        (vertical_name && EQUAL(name, vertical_name)))
        raster->height_unit = vertical;
    else if ((raster->height_unit = unit_by_name(name)) == 0)
        raster->unit_name = keep_string(session, name);
}
