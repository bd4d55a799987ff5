#!/usr/bin/env bash
# Runs the commands that the docs show. In a `console` block, a line that starts with `$ ` is a
# command, and the lines below it are all that it prints; there `…` stands for any text. Each page
# runs in a folder of its own, which has the source tree's plugins/ and docs/.
# shellcheck source=SCRIPTDIR/common.sh
. "$(dirname "$0")/common.sh"
PATH=$abs_top_builddir:$PATH

try_command() {
    [[ $command ]] || return 0
    local name="$page: ${command%%$'\n'*}" printed pattern
    printed=$(bash -c "$command" 2>&1 </dev/null)
    status=$?
    pattern=${expected%$'\n'}
    pattern=${pattern//\\/\\\\}
    pattern=${pattern//\*/\\*} pattern=${pattern//\?/\\?} pattern=${pattern//\[/\\[}
    pattern=${pattern//\(/\\(} pattern=${pattern//…/*}
    # shellcheck disable=SC2053 # it is a pattern
    if [[ $printed == $pattern && ($status == 0 || $expected) ]]; then
        pass "$name"
    elif [[ $printed == *'built without'* || $printed == *'command not found'* || $lacking ]]; then
        lacking=yes
        skip "$name" 'this page needs a library or a program that is not here'
    else
        fail "$name" "expected: $expected" "got status $status and: $printed"
    fi
    command='' expected=''
}

for file in "$abs_top_srcdir"/{README.md,docs/*.md}; do
    page=${file##*/} command='' expected='' inside='' lacking=''
    mkdir "$scratch/$page" && cd "$scratch/$page" || exit 1
    ln -s "$abs_top_srcdir"/{plugins,docs} "$GRIDRUN" .
    while IFS= read -r line; do
        if [[ $line == '```'* ]]; then
            try_command
            [[ $line == '```console' ]] && inside=yes || inside=
        elif [[ $inside && $line == '$ '* ]]; then
            try_command
            command=${line#'$ '}
        elif [[ $command == *[\\\|] ]]; then
            command+=$'\n'$line
        elif [[ $command ]]; then
            expected+=$line$'\n'
        fi
    done <"$file"

    broken=$(grep -oE '\]\([^)#]+' "$file" | cut -c 3- | grep -v :// | while read -r link; do
        [[ -e ${file%/*}/$link ]] || echo "$link"
    done)
    expect_equal "$page: its links lead somewhere" "$broken" ''
done

tap_done
