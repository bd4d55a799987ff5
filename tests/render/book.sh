#!/usr/bin/env bash
# --book and its options, read back with Poppler's tools.
# shellcheck source=SCRIPTDIR/common.sh
. "$(dirname "$0")/common.sh"
build_sketch

while read -r cause options; do
    # shellcheck disable=SC2086 # several words
    run sketch $options <<<'board 1 1 0'
    expect_status "$options is refused" 2
    expect_stderr_has "$options: the cause is named" "$cause"
done <<END
FILE.pdf --book
FILE.pdf --title Puzzles --format svg
FILE.pdf --paper a5
letter --paper b5 --format pdf
--generate --first-number 5 --format pdf
characters --format pdf --title $(printf 'x%.0s' {1..121})
END
run mock --book --format pdf <<<one
expect_stderr_has 'a plugin without the extension makes no books' "'mock' makes no books"

built_with CAIRO || tap_done
if ! have pdftotext || ! have pdfinfo || ! have pdftoppm; then
    skip 'the pages of a book' 'poppler-utils is missing'
    tap_done
fi

# puzzle GENRE LEVEL SOLUTIONS SOLUTION [SIDE]: a line for the sketch plugin.
puzzle() {
    local side=${5:-4}
    printf '%s' "entry $1 Rules_of_$1. $2 $3 $4; board $side $side 5; cell 0 0 0xff8080 0 0 ?"
    (($3)) && printf '; board %s %s 7; cell 0 0 0 0 0 %s' "$side" "$side" "$4"
    echo
}

# pages FILE: the words of each page, with a bar after each page.
pages() { pdftotext -raw "$1" - | tr '\n\f' ' |' | sed 's/ *|/|/g'; }

{ puzzle alpha easy 1 p; puzzle alpha hard 1 q; puzzle beta - 1 p; puzzle alpha easy 1 r; } >four.in
run sketch --book --title 'Two Genres' --first-number 41 four.in --output four.pdf
expect_stderr 'a good book gets no warning' ''
expect_equal 'it has a title page, rules once, levels, page numbers, and solutions at the back' \
    "$(pages four.pdf)" "Two Genres|\
Alpha Rules of alpha. Puzzle 41 Alpha · easy ? Two Genres 2|Puzzle 42 Alpha · hard ? Two Genres 3|\
Beta Rules of beta. Puzzle 43 Beta ? Two Genres 4|Puzzle 44 Alpha · easy ? Two Genres 5|\
Solutions Solution 41 Alpha p Solution 42 Alpha q Solution 43 Beta p Solution 44 Alpha r Two Genres 6|"
check 'its title is among its properties' grep -q '^Title: *Two Genres' <(pdfinfo four.pdf)
pdftoppm -r 40 four.pdf page
holds 'it is black and white' '
import glob; files = glob.glob("page-*.ppm"); same(len(files), 6)
for path in files:
    pixels = open(path, "rb").read().split(b"\n", 3)[3]
    assert pixels[0::3] == pixels[1::3] == pixels[2::3] and min(pixels) < 100'

{ puzzle alpha easy 1 p; puzzle alpha easy 2 q; puzzle alpha easy 0 -; puzzle alpha easy 1 p; } >poor.in
run sketch --book poor.in --output poor.pdf
expect_status 'poor puzzles are no error' 0
expect_equal 'but each gets a warning at its line' "$(grep warning "$stderr" | sed -E 's/(:[0-9]+)[:0-9]*:/\1:/')" \
    'poor.in:2: warning: puzzle 2 of the book is not unique: it has more than one solution
poor.in:3: warning: puzzle 3 of the book has no solution
poor.in:4: warning: puzzle 4 of the book has the same solution as puzzle 1'

if built_with CADICAL; then
    generate() { "$GRIDRUN" --plugin "$1" --generate 1 --seed 1 "${@:2}"; }
    for genre in akari starbattle akari; do generate $genre --layout link; done >links.in
    generate sudoku >sudoku.in
    run "$GRIDRUN" --book links.in sudoku.in --output mixed.pdf
    expect_stderr_has 'a repeated puzzle is found among other genres' \
        'puzzle 3 of the book has the same solution as puzzle 1'
    expect_equal 'genres mix within a file and across files' \
        "$(pages mixed.pdf | grep -Eo 'Puzzle [0-9] [A-Za-z ]+ ·|Stars: [0-9]' | tr -d '\n' | sed 's/: [0-9]//')" \
        'Puzzle 1 Akari ·Puzzle 2 Star Battle ·StarsPuzzle 3 Akari ·Puzzle 4 Sudoku ·'
    run "$GRIDRUN" --book sudoku.in "$plugins/minesweeper/sample.in" --output mixed.pdf
    expect_stderr_has 'a file of something else is refused' "'minesweeper' makes no books"
else
    skip 'genres mix in a book' 'there is no SAT solver'
fi

count=0
for side in 4 9 40 6 25 4 4 4 4 4 4 4 12; do puzzle alpha medium 1 "$((++count + 70))" $side; done >sizes.in
while read -r paper width height; do
    sketch --book --paper "$paper" --per-page 4 --solutions-per-page 9 sizes.in --output fixed.pdf
    sketch --book --paper "$paper" sizes.in --output free.pdf
    pdftotext -bbox fixed.pdf fixed.xml && pdftotext -bbox free.pdf free.xml
    holds "$paper: all pages have its size, and words lie within the margins and apart" "
fixed, free = (xml.etree.ElementTree.parse(path).findall('.//{*}page') for path in ('fixed.xml', 'free.xml'))
same(len(fixed), 4 + 2)
for page in fixed + free:
    same([round(float(page.get(side))) for side in ('width', 'height')], [$width, $height])
    boxes = [[float(word.get(edge)) for edge in ('xMin', 'yMin', 'xMax', 'yMax')] for word in page]
    assert all(47 < box[0] and box[2] < $width - 47 and 47 < box[1] and box[3] < $height - 18 for box in boxes)
    assert not any(a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]
                   for i, a in enumerate(boxes) for b in boxes[:i])
heights = {word.text: float(word.get('yMax')) - float(word.get('yMin')) for page in free for word in page}
assert min(heights[str(n)] for n in range(71, 84)) > 4.5  # a large solution takes more room"
done <<'END'
a4 595 842
a5 420 595
letter 612 792
6x9 432 648
END

tap_done
