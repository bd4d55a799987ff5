"""Holds gridrun to oracle.py on one genre, and prints a line for each check: `ok NAME`, or
`no NAME` and the first puzzle that failed it.

Usage: compare.py GRIDRUN random|generated GENRE [PUZZLES [SEED]]
"""
import itertools
import json
import random
import subprocess
import sys

import oracle

gridrun, source, genre = sys.argv[1:4]
total, seed = (list(map(int, sys.argv[4:])) + [1])[:2] if sys.argv[4:] else (40, 1)
chance = random.Random(seed)
MOST = 300  # solutions of a puzzle that is kept


def run(texts, *options):
    return subprocess.run([gridrun, "--plugin", genre, "--quiet", *options], input="\n".join(texts),
                          stdout=subprocess.PIPE, text=True, check=False).stdout


def records(texts, *options):
    found = [json.loads(line) for line in run(texts, "--format", "json", *options).splitlines()]
    assert len(found) == len(texts), options
    return found


def text_of(lines):
    return lines and "".join(line + "\n" for line in lines)


def check(name, cases, results, holds):
    """It fails with no case, too."""
    assert len(cases) == len(results), name
    failed = [(case, result) for case, result in zip(cases, results) if not holds(case, result)]
    print("ok" if cases and not failed else "no", name, repr((failed[0][0].text, failed[0][1]))
          if failed else "")


class Case:
    def __init__(self, text):
        self.text, self.puzzle = text, oracle.read(genre, text)
        self.solutions = list(itertools.islice(self.puzzle.solutions(), MOST + 1))

    def marks(self, text):
        return dict(zip(self.puzzle.cells, text.split()))

    def form(self, marks):
        return text_of([" ".join(marks.get(cell, "?") for cell in line)
                        for line in self.puzzle.lines[:self.puzzle.rows]])

    def can_have(self, clues, options):
        """Is there a solution of these clues alone, with some cells held to some tokens?"""
        options = {cell: [token for token in own if token in options.get(cell, own)]
                   for cell, own in self.puzzle.options.items()}
        return any(self.puzzle.solutions(clues, options))


def cell_of(place):
    return place["row"] - 1, place["column"] - 1


def clues_of(step):
    return {(cell_of(clue), clue["rim"]) if clue["kind"] == "outside" else cell_of(clue)
            for clue in step["clues"]}


def steps_are_true(case, steps, known=None):
    """Each step's clues force it, with the marks before it, and the steps leave nothing open."""
    answer, known = case.marks(case.solutions[0]), dict(known or {})
    for step in steps:
        marks = {cell_of(place): place["mark"] for place in step["cells"]}
        if step["kind"] != "forced" or any(answer[cell] != mark for cell, mark in marks.items()):
            return False
        held = {cell: [mark] for cell, mark in known.items()}
        for cell, mark in marks.items() if genre != "shikaku" else []:
            if case.can_have(clues_of(step), {**held, cell: set(case.puzzle.options[cell]) - {mark}}):
                return False
        known.update(marks)
    given = case.puzzle.grid({"skyscrapers": 4, "tents": 2}.get(genre, 0)) if genre != "nonogram" else {}
    return all(cell in known or given.get(cell, "-") != "-" or len(options) == 1
               for cell, options in case.puzzle.options.items())


def check_solving(cases):
    texts = [case.text for case in cases]
    check("--count", cases, run(texts, "--count").split(),
          lambda case, count: int(count) == len(case.solutions))
    check("--all", cases, records(texts, "--all"), lambda case, record: sorted(
        map(text_of, record["solutions"])) == sorted(case.solutions))
    check("a solution, and whether it is unique", cases, records(texts), lambda case, record:
          text_of(record["solution"]) in (case.solutions or [None]) and
          record["unique"] == (len(case.solutions) == 1 if case.solutions else None))
    if genre != "shikaku":  # whose tokens depend on each other
        check("--forced", cases, records(texts, "--forced"), lambda case, record:
              " ".join(record["forced"] or []).split() == [
                  tokens[0] if len(set(tokens)) == 1 else "?"
                  for tokens in zip(*map(str.split, case.solutions))])
    links = run(texts, "--layout", "link").split()
    check("an address keeps the number of solutions", cases, run(links, "--count").split(),
          lambda case, count: int(count) == len(case.solutions) or genre == "kakuro" and not case.solutions)


def check_hints(cases):
    def steps(chosen, *options):
        return [record["steps"] for record in records([case.text for case in chosen], *options)]

    unique = [case for case in cases if len(case.solutions) == 1][:8]
    check("each step is true, and its clues force it", unique, steps(unique, "--explain"), steps_are_true)

    others = [case for case in cases if len(case.solutions) != 1][:12]
    check("clues that clash, or cells that differ", others, steps(others, "--hint"),
          lambda case, found: found[0]["kind"] == "clash" and not case.can_have(clues_of(found[0]), {})
          if not case.solutions else found[0]["kind"] == "ambiguous" and (genre == "shikaku" or any(
              {cell for cell, mark in case.marks(one).items() if mark != case.marks(other)[cell]} ==
              set(map(cell_of, found[0]["cells"]))
              for one, other in itertools.combinations(case.solutions, 2))))
    if genre == "shikaku":
        return

    def from_marks(chosen, option):
        with open("from.txt", "w", encoding="ascii") as file:
            file.write("\n".join(case.form(case.start) for case in chosen))
        return steps(chosen, option, "--from", "from.txt")

    for case in unique:
        case.start = {cell: mark for cell, mark in case.marks(case.solutions[0]).items()
                      if chance.random() < 0.4}
    check("the steps go on from a player's marks", unique, from_marks(unique, "--explain"),
          lambda case, found: steps_are_true(case, found, case.start))

    spoilt = []
    for case in unique:
        slips = [(cell, token) for cell, mark in case.marks(case.solutions[0]).items()
                 for token in case.puzzle.options[cell] if token != mark]
        if slips:
            case.start = dict([chance.choice(slips)])
            spoilt.append(case)
    check("a wrong mark is pointed out", spoilt, from_marks(spoilt, "--hint"), lambda case, found:
          found[0]["kind"] == "wrong" and (genre in ("masyu", "yajilin") or list(
              map(cell_of, found[0]["cells"])) == list(case.start)))


def random_cases():
    """Most random puzzles have no solution, so gridrun's counts help to choose a fair mix."""
    texts = list(dict.fromkeys(oracle.random_text(genre, chance, index % 8 == 0)
                               for index in range(12 * total)))
    kinds = {0: [], 1: [], 2: []}
    for text, count in zip(texts, run(texts, "--count", "--limit", str(MOST)).split()):
        if count.isdigit():
            kinds[min(int(count), 2)].append(text)
    for texts in kinds.values():
        texts[total // 6:] = sorted(texts[total // 6:], key=len, reverse=True)
    return [Case(text) for texts in kinds.values() for text in reversed(texts[:total // 3])]


if source == "random":
    made = random_cases()
    check_solving(made)
    check_hints(made)
else:
    size = "5x5" if genre in ("skyscrapers", "kakuro", "nurikabe") else "6x6"
    listed = [json.loads(line) for line in run([], "--generate", str(total), "--board", size, "--seed",
                                               str(seed), "--format", "json").splitlines()]
    check(f"generated puzzles of {size} have just the solution that they come with",
          [Case(text_of(record["puzzle"])) for record in listed], listed, lambda case, record:
          len(listed) == total and case.solutions == [text_of(record["solution"])])
