"""Plain brute force for fifteen genres, which shares nothing with gridrun's solver.

A genre makes a random small puzzle as lines of tokens, and turns such lines into a Puzzle: the
tokens that each cell may get, and rules. A rule sees its cells' tokens, with None for those that
are still open, each time one of them is set. It must be exact once none is open.
"""
import itertools

STEPS = {"n": (-1, 0), "e": (0, 1), "s": (1, 0), "w": (0, -1)}
BACK = dict(zip("nesw", "swne"))
PIECES = ["ns", "ew", "ne", "nw", "se", "sw"]


class Puzzle:
    def __init__(self, text):
        header, *self.body = [line.split() for line in text.strip().split("\n")]
        self.rows, self.columns, *self.more = map(int, header)
        self.cells = list(itertools.product(range(self.rows), range(self.columns)))
        self.lines = [self.ray((row, -1), "e") for row in range(self.rows)]
        self.lines += [self.ray((-1, column), "s") for column in range(self.columns)]
        self.options, self.rules = {}, []
        self.show = lambda grid: grid

    def grid(self, first=0):
        return {(row, column): self.body[first + row][column] for row, column in self.cells}

    def has(self, cell):
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.columns

    def ray(self, cell, way):
        cell = step(cell, way)
        return [cell] + self.ray(cell, way) if self.has(cell) else []

    def beside(self, cell):
        return [step(cell, way) for way in "nesw" if self.has(step(cell, way))]

    def blocks(self):
        return [[(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)]
                for r, c in self.cells if self.has((r + 1, c + 1))]

    def allow(self, tokens):
        self.options = {cell: list(tokens) for cell in self.cells}

    def rule(self, cells, holds, *clues):
        """A rule that comes from these clues, or else from the genre."""
        self.rules.append((list(cells), holds, set(clues)))

    def count(self, cells, token, least, most, *clues):
        self.rule(cells, lambda got: got.count(token) <= most and
                  got.count(token) + got.count(None) >= least, *clues)

    def whole(self, holds, *clues):
        """A rule that sees the grid, as far as it is set."""
        self.rule(self.cells, lambda got: holds(dict(zip(self.cells, got))), *clues)

    def apart(self, token):
        for cell in self.cells:
            for other in self.beside(cell):
                if cell < other:
                    self.count([cell, other], token, 0, 1)

    def joined(self, token):
        self.whole(lambda grid: sum(any(grid[cell] == token for cell in part)
                                    for part in parts(where(grid, token, None))) <= 1)

    def solutions(self, clues=None, options=None):
        """Yields each answer as text. With `clues`, the rules of any other clue are left out."""
        rules = [(cells, holds) for cells, holds, own in self.rules if clues is None or own <= clues]
        watching = {cell: [rule for rule in rules if cell in rule[0]] for cell in self.cells}
        grid = dict.fromkeys(self.cells)

        def fill(index):
            if index == len(self.cells):
                shown = self.show(grid)
                yield "".join(" ".join(shown[cell] for cell in line) + "\n"
                              for line in self.lines[:self.rows])
                return
            cell = self.cells[index]
            for grid[cell] in (options or self.options)[cell]:
                if all(holds([grid[at] for at in cells]) for cells, holds in watching[cell]):
                    yield from fill(index + 1)
            grid[cell] = None

        if all(holds([]) for cells, holds in rules if not cells):
            yield from fill(0)


def step(cell, way):
    return cell[0] + STEPS[way][0], cell[1] + STEPS[way][1]


def where(grid, *tokens):
    return {cell for cell, token in grid.items() if token in tokens}


def parts(cells, ways=lambda cell: "nesw"):
    left, found = set(cells), []
    while left:
        part = [left.pop()]
        for cell in part:
            near = {step(cell, way) for way in ways(cell)} & left
            left -= near
            part += near
        found.append(set(part))
    return found


def rooms(grid):
    return [sorted(where(grid, label)) for label in sorted(set(grid.values()))]


def numbers(grid):
    return {cell: int(token) for cell, token in grid.items() if token.isdigit()}


def differ(got):
    return len(set(got) - {None}) == len(got) - got.count(None)


def when_full(holds):
    return lambda got: None in got or holds(got)


def random_rows(random, rows, columns, tokens):
    return [[random.choice(tokens) for _ in range(columns)] for _ in range(rows)]


def random_rooms(random, rows, columns, count):
    cells = list(itertools.product(range(rows), range(columns)))
    room = {cell: label for label, cell in enumerate(random.sample(cells, count), 1)}
    while len(room) < len(cells):
        cell = random.choice(sorted(room))
        other = step(cell, random.choice("nesw"))
        if other in cells:
            room.setdefault(other, room[cell])
    return [[room[row, column] for column in range(columns)] for row in range(rows)]


def runs(tokens):
    return [len(list(run)) for token, run in itertools.groupby(tokens) if token == "x"] or [0]


def one_loop(puzzle):
    """The pieces in the cells fit together as a single loop."""
    for cell in puzzle.cells:
        puzzle.options[cell] = [token for token in puzzle.options[cell] if token not in PIECES or
                                all(puzzle.has(step(cell, way)) for way in token)]
        for way in "es":
            if puzzle.has(step(cell, way)):
                puzzle.rule([cell, step(cell, way)], when_full(
                    lambda got, way=way: (way in got[0]) == (BACK[way] in got[1])))
    puzzle.whole(lambda grid: None in grid.values() or len(parts(where(grid, *PIECES), grid.get)) == 1)


# ---- Each genre: its rules, and a random puzzle that is given its size ----


def akari(puzzle):
    grid = puzzle.grid()
    puzzle.options = {cell: "-o" if grid[cell] == "-" else "x" for cell in grid}
    for cell in where(grid, "-"):
        seen = [other for way in "nesw"
                for other in itertools.takewhile(lambda at: grid[at] == "-", puzzle.ray(cell, way))]
        puzzle.count([cell] + seen, "o", 1, 99)
        for other in seen:
            puzzle.count([cell, other], "o", 0, 1)
    for cell, number in numbers(grid).items():
        puzzle.count(puzzle.beside(cell), "o", number, number, cell)


def heyawake(puzzle):
    room, clues = puzzle.grid(puzzle.rows), numbers(puzzle.grid())
    puzzle.allow("-x")
    puzzle.apart("x")
    puzzle.joined("-")
    for line in puzzle.lines:
        for start, end in itertools.combinations(range(len(line) + 1), 2):
            if len(list(itertools.groupby(line[start:end], room.get))) == 3:
                puzzle.count(line[start:end], "x", 1, 99)
    for cell, number in clues.items():
        puzzle.count(where(room, room[cell]), "x", number, number, cell)


def random_heyawake(random, rows, columns):
    room = random_rooms(random, rows, columns, min(rows * columns, random.randint(1, 6)))
    clues = {label: random.choice("--0112") for label in range(1, 7)}
    return [[clues.pop(label, "-") for label in row] for row in room] + room


def hitori(puzzle):
    clues = numbers(puzzle.grid())
    puzzle.allow("-x")
    puzzle.apart("x")
    puzzle.joined("-")
    for line in puzzle.lines:
        for one, other in itertools.combinations(line, 2):
            if one in clues and clues[one] == clues.get(other):
                puzzle.count([one, other], "x", 1, 2, one, other)


def kakuro(puzzle):
    grid = puzzle.grid()
    puzzle.options = {cell: "123456789" if grid[cell] == "0" else "-" for cell in grid}
    for line in puzzle.lines:
        for is_open, run in itertools.groupby(line, lambda cell: grid[cell] == "0"):
            if is_open:
                puzzle.rule(run, differ)
    for cell, token in grid.items():
        for way, total in zip("se", token.split(",") if "," in token else []):
            run = itertools.takewhile(lambda at: grid[at] == "0", puzzle.ray(cell, way))
            if total:
                puzzle.rule(run, lambda got, total=int(total): got.count(None) <= total - sum(
                    int(digit) for digit in got if digit) <= 9 * got.count(None), cell)


def random_kakuro(random, rows, columns):
    rows, columns = min(rows, 3), min(columns, 4 if rows < 3 else 3)
    digits = random_rows(random, rows, columns, [1, 2, 3, 4, 8, 9])
    top = ["-"] + [f"{sum(row[column] for row in digits[1:]) or 1}," for column in range(1, columns)]
    body = [[f",{sum(row[1:]) or 1}"] + ["0"] * (columns - 1) for row in digits[1:]]
    grid = [top] + body
    grid[random.randrange(rows)][random.randrange(columns)] = random.choice(["-", "-", "0"])
    return grid


def masyu(puzzle):
    puzzle.allow(["-"] + PIECES)
    one_loop(puzzle)

    def passes(got, colour, ways):
        if None in got:
            return True
        straight = [dict(zip(ways, got[1:]))[way] in PIECES[:2] for way in got[0].strip("-")]
        if colour == "w":
            return got[0] in PIECES[:2] and not all(straight)
        return got[0] in PIECES[2:] and all(straight)

    for cell, colour in puzzle.grid().items():
        ways = [way for way in "nesw" if puzzle.has(step(cell, way))]
        if colour != "-":
            puzzle.rule([cell], lambda got, own=PIECES[:2] if colour == "w" else PIECES[2:]:
                        got[0] in own, cell)
            puzzle.rule([cell] + [step(cell, way) for way in ways],
                        lambda got, colour=colour, ways=ways: passes(got, colour, ways), cell)


def nonogram(puzzle):
    puzzle.allow("-x")
    lines = puzzle.lines[puzzle.rows:] + puzzle.lines[:puzzle.rows]
    for index, (line, clue) in enumerate(zip(lines, puzzle.body)):
        fits = [fill for fill in itertools.product("-x", repeat=len(line))
                if runs(fill) == list(map(int, clue))]
        starts = {fill[:end] for fill in fits for end in range(len(line) + 1)}
        puzzle.rule(line, lambda got, starts=starts: tuple(filter(None, got)) in starts,
                    (line[0], "top" if index < puzzle.columns else "left"))


def random_nonogram(random, rows, columns):
    picture = random_rows(random, rows, columns, "-x")
    clues = [runs(line) for line in list(zip(*picture)) + picture]
    if random.random() < 0.2:
        clues[-1] = [1]
    return clues


def nurikabe(puzzle):
    grid = puzzle.grid()
    seeds = set(grid) - where(grid, "-")
    puzzle.options = {cell: "-" if cell in seeds else "-x" for cell in grid}
    for block in puzzle.blocks():
        puzzle.count(block, "x", 0, 3)
    puzzle.whole(lambda got: all(len(part & seeds) <= 1 for part in parts(where(got, "-"))) and all(
        part & seeds for part in parts(where(got, "-", None)) if part & where(got, "-")))
    for cell, size in numbers(grid).items():
        def has_size(got, cell=cell, size=size):
            least, most = (max(len(part) for part in parts(where(got, *tokens) | {cell}) if cell in part)
                           for tokens in (["-"], ["-", None]))
            return least <= size <= most
        puzzle.whole(has_size, cell)
    puzzle.joined("x")


def skyscrapers(puzzle):
    side = puzzle.rows
    puzzle.allow([str(height) for height in range(1, side + 1)])
    for line in puzzle.lines:
        puzzle.rule(line, differ)
    for cell, height in numbers(puzzle.grid(4)).items():
        puzzle.options[cell] = [str(height)]
    rows, columns = puzzle.lines[:side], puzzle.lines[side:]
    for clues, rim, lines, way in zip(puzzle.body, ["top", "bottom", "left", "right"],
                                      [columns, columns, rows, rows], [1, -1, 1, -1]):
        for clue, line in zip(clues, lines):
            if clue != "-":
                puzzle.rule(line[::way], when_full(lambda got, clue=int(clue): len(set(
                    itertools.accumulate(map(int, got), max))) == clue), (line[::way][0], rim))


def random_skyscrapers(random, side, _):
    heights = [str(height) for height in range(1, side + 1)]
    return (random_rows(random, 4, side, ["-"] * 3 * side + heights) +
            random_rows(random, side, side, ["-"] * 8 * side + heights))


def slitherlink(puzzle):
    """The cells inside are joined, and so are those outside, by way of a frame around the board."""
    puzzle.allow("-x")
    frame = set(itertools.product(range(-1, puzzle.rows + 1), range(-1, puzzle.columns + 1)))
    for cell, number in numbers(puzzle.grid()).items():
        puzzle.rule([cell] + puzzle.beside(cell), when_full(lambda got, number=number: number == sum(
            token != got[0] for token in (got[1:] + ["-"] * 4)[:4])), cell)
    for block in puzzle.blocks():
        puzzle.rule(block, lambda got: got not in (list("x--x"), list("-xx-")))
    puzzle.whole(lambda got: None in got.values() or
                 len(parts(where(got, "x"))) == len(parts(frame - where(got, "x"))) == 1)


def starbattle(puzzle):
    stars = puzzle.more[0]
    puzzle.allow("-x")
    puzzle.apart("x")
    for block in puzzle.blocks():
        puzzle.count(block, "x", 0, 1)
    for line in puzzle.lines:
        puzzle.count(line, "x", stars, stars)
    for room in rooms(puzzle.grid()):
        puzzle.count(room, "x", stars, stars, room[0])


def yajilin(puzzle):
    grid = puzzle.grid()
    puzzle.options = {cell: ["x"] + PIECES if grid[cell] == "-" else "-" for cell in grid}
    one_loop(puzzle)
    puzzle.apart("x")
    for cell, token in grid.items():
        if token[0].isdigit():
            puzzle.count(puzzle.ray(cell, token[1]), "x", int(token[0]), int(token[0]), cell)


def shikaku(puzzle):
    """A cell's token is its rectangle until the answer is shown."""
    clues = numbers(puzzle.grid())
    boxes = [tuple(itertools.product(range(top, bottom + 1), range(left, right + 1)))
             for (top, left), (bottom, right) in itertools.product(puzzle.cells, repeat=2)]
    boxes = [box for box in boxes if [clues[cell] for cell in box if cell in clues] == [len(box)]]
    puzzle.options = {cell: [box for box in boxes if cell in box] for cell in puzzle.cells}
    puzzle.whole(lambda got: all(got[cell] in (box, None) for box in got.values() for cell in box or []))
    puzzle.show = lambda got: {cell: str(sorted(set(got.values())).index(box) + 1)
                               for cell, box in got.items()}


def random_shikaku(random, rows, columns):
    grid = [["-"] * columns for _ in range(rows)]

    def cut(top, left, height, width):
        if height * width <= random.choice([2, 4, 6]):
            grid[top + random.randrange(height)][left + random.randrange(width)] = height * width
        elif height > width:
            upper = random.randrange(1, height)
            cut(top, left, upper, width)
            cut(top + upper, left, height - upper, width)
        else:
            first = random.randrange(1, width)
            cut(top, left, height, first)
            cut(top, left + first, height, width - first)

    cut(0, 0, rows, columns)
    return grid


def fillomino(puzzle):
    puzzle.allow("123456789")
    for cell, number in numbers(puzzle.grid()).items():
        puzzle.options[cell] = str(number)
    puzzle.whole(lambda got: all(
        len(part) <= int(size) and (len(part) == int(size) or any(
            got[near] is None for cell in part for near in puzzle.beside(cell)))
        for size in set(got.values()) - {None} for part in parts(where(got, size))))


def tents(puzzle):
    trees = sorted(where(puzzle.grid(2), "x"))
    puzzle.options = {cell: "x" if cell in trees else "-o" for cell in puzzle.cells}
    puzzle.apart("o")
    for block in puzzle.blocks():
        puzzle.count(block, "o", 0, 1)
    puzzle.count(puzzle.cells, "o", len(trees), len(trees))
    puzzle.whole(lambda got: None in got.values() or any(
        all(tent in puzzle.beside(tree) for tree, tent in zip(trees, order))
        for order in itertools.permutations(where(got, "o"))))
    for clues, rim, lines in zip(puzzle.body, ["top", "left"],
                                 [puzzle.lines[puzzle.rows:], puzzle.lines[:puzzle.rows]]):
        for clue, line in zip(clues, lines):
            if clue != "-":
                puzzle.count(line, "o", int(clue), int(clue), (line[0], rim))


def lits(puzzle):
    all_rooms = rooms(puzzle.grid())
    puzzle.allow("-x")
    for block in puzzle.blocks():
        puzzle.count(block, "x", 0, 3)
    for room in all_rooms:
        puzzle.count(room, "x", 4, 4)
        puzzle.rule(room, when_full(lambda got, room=room: len(parts(where(dict(zip(room, got)), "x"))) == 1))

    def shape(piece):
        turns = [[(a * (r, c)[swap], b * (c, r)[swap]) for r, c in piece]
                 for a, b, swap in itertools.product([1, -1], [1, -1], [0, 1])]
        return min(sorted((r - min(turn)[0], c - min(turn)[1]) for r, c in turn) for turn in turns)

    def no_twins(got):
        pieces = [where(got, "x") & set(room) for room in all_rooms]
        return len(parts(where(got, "x"))) == 1 and not any(
            shape(one) == shape(other) and len(parts(one | other)) == 1
            for one, other in itertools.combinations(pieces, 2))

    puzzle.whole(lambda got: None in got.values() or no_twins(got))


def random_lits(random, rows, columns):
    """Rooms of under four cells, which are common, leave no solution."""
    boards = [random_rooms(random, rows, columns, max(1, rows * columns // 5)) for _ in range(3)]
    return max(boards, key=lambda board: min(map(sum(board, []).count, sum(board, []))))


def of(tokens):
    return lambda random, rows, columns: random_rows(random, rows, columns, tokens)


# The rules, a maker of random puzzles, and the largest size that brute force takes quickly.
GENRES = {
    "akari": (akari, of("-" * 18 + "xx0112"), 4, 5),
    "heyawake": (heyawake, random_heyawake, 4, 4),
    "hitori": (hitori, lambda random, rows, columns: of(
        "1234"[:max(rows, columns)] * 4 + "?")(random, rows, columns), 4, 4),
    "kakuro": (kakuro, random_kakuro, 3, 4),
    "masyu": (masyu, of("-" * 20 + "wwb"), 4, 5),
    "nonogram": (nonogram, random_nonogram, 4, 5),
    "nurikabe": (nurikabe, lambda random, rows, columns: of(
        "-" * 20 + "?" + "1234"[:rows * columns])(random, rows, columns), 4, 4),
    "skyscrapers": (skyscrapers, random_skyscrapers, 4, 4),
    "slitherlink": (slitherlink, of("-" * 12 + "0112233?"), 3, 4),
    "starbattle": (starbattle, lambda random, side, _: random_rooms(random, side, side, side), 5, 5),
    "yajilin": (yajilin, of(["-"] * 45 + ["0n", "1e", "0s", "1w", "1s", "?"]), 4, 4),
    "shikaku": (shikaku, random_shikaku, 4, 5),
    "fillomino": (fillomino, of("----12334"), 2, 4),
    "tents": (tents, lambda random, rows, columns: of("-----01")(random, 1, columns) + of("-----01")(
        random, 1, rows) + of("-----x")(random, rows, columns), 4, 4),
    "lits": (lits, random_lits, 4, 4),
}


def read(genre, text):
    puzzle = Puzzle(text)
    GENRES[genre][0](puzzle)
    return puzzle


def random_text(genre, random, is_tiny):
    """Tiny boards, down to a single cell, are where the rims meet."""
    _, make, rows, columns = GENRES[genre]
    if is_tiny:
        rows, columns = random.randint(1, 3), random.randint(1, 3)
    elif random.random() < 0.5:
        rows, columns = columns, rows
    if genre in ("skyscrapers", "starbattle"):
        columns = rows
    body = make(random, rows, columns)
    header = [len(body), len(body[0])] if genre == "kakuro" else [rows, columns]
    lines = [header + [1] * (genre == "starbattle")] + body
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)
