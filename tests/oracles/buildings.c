/* The buildings exercise done the plain way, with scanf and a flood fill. It answers each grid on
 * standard input, and is both the tests' oracle and the benchmark's baseline. */
#include <stdio.h>
#include <stdlib.h>

typedef struct city {
    long rows, columns;
    int *heights;
    char *is_reached;
    long *waiting;
} city;

/* Marks the block that holds `start`, and returns its wall area. */
static long long flood(const city *map, long start)
{
    static const int steps[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    long long wall = 0;
    long waiting = 0;
    map->waiting[waiting++] = start;
    map->is_reached[start] = 1;
    while (waiting > 0) {
        const long cell = map->waiting[--waiting];
        for (int side = 0; side < 4; side++) {
            const long row = cell / map->columns + steps[side][0];
            const long column = cell % map->columns + steps[side][1];
            const long next = row * map->columns + column;
            const int is_inside =
                row >= 0 && row < map->rows && column >= 0 && column < map->columns;
            const int beside = is_inside ? map->heights[next] : 0;
            if (map->heights[cell] > beside)
                wall += map->heights[cell] - beside;
            if (beside > 0 && !map->is_reached[next]) {
                map->is_reached[next] = 1;
                map->waiting[waiting++] = next;
            }
        }
    }
    return wall;
}

static void answer(const city *map)
{
    long long blocks = 0, total = 0, largest = 0, largest_wall = 0;
    for (long cell = 0; cell < map->rows * map->columns; cell++) {
        if (map->heights[cell] == 0 || map->is_reached[cell])
            continue;
        const long long wall = flood(map, cell);
        blocks++;
        total += wall;
        if (wall > largest_wall) {
            largest = blocks;
            largest_wall = wall;
        }
    }
    printf("%lld\n%lld\n%lld %lld\n", blocks, total, largest, largest_wall);
}

/* NOLINTBEGIN(cert-err34-c): scanf is the point of this program, and its input is trusted. */
int main(void)
{
    city map;
    for (int grid = 0; scanf("%ld %ld", &map.rows, &map.columns) == 2; grid++) {
        const long cells = map.rows * map.columns;
        map.heights = calloc((size_t)cells, sizeof *map.heights);
        map.is_reached = calloc((size_t)cells, sizeof *map.is_reached);
        map.waiting = calloc((size_t)cells, sizeof *map.waiting);
        if (!map.heights || !map.is_reached || !map.waiting)
            return EXIT_FAILURE;
        for (long cell = 0; cell < cells; cell++)
            if (scanf("%d", &map.heights[cell]) != 1)
                return EXIT_FAILURE;
        if (grid > 0)
            putchar('\n');
        answer(&map);
        free(map.heights);
        free(map.is_reached);
        free(map.waiting);
    }
    return EXIT_SUCCESS;
}
/* NOLINTEND(cert-err34-c) */
