#!/usr/bin/env bash
# Shapes, split cells, candidates and paragraphs: in a terminal, and in the pixels of a picture.
# shellcheck source=SCRIPTDIR/common.sh
. "$(dirname "$0")/common.sh"
build_sketch

# The numbers are those of ext/draw.h. A board with the flags 5 has lines and a thick frame.
line='shape 0 0' text='shape 3 0 0 0 0' circle='shape 4 0' highlight='shape 8'

run sketch --format pretty <<<"board 2 2 40; cell 0 0 0 0 0 3; $line 0 0 0 - 0 0 0 2 1 2 1 1 2 1 2 0 0 0;\
shape 7 0 0 0 0 - 1.5 2"
expect_stdout 'a loop on the edges runs between the dots' '┏━━━━━━━┓
┃ 3     ┃
┃   ┏━━━┛
┃   ┃   ×
┗━━━┛   ·'

run sketch --format pretty <<<"board 2 3 20; $line 0 0 0 - .5 .5 .5 2.5 1.5 2.5 1.5 .5 .5 .5;\
$circle 0 1 0 - .5 .5; $circle 0 0xffffff 0 - 1.5 1.5"
expect_stdout 'a loop through the centres does not hide its pearls' '┌───────────┐
│ ●━━━━━━━┓ │
│ ┃       ┃ │
│ ┗━━━○━━━┛ │
└───────────┘'

run sketch --format pretty <<<'board 1 3 5; cell 0 0 1 0 0 -; cell 0 1 1 8 0 - 17 4; cell 0 2 0 0 0 9'
expect_stdout 'a split cell shows the sum down and the sum across' '┏━━━━━┯━━━━━┯━━━━━┓
┃█████│ 4\17│  9  ┃
┗━━━━━┷━━━━━┷━━━━━┛'

run sketch --format pretty <<<"board 1 2 5; cell 0 0 1 0 0 2; $text 7 -1.5 .5 1.5 1.5; $text 4 -.5 .5 .5 -.5;\
$highlight 0 0 0 0 - .5 -.5; $highlight 1 0 0 0 - .5 1.5"
expect_stdout 'clues stand outside, and a step differs from its reason' '     7
     4
   ┌──────┐
<4>│█2█[·]│
   └──────┘
        7'

run sketch --format pretty <<<'board 1 2 1 1234; cell 0 0 0 0 0 - - - 1 2 8; cell 0 1 0 0 0 3'
expect_stdout 'candidates keep their places, and differ from a digit' '┏━━━━━┯━━━━━┓
┃ 1*2 │     ┃
┃  -4 │ =3= ┃
┗━━━━━┷━━━━━┛'

run sketch --format pretty <<<"board 1 30 5; $text 1 .5 -.5 -.5 29.5; $line 0 0 0 - .5 .5 .5 29.5"
cp "$stdout" whole
COLUMNS=30 run sketch --format pretty <<<"board 1 30 5; $text 1 .5 -.5 -.5 29.5; $line 0 0 0 - .5 .5 .5 29.5"
holds 'panels fit, and lose no clue' '
rows = [row for row in screen(out) if "columns" not in row]
assert max(map(len, rows)) <= 30 < max(map(len, screen("whole"))); same("".join(rows).count("1"), 2)'

words=$(seq -s _ 3000 3400)
COLUMNS=33 run sketch --format pretty <<<"board 0 0 0; say $words; say $(printf 'x%.0s' {1..40})"
holds 'paragraphs wrap at spaces, or else anywhere' '
*numbers, long, rest = screen(out); same({len(row) for row in numbers[:-1]}, {29})
same(" ".join(numbers).split(), list(map(str, range(3000, 3401)))); same((long, rest), ("x" * 33, "x" * 7))'

for point in '0 1100' 'nan 0' '-inf 0'; do
    run sketch --format pretty <<<"board 2 2 0; $circle 0 0 0 - $point"
    expect_status "a shape at $point fails the run" 3
    expect_stderr_has 'and is named' 'far outside its board'
done
sketch --format pretty <<<'board 1 1 0' >bare
run sketch --format pretty <<<'board 1 1 0; shape 99 0 0 0 0 x .5 .5'
expect_stdout_file 'a kind of shape from a later version is left out' bare

built_with CAIRO || tap_done

# A cell is 80 pixels wide. The red one is the board's first, and so gives the origin.
sketch --output shapes.png <<<"board 3 4 8; cell 0 0 0xff0000 0 0 -; cell 2 0 1 0 0 -;\
$line 0x00ff00 0 .1 - 1 1 1 3; $circle 0x0000ff 0x0000ff .5 - -1.5 3.5; shape 6 0 0xff00ff 0 0 - 2.5 2.5;\
$line 0xffff00 0 0 - 1.5 3.5 2.5 3.5; $circle 0x00ffff 0x00ffff .5 - 2.5 3.5; shape 5 2 0x808080 0x808080 .5 - 1.5 3.5"
holds 'shapes lie at their points, also outside the board' '
rows = png("shapes.png"); left, top, *_ = extent(rows, 0xff0000)
def lies(colour, expected, slack=0.04):
    found = [(edge - origin) / 80 for edge, origin in zip(extent(rows, colour), (left, top) * 2)]
    assert all(abs(a - b) <= slack for a, b in zip(found, expected)), (hex(colour), found)
lies(0x00ff00, [0.95, 0.95, 3.05, 1.05]); lies(0x0000ff, [3.25, -1.75, 3.75, -1.25])
lies(0xff00ff, [2.15, 2.15, 2.85, 2.85], 0.06)
lies(0x000000, [0, 2, 1, 3])  # true black
lies(0xffff00, [3.45, 1.45, 3.55, 2.23])  # over the square that lies under, and below the later circle'

run sketch --format svg <<<'board 1 1 0; say é_→_★'
expect_stderr 'text that a font has gets no warning' ''
run sketch --format svg <<<"board 1 1 0; say a$(printf '\xf0\x9b\x89\xb0')b"
if fc-list ':charset=1b270' 2>/dev/null | grep -q .; then
    skip 'text that no font has is warned of' 'a font has even Nüshu'
else
    expect_stderr_has 'text that no font has is warned of' "no installed font has the characters '𛉰'"
fi

if have pdftotext; then
    sketch --output steps.pdf --paper a5 <<<"board 9 9 5$(printf '; say Step_%s_is_long_enough_to_be_wrapped_on_this_small_page,_as_steps_often_are.' {1..150})"
    pdftotext -bbox steps.pdf steps.xml
    holds 'a long list of steps runs on over pages, at its size and within the margins' '
pages = xml.etree.ElementTree.parse("steps.xml").findall(".//{*}page"); assert len(pages) > 5
words = [word for page in pages for word in page[:-1]]
same([words[i + 1].text for i, word in enumerate(words) if word.text == "Step"], list(map(str, range(1, 151))))
assert all(47 < float(w.get("xMin")) and float(w.get("xMax")) < 373 and float(w.get("yMax")) < 549 for w in words)
assert all(float(w.get("yMax")) - float(w.get("yMin")) > 9 for w in words)'
else
    skip 'a long list of steps runs on over pages' 'poppler-utils is missing'
fi

tap_done
