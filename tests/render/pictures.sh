#!/usr/bin/env bash
# SVG, PNG and PDF, read back by Python and by Poppler's tools.
# shellcheck source=SCRIPTDIR/common.sh
. "$(dirname "$0")/common.sh"

for format in png pdf; do
    run on_terminal 80 "$GRIDRUN" --plugin ./mock.so --format $format <<<one
    expect_status "$format is not sent to a terminal" 2
    holds 'which gets the remedy alone' "line, = screen(out); assert '--output FILE.$format' in line"
done
run mock --format svg --per-page 2 <<<one
expect_status '--per-page is for a PDF' 2

if ! built_with CAIRO; then
    run sample sudoku --output sample.png
    expect_status 'without Cairo a picture fails' 3
    expect_stderr_has 'the package is named' libcairo2-dev
    check 'and no file is left' test ! -e sample.png
    tap_done
fi

loads_cairo() { LD_DEBUG=files sample sudoku --format "$1" 2>&1 >/dev/null | grep -c 'init.*libcairo'; }
if [[ $(loads_cairo svg) == 1 ]]; then
    expect_equal 'Cairo is loaded only for a picture' "$(loads_cairo text)$(loads_cairo pretty)" 00
else
    skip 'Cairo is loaded only for a picture' 'this loader does not tell'
fi

for plugin in sudoku minesweeper buildings; do
    for format in svg png pdf; do
        sample $plugin --jobs 1 --output $plugin.$format
        run sample $plugin --jobs 3 --format $format
        expect_stdout_file "$plugin: $format is the same by suffix and by flag, on any threads" \
            $plugin.$format
    done
    holds "$plugin: the SVG is XML, and the PNG has twice its size" "
same(tuple(2 * int(side) for side in svg('$plugin.svg').get('viewBox').split()[2:]), png_size('$plugin.png'))"
done
if make_comma_locale; then
    mock --output one.svg <<<one
    run with_decimal_comma mock --format svg <<<one
    expect_stdout_file 'an SVG ignores a locale with a decimal comma' one.svg
else
    skip 'an SVG ignores a locale with a decimal comma' 'no such locale can be made'
fi

# The block with the most wall is the 3 × 2 on the right.
"$GRIDRUN" --plugin buildings --output plan.png <<<$'2 5\n1 0 1 1 1\n0 0 1 1 1'
holds 'the largest block is outlined where it lies' '
rows = png("plan.png"); left, top, *_ = extent(rows, 0x8c959f)
outline = extent(rows[:top + 170], 0xe0157a)
same([round((edge - origin) / 80) for edge, origin in zip(outline, (left, top) * 2)], [2, 0, 5, 2])'

mock --output giant.png <<<'pieces 3'
holds 'a trillion cells in pieces are scaled down, and keep their shape' '
rows = png("giant.png"); red, blue = extent(rows, 0xff0000), extent(rows, 0x0000ff)
same(red[3], blue[1]); same(red[::2], blue[::2])
assert abs((red[3] - red[1]) - (blue[3] - blue[1])) < 4
assert abs((blue[3] - red[1]) / (red[2] - red[0]) - 8) < 0.1 and len(rows) < 2400'

markup=$(hex '<script>&"]]>\e\xff\xef\xbf\xbe')
run mock --format svg <<<"text $markup"
holds 'text cannot become markup' 'assert not any("script" in node.tag for node in svg(out).iter())'

yes one | head -n 100 >full.in
run mock --output full.svg full.in
expect_stderr 'a sheet holds 100 boards' ''
run mock --output over.svg full.in full.in
expect_status 'more are no error' 0
expect_equal 'but get one warning' "$(grep -c 'warning: a sheet holds 100 boards' "$stderr")" 1
holds 'and only a footer is added' '
full, over = (list(map(int, svg(path).get("viewBox").split())) for path in ("full.svg", "over.svg"))
same(over[2], full[2]); assert 0 < over[3] - full[3] < 40'

run "$GRIDRUN" --plugin minesweeper --format png <<<'0 0'
holds 'no case gives a blank picture' 'same({pixel for row in png(out) for pixel in row}, {0xffffff})'
run sample sudoku --format pdf --output /dev/full
expect_status 'a full disk is an error' 4

if ! have pdftotext || ! have pdfinfo; then
    skip 'the pages of a PDF' 'poppler-utils is missing'
    tap_done
fi

# headings FILE: each page's numbered titles in order, with a bar after each page.
headings() {
    pdftotext -raw "$1" - | grep -Eo $'(Puzzle|Solution) [0-9]+|\f' | tr -d 'a-z \n' | tr '\f' '|'
}
expect_equal 'a PDF has a page for each case' "$(headings sudoku.pdf)" 'P1|P2|'
expect_equal 'its digits are the published answer' \
    "$(pdftotext -raw -l 1 sudoku.pdf - | sed -n 2,10p | tr -d ' ')" \
    "$(head -n 9 "$plugins/sudoku/sample.out")"
check 'it has no date' test -z "$(pdfinfo sudoku.pdf | grep Date)"

book() { "$GRIDRUN" --plugin sudoku --seed 1 --output book.pdf "$@" && headings book.pdf; }
expect_equal 'a book has its solutions at the back, six a page' "$(book --generate 7)" \
    'P1|P2|P3|P4|P5|P6|P7|S1S2S3S4S5S6|S7|'
expect_equal '--per-page holds for both parts' "$(book --generate 5 --per-page 4)" \
    'P1P2P3P4|P5|S1S2S3S4|S5|'
expect_equal 'a long appendix waits in a file' "$(book --generate 400 --per-page 100 | tr -d '|P')" \
    "$(seq -s '' 400)S$(seq -s S 400)"

for count in 1 2 7 100; do
    mock --output pages.pdf --per-page $count full.in
    pdftotext -bbox pages.pdf pages.xml
    holds "$count a page: all words lie within the margins, and apart" "
pages = xml.etree.ElementTree.parse('pages.xml').findall('.//{*}page')
same(len(pages), -(-100 // $count)); same(text('pages.xml').count('>one<'), 500)
boxes = [[float(word.get(edge)) for edge in ('xMin', 'yMin', 'xMax', 'yMax')] for word in pages[0]]
assert all(40 < box[0] and box[2] < 555 and 40 < box[1] and box[3] < 822 for box in boxes)
assert not any(a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]
               for i, a in enumerate(boxes) for b in boxes[:i])"
done

run mock --format pdf <<<$'one\nbad'
expect_equal 'before bad input, the pages make a whole file' \
    "$status $(pdfinfo "$stdout" | awk '/^Pages/ { print $2 }')" '1 1'

tap_done
