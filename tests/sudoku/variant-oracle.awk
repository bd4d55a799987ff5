# A plain checker of typed rules, which shares nothing with the plugin. It reads a file of full grids
# of one size, a line each, and then sets of rules, each ended by a puzzle on one line. For each
# puzzle it prints how many of the grids fit it. `box_rows` is the height of a box.
function abs(x) { return x < 0 ? -x : x }
function at(row, column) { return row >= 1 && row <= side && column >= 1 && column <= side ? digit[row, column] : 0 }
function box(row, column) { return int((row - 1) / box_rows) * side + int((column - 1) * box_rows / side) }
function sum(from, to,   total) { for (; from <= to; from++) total += d[from]; return total + 0 }
function third(x) { return x <= int((side + 1) / 3) ? 0 : x > side - int((side + 1) / 3) ? 2 : 1 }
function marked(words, row, column, other_row, other_column,   name, i) {
    for (i = split(words, name, " "); i; i--)
        if ((name[i], row, column, other_row, other_column) in mark) return 1
    return 0
}

function pair_fits(word, r1, c1, r2, c2,   a, b, rows, columns, ratio, barred) {
    a = digit[r1, c1]; b = digit[r2, c2]; rows = abs(r1 - r2); columns = abs(c1 - c2)
    if (word == "antiknight") return a != b || rows * columns != 2
    if (word == "antiking") return a != b || rows > 1 || columns > 1
    if (word == "disjoint") return a != b || rows % box_rows || columns % (side / box_rows)
    if (word ~ /^diagonal/)
        return a != b || !((word != "diagonal+" && r1 == c1 && r2 == c2) ||
                           (word != "diagonal-" && r1 + c1 == side + 1 && r2 + c2 == side + 1))
    if (rows + columns != 1) return 1
    if (word == "negative-xv") return marked("x v", r1, c1, r2, c2) || (a + b != 5 && a + b != 10)
    if (marked("ratio difference", r1, c1, r2, c2)) return 1
    if (word == "nonconsecutive") return abs(a - b) != 1
    for (ratio = split(ratios ? ratios : 2, barred, " "); ratio; ratio--)
        if (a == b * barred[ratio] || b == a * barred[ratio]) return 0
    return 1
}

function grid_fits(word,   a, b) {
    for (a = 0; a < side * side; a++)
        for (b = 0; b < a; b++)
            if (!pair_fits(word, int(a / side) + 1, a % side + 1, int(b / side) + 1, b % side + 1)) return 0
    return 1
}

# d[1..count] becomes the line that a clue outside looks along.
function look(k,   row, column, down, right, count) {
    row = R[k, 1]; column = C[k, 1]
    down = cells[k] > 1 ? R[k, 2] - row : (row < 1) - (row > side)
    right = cells[k] > 1 ? C[k, 2] - column : (column < 1) - (column > side)
    while (at(row += down, column += right)) d[++count] = digit[row, column]
    return count
}

function outside_fits(word, n, count,   i, inside, total, tallest) {
    if (word == "littlekiller") return sum(1, count) == n
    if (word == "xsum") return sum(1, d[1]) == n
    for (i = 1; i <= count; i++)
        if (word == "skyscraper") { if (d[i] > tallest) { tallest = d[i]; total++ } }
        else if (d[i] == 1 || d[i] == side) inside = !inside
        else if (inside) total += d[i]
    return total + 0 == n
}

function cell_fits(word, row, column,   a, way, r, c) {
    a = digit[row, column]
    if (word == "odd" || word == "even") return a % 2 == (word == "odd")
    if (word == "rowindexer") return digit[a, column] == row
    if (word == "columnindexer") return digit[row, a] == column
    for (way = 0; way < 4; way++) {
        r = row + (way == 0) - (way == 1); c = column + (way == 2) - (way == 3)
        if (at(r, c) && !((word, r, c) in mark) && (a < at(r, c)) != (word == "minimum")) return 0
    }
    return 1
}

function places_fit(word, n, i, j, count,   a, b) {
    a = d[i]; b = d[j]
    if (word == "cage" || word == "extraregion") return a != b
    if (word == "renban") return a != b && abs(a - b) < count
    if (word == "nabner") return abs(a - b) > 1
    if (word == "thermo") return a < b
    if (word == "slowthermo") return a <= b
    if (word == "whispers") return j > i + 1 || abs(a - b) >= (n ? n : side / 2)
    if (word == "palindrome") return i + j != count + 1 || a == b
    if (word == "clone") return j - i != count / 2 || a == b
    if (word == "entropic") return j > i + 2 || third(a) != third(b)
    if (word == "modular") return j > i + 2 || (a - b) % 3 != 0
    if (word == "between") return i > 1 || j == count || (b - a) * (d[count] - b) > 0
    if (word == "zipper")
        return i + j != count + 1 || a + b == (count % 2 ? d[(count + 1) / 2] : d[1] + d[count])
    return 1
}

# In a loop, the last part and the first are one, and share a cell.
function parts_fit(k, count,   i, parts, part) {
    for (i = 1; i <= count; i++) {
        parts += i == 1 || box(R[k, i], C[k, i]) != box(R[k, i - 1], C[k, i - 1])
        part[parts] += d[i]
    }
    if (parts > 1 && R[k, 1] == R[k, count] && C[k, 1] == C[k, count]) part[1] += part[parts--] - d[1]
    for (i = 2; i <= parts; i++) if (part[i] != part[1]) return 0
    return 1
}

function rule_fits(k,   word, n, count, i, j, spare) {
    word = words[k]; n = N[k, 1] + 0; count = cells[k]
    if (!count) return grid_fits(word)
    if (word ~ /^(littlekiller|sandwich|xsum|skyscraper)$/) return outside_fits(word, n, look(k))
    for (i = 1; i <= count; i++) spare[d[i] = digit[R[k, i], C[k, i]]]++
    for (i = 1; i <= count; i++) {
        if (word ~ /^(odd|even|m..imum|.*indexer)$/ && !cell_fits(word, R[k, i], C[k, i])) return 0
        for (j = i + 1; j <= count; j++) if (!places_fit(word, n, i, j, count)) return 0
    }
    if (word == "regionsum") return parts_fit(k, count)
    for (i = 1; word == "quadruple" && i <= numbers[k]; i++) if (--spare[N[k, i]] < 0) return 0
    if (word == "cage") return !n || sum(1, count) == n
    if (word == "arrow") return d[1] == sum(2, count)
    if (word == "pill") return (d[1] d[2]) + 0 == sum(3, count)
    if (word == "doublearrow") return d[1] + d[count] == sum(2, count - 1)
    if (word == "difference") return abs(d[1] - d[2]) == (n ? n : 1)
    if (word == "ratio") return d[1] == d[2] * (n ? n : 2) || d[2] == d[1] * (n ? n : 2)
    if (word == "x" || word == "v") return sum(1, 2) == (word == "x" ? 10 : 5)
    return 1
}

NR == FNR { grids[++grid_count] = $0; side = int(sqrt(length($0)) + 0.5); next }

/^[a-z]/ {
    words[++rules] = $1; cells[rules] = numbers[rules] = N[rules, 1] = 0
    for (field = 2; field <= NF; field++)
        if (split($field, place, /[rc]/) == 3) {
            R[rules, ++cells[rules]] = place[2] + 0; C[rules, cells[rules]] = place[3] + 0
            mark[$1, place[2], place[3]]
        } else N[rules, ++numbers[rules]] = $field + 0
    if (cells[rules] == 2) {
        mark[$1, R[rules, 1], C[rules, 1], R[rules, 2], C[rules, 2]]
        mark[$1, R[rules, 2], C[rules, 2], R[rules, 1], C[rules, 1]]
    }
    if ($1 == "ratio") ratios = ratios " " (N[rules, 1] ? N[rules, 1] : 2)
    next
}

NF {
    found = 0
    for (g = 1; g <= grid_count; g++) {
        if (grids[g] !~ $0) continue
        if (rules)
            for (cell = 0; cell < side * side; cell++)
                digit[int(cell / side) + 1, cell % side + 1] = substr(grids[g], cell + 1, 1) + 0
        for (rule = 1; rule <= rules && rule_fits(rule); rule++) continue
        found += rule > rules
    }
    print found
    rules = 0
    ratios = ""
    split("", mark)
}
