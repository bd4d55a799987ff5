# Prints the height map of a made-up quarter, as an Esri ASCII grid of 1 m cells. Its streets run at
# an angle to the grid, as real ones do.

function abs(x) { return x < 0 ? -x : x }
function min(a, b) { return a < b ? a : b }

# The height at (x, y) from the middle of a plot, which is 48 by 34 m. Each kind is a kind of house.
function height(kind, x, y,    inside) {
    inside = min(24 - abs(x), 17 - abs(y))
    if (inside < 0)
        return 0
    if (kind == 0 || kind == 3) # round a courtyard, with a pitched roof
        return inside < 10 ? 20 + 2 * kind - 1.2 * abs(inside - 5) : 0
    if (kind == 1) # two terraces
        return abs(y) > 5 ? 12 - abs(abs(y) - 11) + 3 * (int((x + 24) / 8) % 2) : 0
    if (kind == 2) # a dome in a square
        return x * x + y * y < 196 ? 10 + 1.5 * sqrt(196 - x * x - y * y) : 0
    if (kind == 4) # a tower on a low hall
        return abs(x - 9) < 10 && abs(y) < 11 ? 34 : 7
    return abs(x) > 4 && (abs(x) > 14 || y > 5) ? 14 + x / 8 : 0 # two wings
}

BEGIN {
    columns = 256
    rows = 104
    printf "ncols %d\nnrows %d\nxllcorner 0\nyllcorner 0\ncellsize 1\n", columns, rows
    for (row = 0; row < rows; row++) {
        for (column = 0; column < columns; column++) {
            along = 0.96 * column - 0.28 * row + 130
            across = 0.28 * column + 0.96 * row + 10
            kind = (int(along / 58) + 2 * int(across / 44)) % 6
            printf "%.1f ", height(kind, along % 58 - 29, across % 44 - 22)
        }
        print ""
    }
}
