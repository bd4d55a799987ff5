# Bash completion for gridrun. It asks the program for plugins and options, so it knows any plugin.
# shellcheck shell=bash

# Sets `words` to the command line up to the cursor, unquoted, with --name=value as two words.
_gridrun_split() {
    local line=${COMP_LINE:0:COMP_POINT} word='' begun='' quote='' character i
    words=()
    for ((i = 0; i < ${#line}; i++)); do
        character=${line:i:1}
        if [[ $character == \\ && $quote != \' ]]; then
            word+=${line:i+1:1} i=$((i + 1))
        elif [[ $character == "$quote" ]]; then
            quote=
        elif [[ $quote ]]; then
            word+=$character
        elif [[ $character == [\'\"] ]]; then
            quote=$character begun=yes
        elif [[ $character == [[:space:]] || $word$character == --*= ]]; then
            [[ -z $word$begun ]] || words+=("$word")
            word='' begun=''
        else
            word+=$character
        fi
    done
    words+=("$word")
}

_gridrun() {
    local words folders=() plugin='' options argument i
    _gridrun_split
    local program=${words[0]/#\~/$HOME} current=${words[-1]} previous=${words[-2]}
    for ((i = 1; i < ${#words[@]} - 2; i++)); do
        case ${words[i]} in
        --plugin-dir) folders+=(--plugin-dir "${words[i + 1]/#\~/$HOME}") ;;
        -p | --plugin) plugin=${words[i + 1]/#\~/$HOME} ;;
        esac
    done

    # A line for each option: its name, and the name or the choices of its value.
    options=$({
        [[ -z $plugin ]] || "$program" "${folders[@]}" --plugin "$plugin" --help
        "$program" --help
    } 2>/dev/null | sed -nE 's/^  (-., |    )(--[^ ]+( [^ ]+)?).*/\2/p')
    argument=$(awk -v name="$previous" '$1 == name { print $2; exit }' <<<"$options")

    local choices
    if [[ $previous == @(-p|--plugin) && $current != */* ]]; then
        choices=$("$program" "${folders[@]}" --list 2>/dev/null | cut -d ' ' -f 1)
    elif [[ $argument == *'|'* ]]; then
        # A word in capitals stands for a value that the user makes up.
        choices=$(grep -v '^[A-Z]' <<<"${argument//|/$'\n'}")
    elif [[ -z $argument && $current == -* ]]; then
        choices=$(cut -d ' ' -f 1 <<<"$options")
    fi
    # With no choices, Bash completes file names. compgen -W would expand a plugin's words.
    COMPREPLY=()
    while read -r i; do
        [[ -z $i || $i != "$current"* ]] || COMPREPLY+=("$i")
    done <<<"${choices-}"
}

complete -o default -F _gridrun gridrun
