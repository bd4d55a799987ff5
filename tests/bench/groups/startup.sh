# A sample, from start to exit.
# shellcheck shell=bash disable=SC2154 # variables come from run and race.sh

for plugin in sudoku minesweeper buildings; do
    stem=$source_tree/plugins/$plugin/sample
    work "Start to exit, the $plugin sample" runs
    given "$stem.in" 1 cmp "$stem.out"
    enter gridrun "$gridrun" --plugin "$plugin" {}
    given /dev/null 1 cmp /dev/null
    enter "\`/bin/true\`" /bin/true
    race 100
    no_slower_than gridrun "\`/bin/true\`" 3
done
