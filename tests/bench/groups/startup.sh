# A sample, from start to exit.
# shellcheck shell=bash disable=SC2154 # variables come from run and race.sh

section 'Start-up'

for plugin in sudoku minesweeper buildings; do
    stem=$source_tree/plugins/$plugin/sample
    work "Start to exit, the $plugin sample" runs
    given "$stem.in" 1 cmp "$stem.out"
    enter_with_release gridrun "$gridrun" --plugin "$plugin" {}
    given /dev/null 1 cmp /dev/null
    enter "\`/bin/true\`" /bin/true
    race 100
    no_slower_than gridrun "\`/bin/true\`" 3
    against_release gridrun
done
