/* The edges form one loop.
 *
 * Clauses give each point no edge or two, and colour the faces between the points as inside or
 * outside, which shows where the loop would cross a line an odd number of times. The rule in this
 * file follows the ends of the paths that are drawn, and lets none close while another exists.
 */
#include "rules.h"

typedef struct Edge {
    Literal literal;
    int32_t points[2];
    int32_t stamp;
} Edge;

typedef struct Point {
    int32_t far_end; /* of the path that ends here: itself if none, INNER if it passes through */
    int32_t length;  /* of that path */
    int32_t edges;   /* the numbers of its drawn edges, joined by exclusive or */
} Point;

/* Edge 2p leads from point p to the right, and edge 2p + 1 down. */
typedef struct Loop {
    Rule rule;
    int32_t rows, columns; /* of points */
    Point *points;
    Edge *edges;
    int32_t *drawn, drawn_count; /* edges, in the order of the trail */
    int32_t closable;            /* an end of the only path, if one edge would close it; else -1 */
    int32_t stamp;
} Loop;

enum {
    INNER = -1
};

/* Explains by the path from one end to the other, and with `and_another` by an edge off it. */
static Source cite_path(Solver *solver, Loop *loop, int32_t point, bool and_another)
{
    const Source cause = solver_begin_explanation(solver);
    if (!solver_wants_causes(solver))
        return cause;
    loop->stamp = loop->stamp % G_MAXINT32 + 1;
    for (int32_t left = loop->points[point].length, index = 0; left > 0; left--) {
        index ^= loop->points[point].edges;
        Edge *edge = &loop->edges[index];
        edge->stamp = loop->stamp;
        solver_because(solver, edge->literal);
        point ^= edge->points[0] ^ edge->points[1];
    }
    for (int32_t i = 0; and_another; i++) {
        and_another = loop->edges[loop->drawn[i]].stamp == loop->stamp;
        if (!and_another)
            solver_because(solver, loop->edges[loop->drawn[i]].literal);
    }
    return cause;
}

/* The path with this end has become the loop, so no other edge may be drawn. */
static bool close_loop(Solver *solver, Loop *loop, int32_t point, const Edge *closing)
{
    const bool others = loop->points[point].length < loop->drawn_count;
    if (others && loop->points[point].length > solver->sight)
        return true;
    const Source cause = cite_path(solver, loop, point, others);
    solver_because(solver, closing->literal);
    if (others)
        return solver_imply(solver, NEVER, cause);
    for (const Edge *edge = loop->edges; edge < loop->edges + 2 * loop->rows * loop->columns;
         edge++) {
        const bool on_loop = edge == closing || (is_true(solver, edge->literal) &&
                                                 loop->points[edge->points[0]].length > 0);
        if (!on_loop && !solver_imply(solver, negate(edge->literal), cause))
            return false;
    }
    return true;
}

/* Forbids the edge between the ends of a path, if there is one and the path is not the only one. */
static bool keep_open(Solver *solver, Loop *loop, int32_t point)
{
    const Point *end = &loop->points[point];
    if (end->far_end == INNER || end->length < 2 || end->length > solver->sight)
        return true;
    const int32_t gap = abs(end->far_end - point);
    if (gap != 1 && gap != loop->columns)
        return true;
    const Literal closing =
        loop->edges[2 * MIN(point, end->far_end) + (gap == loop->columns)].literal;
    if (is_false(solver, closing))
        return true;
    if (end->length < loop->drawn_count)
        return solver_imply(solver, negate(closing), cite_path(solver, loop, point, true));
    solver_change(solver, &loop->closable, point);
    return true;
}

static bool notice(Solver *solver, Rule *rule, int32_t index)
{
    Loop *loop = (Loop *)rule;
    const Edge *edge = &loop->edges[index];
    Point *points = loop->points, *near[2] = {&points[edge->points[0]], &points[edge->points[1]]};
    const int32_t far[2] = {near[0]->far_end, near[1]->far_end}, closable = loop->closable;
    if (far[0] == INNER || far[1] == INNER)
        return true; /* The point's clauses report its third edge. */
    if (far[0] == edge->points[1])
        return close_loop(solver, loop, edge->points[0], edge);

    const int32_t length = near[0]->length + near[1]->length + 1;
    loop->drawn[loop->drawn_count] = index;
    solver_change(solver, &loop->drawn_count, loop->drawn_count + 1);
    for (int32_t i = 0; i < 2; i++) {
        solver_change(solver, &near[i]->edges, near[i]->edges ^ index);
        if (near[i]->length > 0)
            solver_change(solver, &near[i]->far_end, INNER);
    }
    for (int32_t i = 0; i < 2; i++) {
        solver_change(solver, &points[far[i]].far_end, far[!i]);
        solver_change(solver, &points[far[i]].length, length);
    }
    if (closable >= 0)
        solver_change(solver, &loop->closable, -1);
    return (closable < 0 || keep_open(solver, loop, closable)) && keep_open(solver, loop, far[0]);
}

static Literal edge_at(const Loop *loop, int32_t row, int32_t column, bool down)
{
    return row < 0 || column < 0 ? NEVER
                                 : loop->edges[2 * (row * loop->columns + column) + down].literal;
}

static Literal face_at(const Loop *loop, const Literal *inside, int32_t row, int32_t column)
{
    const bool exists =
        row >= 0 && column >= 0 && row < loop->rows - 1 && column < loop->columns - 1;
    return exists ? inside[row * (loop->columns - 1) + column] : NEVER;
}

static void add_point_clauses(Solver *solver, const Loop *loop, const Literal *inside, int32_t row,
                              int32_t column)
{
    const Literal edges[4] = {edge_at(loop, row, column, false), edge_at(loop, row, column, true),
                              edge_at(loop, row, column - 1, false),
                              edge_at(loop, row - 1, column, true)};
    for (int32_t i = 0; i < 4; i++) {
        const Literal a = edges[(i + 1) % 4], b = edges[(i + 2) % 4], c = edges[(i + 3) % 4];
        ADD_CLAUSE(solver, negate(a), negate(b), negate(c));
        ADD_CLAUSE(solver, negate(edges[i]), a, b, c);
    }
    const Literal face = face_at(loop, inside, row, column);
    for (int32_t down = 0; down < 2; down++) {
        const Literal other = face_at(loop, inside, row - !down, column - down);
        for (int32_t signs = 0; signs < 4; signs++)
            ADD_CLAUSE(solver, face ^ (signs & 1), other ^ signs >> 1,
                       edges[down] ^ (signs == 0 || signs == 3));
    }
}

/* The literal of the edge from a point, which is a corner of the cells or else a centre. */
static Literal find_edge(const Model *model, int32_t row, int32_t column, bool down)
{
    const gr_puzzle *puzzle = model->puzzle;
    int32_t side = gr_side(puzzle, gr_at(puzzle, row, column), down ? GR_SOUTH : GR_EAST);
    if (puzzle->genre->edges == GR_EDGES_ALONG) {
        const bool far = down ? column == puzzle->columns : row == puzzle->rows;
        side = down ? gr_side(puzzle, gr_at(puzzle, row, column - far), far ? GR_EAST : GR_WEST)
                    : gr_side(puzzle, gr_at(puzzle, row - far, column), far ? GR_SOUTH : GR_NORTH);
    }
    return side == GR_NOWHERE ? NEVER : model_is(model, side, 1);
}

void rule_loop(gr_model *shared)
{
    static const RuleKind kind = {.notice = notice};
    Model *model = model_for_rule(shared);
    Solver *solver = model->solver;
    const gr_puzzle *puzzle = model->puzzle;
    const bool along = puzzle->genre->edges == GR_EDGES_ALONG;
    REQUIRE(model, along || puzzle->genre->edges == GR_EDGES_ACROSS,
            "call gr_one_loop, but the genre's edges are neither along nor across");
    REQUIRE(model, model_guard(model) == ALWAYS, "call gr_one_loop under a clue or a condition");
    Loop *loop = solver_add_rule(solver, &kind, sizeof *loop);
    loop->rows = puzzle->rows + along;
    loop->columns = puzzle->columns + along;
    loop->closable = -1;
    model->has_loop = true;
    const int32_t points = loop->rows * loop->columns;
    const int32_t faces = (loop->rows - 1) * (loop->columns - 1);
    loop->points = ALLOCATE(model->workspace, Point, points);
    loop->edges = ALLOCATE(model->workspace, Edge, 2 * points);
    loop->drawn = ALLOCATE(model->workspace, int32_t, points);
    Literal *inside = ALLOCATE(model->workspace, Literal, faces);
    for (int32_t face = 0; face < faces; face++)
        inside[face] = along ? model_is(model, face, 1) : solver_new_atoms(solver, 1);

    for (int32_t point = 0; point < points; point++) {
        const int32_t row = point / loop->columns, column = point % loop->columns;
        loop->points[point] = (Point){.far_end = point};
        for (int32_t down = 0; down < 2; down++) {
            const Literal literal = find_edge(model, row, column, down);
            loop->edges[2 * point + down] =
                (Edge){literal, {point, point + (down ? loop->columns : 1)}, 0};
            solver_notice(solver, literal, &loop->rule, 2 * point + down);
        }
        add_point_clauses(solver, loop, inside, row, column);
    }
    solver_add_clause(solver, inside, faces);
}
