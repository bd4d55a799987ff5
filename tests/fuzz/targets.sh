# The fuzz targets, and the inputs that each starts from: one for every format that it reads, and
# those in findings/, which once broke it. The caller sets abs_top_srcdir and abs_top_builddir.
# shellcheck shell=bash

# shellcheck disable=SC2034 # for the caller
fuzz_targets=(lines census echo sudoku minesweeper buildings geotiff
    akari heyawake kakuro nonogram skyscrapers starbattle)

# plugin_of TARGET
plugin_of() {
    case $1 in
    lines | census | echo) echo "${abs_top_builddir:?}/tests/fuzz/.libs/$1.so" ;;
    geotiff) plugin_of buildings ;;
    *) echo "$abs_top_builddir/plugins/.libs/$1.so" ;;
    esac
}

# seed TEXT...: a file for each TEXT, as for printf %b.
seed() {
    local text
    for text; do
        ((++seed_count))
        printf %b "$text" >"seed-$seed_count"
    done
}

seed_lines() {
    local encoding
    seed '\xef\xbb\xbfSample Input\r\n# note\r\n1 2 # three\r\n#17\rInput: 4\n\x1a' \
        '┌─┬─┐\n│１│…│\xc2\xa0\n\x85\x93a\x94\n=====\nCase 2: 1 2 3\n'
    for encoding in UTF-16 UTF-16BE UTF-32; do
        printf '1 é 😀\r\nGrid 01\n' | iconv -f UTF-8 -t $encoding >"$encoding.txt"
    done
}

seed_census() { seed '2 3\no.o\n..o\n10\n1\n1 1\no\n7\n' 'Case 1\n2;2;;\n"o";"."\n-+-\n|. o|\n+1,2.0\n'; }

seed_echo() {
    seed '{"grid": ["ab", "c\\u0064"]}\n{"a": [{"grid": [[1, null], ["x", true]]}], "solution": {"grid": "a"}}\n' \
        '[\n{"words": 1, "grid": "1 2\\n3 4", "grid": ["a # b"]}, /* c */\n{"plugin":"echo","case":1,"status":"a"},\n]\n' \
        '7 json {"grid": [[1.5e3]]}\n' 'ID: 7x5b2:a2c,7:a_1 https://a.org/samegame.html#7x7%231\n' \
        "SAVEFILE:1:a\nGAME    :9:Same Game\nPARAMS  :3:2x2\nDESC    :1:d\nNSTATES :1:3\nSTATEPOS:1:3\nRESTART :1:d\nMOVE    :4:L1,1\n"
}

seed_sudoku() {
    local line=92..8.65.6..2.43..3..5.9.72.7.953.......7.......6..5....142..3.....31..6.6.7..1..
    seed "$line\n${line//./0} 3.4\n" "quizzes,solutions\n${line//./0},$line\n" \
        "<opensudoku>\n<game data=\"${line//./0}\"/>\n</opensudoku>\n" \
        "<?xml?><!-- a --><opensudoku><game data='version: 1&#10;$(printf '7|-|1|%.0s' {1..81})'/></opensudoku>\n" \
        "$(fold -w 9 <<<$line | sed 's/\./-/g; 3a---------' | sed '7a---------')\n" \
        "$(fold -w 9 <<<$line | sed 's/.../|&/g; s/$/|/; s/\./ /g')\n" \
        "Grid 01\n$(fold -w 9 <<<$line | sed 's/.../&|/g; 3~3a-----------')\n" \
        "$(fold -w 9 <<<$line | sed 's/./&,/g; s/,$//; s/\.//g')\n" '12..3......4..1.\n' \
        '1 2 . .\n3 . . .\n. . . 4\n. . 1 .\n' "0123456789ABCDEF$(printf '.%.0s' {1..240})\n" \
        '2x2:1c3b2_2b3c1\n2x2x:d1b2h\n' '4j:f2_4_2_3f,gba_a_a_a_a\n' \
        '2x2k:p,a_a_____a__a_caa,6a9_5_4c3_8a5d\n' "$line $line\n" '1 2 -1 -1\n3 -1 -1 -1\n-1 -1 -1 4\n-1 -1 1 -1\n'
    local row='[{},{},{},{}]'
    seed 'antiknight\nthermo r1c1 r1c2\ncage 7 r2c1 r2c2\nsandwich 5 r0c2\npill 2 r3c1 r3c2 r4c1 r4c2\n1...............\n' \
        'littlekiller 6 r0c1 r1c2\nquadruple 1 2 r1c1 r1c2 r2c1 r2c2\nratio 3 r4c1 r4c2\nnegative-ratio\n12..3......4..1.\n' \
        '{"puzzle": "1...............", "regions": "aaab acbb ccdb cddd", "rules": ["renban r1c1 r2c2"]}\n' \
        "{\"grid\": [[{\"value\": 1, \"given\": true}, {\"region\": 0}, {\"givenPencilMarks\": [2]}, {}], $row, $row, $row],
        \"arrow\": [{\"cells\": [\"R2C1\"], \"lines\": [[\"R2C1\", \"R3C1\"]]}], \"line\": [{\"lines\": [[\"R1C1\"]]}]}\n" \
        'https://f-puzzles.com/?load=N4IgzglgXgpiBcAWANCALhNAbO8QHEAnAN4H2YACQRCILBeDcAA9kVAc0IgBMEBtL4AX2T9BA/gF1kvEADcAhlgCuuAMwsIUmADsEaQopH7h43iOlzFCAIyr1W+Dr3DDEoS9MLcAJmubtumPtFxdAALGEIAWwB7cJg0MO5QLAgNGDBuLhAAJQsAYQsmLNyPAuycpRLcxBBAvlE+IA===\n'
    local lists
    lists=$(sed 's/./& /g; s/\./12345678/g' <<<$line)
    seed "$lists\n" ".---.\n$(xargs -n 9 <<<"$lists" | sed 's/^9/u9/; 3a:--+--:')\n" \
        "$(printf '1.3.5.7.9%.0s' {1..81})\n" ":0003:2:+$line:113 413::212:\n" \
        "*---*\n$(fold -w 9 <<<$line)\n*---*\n\n*---*\n$(xargs -n 9 <<<"$lists")\n" \
        "ABCDEFGHIJKLMNOP$(printf '.%.0s' {1..240})\n" \
        "<opensudoku2><game cells_data='version: 4 $(printf '0|6|0|1|%.0s' {1..81})'/></opensudoku2>\n" \
        "[{\"id\": 1, \"puzzle\": \"$line\", \"a\": \"2:1c3b2_2b3c1\"}, [$(fold -w 9 <<<$line | sed 's/.*/"&",/')]]\n" \
        '{"grid": [[1,2,0,null],[3,"",".",0],[0,0,0,4],[0,0,1,-1]], "b": [1,2,0,0,3,0,0,0,0,0,0,4,0,0,1,0]}\n' \
        '{"plugin":"sudoku","case":1,"status":"a","variant":"classic","puzzle":"12..3......4..1.","candidates":[[1],[2]]}\n' \
        "SAVEFILE:1:a\nGAME    :4:Solo\nPARAMS  :1:2\nDESC    :11:1c3b2_2b3c1\nNSTATES :1:2\nSTATEPOS:1:2\nMOVE    :6:R1,0,2\n"
}

seed_minesweeper() {
    seed '3 4 3\n12??\n1F??\n????\n\n1 2 1\n1?\n' '3x2x1\n1HH\nHHH\n' '4x4:0,0,u0102\n' \
        '2,3\n*,,\n,,\n2 2\n-*\n--\n' '4x4:1,1,m9e25\n' '\x04\x03\x00\x02\x00\x00\x03\x02' \
        '{"board": ["1?", "??"], "mines": 1}\n["*. ", "..*"]\n[[true, false], [0, 1]]\n' \
        "SAVEFILE:1:a\nGAME    :5:Mines\nPARAMS  :3:4x4\nDESC    :9:0,0,u0102\nNSTATES :1:1\nSTATEPOS:1:1\n" \
        "2 70\n$(printf '*.%.0s' {1..35})\n$(printf '.%.0s' {1..70})\n"
}

seed_buildings() {
    seed '2;2\n1,5;0\n2;3,25\n' '2 2\n1.5 0\n2e1 3\n' "1 40\n$(seq -s ' ' 990 1029)\n" \
        'ncols 3\nnrows 2\nxllcorner 0\nyllcorner 1e3\ncellsize 2\nNODATA_value -9\n1 0 2,5\n-9 3 4\n' \
        'NROWS 1\nNCOLS 2\nxllcenter 5\nyllcenter 5\ndx 2\ndy 3\nnan 5\n'
}

# Empty without GDAL. Its tools add the layouts that gridrun does not write itself.
seed_geotiff() {
    printf 'ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 2\n1 0 2\n0 3 4\n' >grid.asc
    "$abs_top_builddir/gridrun" --plugin buildings --labels own.tif grid.asc &>/dev/null
    if command -v gdal_translate >/dev/null; then
        gdal_translate -q -ot Int16 -a_srs EPSG:2263 -a_scale 0.5 -a_nodata 3 grid.asc strips.tif
        gdal_translate -q -ot Float32 -a_srs EPSG:25830 -co COMPRESS=DEFLATE -co PREDICTOR=3 \
            -co BIGTIFF=YES -co TILED=YES -co BLOCKXSIZE=16 -co BLOCKYSIZE=16 grid.asc tiles.tif
    fi
    rm grid.asc
}

# Between them, these genres reach every form of the rules layer.
seed_akari() {
    seed '2 3\n- 1 x\n- x -\n\n1 1\n-\n' 'https://puzz.link/p?akari/4/4/gcm.ib\n' '3x2b20:a2bB0\n' \
        '{"grid": [[null, 1, "x"], ["-", "x", ""]], "text": "1 1\\n0"}\n'
}
seed_heyawake() { seed '2 2\n1 -\n- ?\n1 1\n7 7\n' 'pzv.jp/p.html?heyawake/4/3/921s21g1\n'; }
seed_kakuro() { seed '2 3\n- 1, 3,\n,4 0 0\n' 'https://puzz.link/p?kakuro/3/2/.o-3-43cb\n'; }
seed_nonogram() {
    seed '1 3\n1\n0\n1\n1 1\n' 'https://puzz.link/p?nonogram/4/3/3g111g2g12113g\n' \
        '3x2:2//1/1.1/1\n' 'title "a"\nwidth 3\nheight 2\nrows\n1,1\n\ncolumns\n1\n0\n1\n'
}
seed_skyscrapers() {
    seed '2 2\n2 -\n- 1\n- -\n- -\n- 1\n2 -\n' 'https://puzz.link/p?building/3/3/3o1gj2j\n' \
        '2:2///1////,a1_2a\n'
}
seed_starbattle() { seed '2 2 1\n1 2\n1 2\n' 'https://puzz.link/p?starbattle/4/4/1/b70998\n'; }

# write_seeds TARGET FOLDER
write_seeds() (
    seed_count=0
    mkdir -p "$2" && cd "$2" || exit 1
    "seed_$1"
    shopt -s nullglob
    for file in "${abs_top_srcdir:?}"/{plugins/"$1"/*.in,tests/fuzz/findings/"$1"-*}; do
        cat "$file" >"${file##*/}"
    done
)
