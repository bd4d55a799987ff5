#!/usr/bin/env bash
# JSON and CSV, read back by Python.
# shellcheck source=SCRIPTDIR/common.sh
. "$(dirname "$0")/common.sh"
build_mock bare -DBARE

run sample sudoku --format json
holds 'a record starts with the fields of the host' '
same([list(record.items())[:4] for record in records(out)],
     [[("plugin", "sudoku"), ("case", 1), ("line", 2), ("status", "solved")],
      [("plugin", "sudoku"), ("case", 2), ("line", 11), ("status", "unsolvable")]])'
holds 'it holds the published answer' "
same(records(out)[0]['solution'], ''.join(text('$plugins/sudoku/sample.out').split()[:9]))"
for plugin in sudoku minesweeper buildings; do
    sample $plugin --output $plugin.JSON
    sample $plugin --output $plugin.csv
    holds "$plugin: the suffix chooses JSON or CSV, and both have the same cases" "
same({(str(record['case']), record['status']) for record in records('$plugin.JSON')},
     {(row['case'], row['status']) for row in table('$plugin.csv')})"
done
run "$GRIDRUN" --format json "$plugins"/{buildings,sudoku}/sample.in
holds 'files of different puzzles are named too' "
same(column(records(out), 'file'), [f'$plugins/{name}/sample.in' for name in ('buildings', 'sudoku', 'sudoku')])"
run "$GRIDRUN" --list --format json
holds '--list is JSON too' 'same(column(records(out), "name")[:2], ["akari", "buildings"])'

every_type='[None, True, -2**63, 1/3, 1.5e20, None, {"left": "open"}]'
run mock --format json <<<types
holds 'JSON has every type, and closes what is left open' "same(records(out)[0]['a'], $every_type)"
cp "$stdout" types.json
run mock --format csv <<<types
holds 'CSV puts values under their names, and a list as JSON' "
row, = table(out); same(json.loads(row['a']), $every_type); same(row['b'], '1234.50')"
cp "$stdout" types.csv
for format in json csv; do
    if make_comma_locale; then
        run with_decimal_comma mock --format $format <<<types
        expect_stdout_file "$format ignores a locale with a decimal comma" types.$format
    else
        skip "$format ignores a locale with a decimal comma" 'no such locale can be made'
    fi
done

run mock --format csv <<<$'nothing\nrows 3\nrows 0\ntext 78'
holds 'a case has the rows that it describes, and none without a value' '
same([(row["case"], row["a"], row["b"]) for row in table(out)],
     [("2", "1", ""), ("2", "", "2"), ("2", "3", ""), ("4", "x", "")])'
run mock --format csv <<<nothing
expect_stdout 'a table with no row has its header' $'plugin,case,line,status,a,b\r'

python3 - >texts.in <<'PYTHON'
import random
random.seed(1)
parts = [bytes([byte]) for byte in range(256)] + [b"plain text of some length"] * 60
parts += [character.encode() for character in '",;\r\n\\é€😀\u2028\x85'] * 10
for _ in range(2000):
    print("text", b"".join([b"x", *random.choices(parts, k=random.randrange(10))]).hex())
PYTHON
given='given = [bytes.fromhex(line[5:]).decode(errors="ignore") for line in open("texts.in")]'
for folder in . bare; do
    field=$([[ $folder == bare ]] && echo text || echo a)
    run "$GRIDRUN" --plugin $folder/mock.so --format json texts.in
    holds "JSON keeps all that is valid of any bytes, in the field '$field'" "$given
same([value.replace('\ufffd', '') for value in column(records(out), '$field')], given)"
    run "$GRIDRUN" --plugin $folder/mock.so --format csv texts.in
    holds "so does CSV, but for controls, in the column '$field'" "$given
same([value.replace('\ufffd', '') for value in column(table(out), '$field')],
     [re.sub('[\0-\b\v\f\x0e-\x1f\x7f-\x9f]', '', value) for value in given])"
done

for formula in '=1+1' '+A1' '-2+3' '@SUM(A1)' '\t=1' '\r=1' '  =1' '＝1' '="a,b"'; do
    echo "text $(hex "$formula")"
done >formulas.in
run mock --format csv formulas.in
holds 'a formula becomes text' "
same(column(table(out), 'a'), [\"'\" + bytes.fromhex(line[5:]).decode() for line in open('formulas.in')])"
run mock --format csv <<<"text $(hex -2.5)"
holds 'a negative number is none' 'same(column(table(out), "a"), ["-2.5"])'

printf 'text 78\nbad\n' >=first.in
printf '\nunsolvable\n' >second.in
run mock --format json --keep-going =first.in second.in
expect_status 'a bad case fails the run' 1
holds 'it has a record with its cause, and records name their file' '
same([(r["line"], r["status"], r.get("error"), r["file"]) for r in records(out)],
     [(1, "solved", None, "=first.in"), (2, "error", "=a \"bad\", case", "=first.in"),
      (2, "unsolvable", None, "second.in")])'
run mock --format csv --keep-going =first.in second.in
holds 'in CSV those are text too, under one header' '
same([(row["error"], row["file"]) for row in table(out)],
     [("", "\x27=first.in"), ("\x27=a \"bad\", case", "\x27=first.in"), ("", "second.in")])'
run mock --format json =first.in
holds 'without --keep-going the records stop before it' 'same(column(records(out), "case"), [1])'

run mock --format json <<<$'pieces 8\ntext 78'
holds 'pieces make one record, with the status of the last' '
first, second = records(out); same(first["a"], list(range(400000)))
same((first["status"], second["case"]), ("unsolvable", 2))'
run mock --format csv <<<'pieces 8'
holds 'or one row' 'row, = table(out); same(json.loads(row["a"]), list(range(400000)))'
run "$GRIDRUN" --plugin bare/mock.so --format json <<<'pieces 4'
holds 'a character may be printed across two pieces' 'same(records(out)[0]["text"], "ééé\n")'

for format in json csv; do
    mock --format $format --jobs 1 texts.in >whole
    run mock --format $format --jobs 4 texts.in
    expect_stdout_file "$format is the same on four threads" whole
    for shard in 1 2 3; do mock --format $format --shard $shard/3 texts.in; done >joined
    check "shards of $format join to the whole" cmp whole joined
done

while read -r verb cause; do
    run mock --format json <<<$'text 78\n'"$verb"
    expect_status "$verb: a wrong call fails the run" 3
    expect_stderr_has "$verb: it is named" "$cause"
    holds "$verb: it spoils no record" 'same(column(records(out), "case"), [1])'
done <<'END'
reserved a name of the host's
unnamed no name outside a list
close was not open
deep nested more than 32
END

tap_done
