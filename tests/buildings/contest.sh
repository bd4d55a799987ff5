#!/usr/bin/env bash
# --check takes any block that ties for the most wall, and no other.
. "$(dirname "$0")/common.sh"

# judged NAME STATUS ANSWER: of the file `city`.
judged() {
    printf '%b' "$3" >answer
    run buildings --check answer city
    expect_status "$1" "$2"
}

printf '1 7\n2 0 1 0 2 0 2\n' >city
for block in 1 3 4; do judged "block $block ties" 0 "4\n28\n$block 8\n"; done
for block in 0 2 5 03 x; do judged "block $block does not" 1 "4\n28\n$block 8\n"; done
judged 'a tie with the wrong wall' 1 '4\n28\n3 80\n'
expect_stderr_has 'which is what is blamed' 'answer:3:'
judged 'or the wrong total' 1 '4\n27\n3 8\n'

# The ties lie in different bands, among lesser blocks.
grid 1 900 400 'c == 0 && r % 2 == 0 ? (r % 400 == 2 ? 5 : 1) : 0' >city
for block in 2 202 402; do judged "block $block of a large grid ties" 0 "450\n1848\n$block 20\n"; done
judged 'and its neighbour does not' 1 '450\n1848\n203 20\n'
tap_done
