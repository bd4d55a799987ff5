#!/usr/bin/env bash
# Runs the commands that the docs show. In a `console` block, a line that starts with `$ ` is a
# command, and the lines below it are all that it prints; there `…` stands for any text. A command
# must exit 0, unless the next one is `echo $?` and so shows its status. Each page runs in a folder
# of its own, which has the source tree's plugins/ and docs/.
#
# Usage: docs.sh [PAGE...], by default README.md and docs/*.md
pages=()
for page; do pages+=("$(realpath "$page")"); done
# shellcheck source=SCRIPTDIR/common.sh
. "$(dirname "$0")/common.sh"
PATH=$abs_top_builddir:$PATH
((${#pages[@]})) || pages=("$abs_top_srcdir"/{README.md,docs/*.md})

# The only programs whose absence excuses a command.
optional_programs=(parallel python3)

# is_excused COMMAND PRINTED: it needs an optional program or library that really is absent.
is_excused() {
    local program
    for program in "${optional_programs[@]}"; do
        [[ $1 == *"$program "* ]] && ! have "$program" && return
    done
    [[ $2 == *'built without'* ]] &&
        grep -B 1 '#undef HAVE_' "$abs_top_builddir/config.h" | grep -q 'is available'
}

# try_command NEXT-LINE. After a skip, the rest of the block is skipped too, as it may need the files.
try_command() {
    [[ $command ]] || return 0
    local name="$page: ${command%%$'\n'*}" printed pattern
    printed=$(bash -c "(exit ${status:-0}); $command" 2>&1 </dev/null)
    status=$?
    pattern=${expected%$'\n'}
    pattern=${pattern//\\/\\\\}
    pattern=${pattern//\*/\\*} pattern=${pattern//\?/\\?} pattern=${pattern//\[/\\[}
    pattern=${pattern//\(/\\(} pattern=${pattern//…/*}
    # shellcheck disable=SC2053 # it is a pattern
    if [[ $printed == $pattern && ($status == 0 || $1 == '$ echo $?') ]]; then
        pass "$name"
    elif [[ $lacking ]] || is_excused "$command" "$printed"; then
        lacking=yes
        skip "$name" 'this block needs a library or a program that is not here'
    else
        fail "$name" "expected: $expected" "got status $status and: $printed"
    fi
    command='' expected=''
}

for file in "${pages[@]}"; do
    page=${file##*/} command='' expected='' inside=''
    mkdir "$scratch/$page" && cd "$scratch/$page" || exit 1
    ln -s "$abs_top_srcdir"/{plugins,docs} "$GRIDRUN" .
    while IFS= read -r line; do
        if [[ $line == '```'* ]]; then
            try_command "$line"
            lacking=
            [[ $line == '```console' ]] && inside=yes || inside=
        elif [[ $inside && $line == '$ '* ]]; then
            try_command "$line"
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
