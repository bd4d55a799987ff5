# Short checks of one plugin's answers. Set $plugin, and source this in place of tap.sh.
# shellcheck shell=bash

# shellcheck source=tests/lib/tap.sh
. "$(dirname "${BASH_SOURCE[0]}")/tap.sh"

# given TEXT OPTION...: runs on input that is written with printf's escapes.
given() {
    printf '%b' "$1" >input
    run "$GRIDRUN" --plugin "${plugin:?}" "${@:2}" input
}

# answers NAME INPUT ANSWER OPTION...
answers() {
    given "$2" "${@:4}"
    expect_equal "$1" "$status $(<"$stdout")" "0 $(printf '%b' "$3")"
}

# ends NAME STATUS MESSAGE: the last run ended so, with this on standard error.
ends() {
    if [[ $status == "$2" && $(<"$stderr") == *"$3"* ]]; then
        pass "$1"
    else
        fail "$1" "expected status $2 and: $3" "got status $status and: $(head -n 9 "$stderr")"
    fi
}

# refuses NAME INPUT MESSAGE OPTION...
refuses() {
    given "$2" "${@:4}"
    ends "$1" 1 "$3"
}
