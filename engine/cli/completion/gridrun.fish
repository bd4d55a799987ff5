# Fish completion for gridrun. It asks the program for plugins and options, so it knows any plugin.

# The words before the cursor, with --name=value as two.
function __gridrun_words
    commandline -opc | string replace -r -- '^(--[^=]+)=' '$1\n' | string split \n
    commandline -ct | string replace -rf -- '^(--[^=]+)=.*' '$1'
end

# Runs the program that is being typed, with the plugin folders typed so far.
function __gridrun_ask
    set -l words (__gridrun_words | string replace -r '^~' $HOME)
    set -l folders
    for i in (seq 3 (count $words))
        test $words[(math $i - 1)] = --plugin-dir; and set -a folders --plugin-dir $words[$i]
    end
    $words[1] $folders $argv 2>/dev/null
end

# A line for each option: its name, the name or the choices of its value, and its help.
function __gridrun_options
    set -l words (__gridrun_words)
    begin
        for i in (seq 3 (count $words))
            contains -- $words[(math $i - 1)] -p --plugin; and __gridrun_ask --plugin $words[$i] --help
        end
        __gridrun_ask --help
    end | string replace -rf -- '^  (?:-., |    )(--\S+)( \S+|) *' '$1$2\t'
end

function __gridrun_complete
    set -l previous (__gridrun_words)[-1]
    set -l prefix (commandline -ct | string match -r -- '^--[^=]+=')
    set -l options (__gridrun_options)
    if contains -- $previous -p --plugin
        printf '%s\n' "$prefix"(__gridrun_ask --list | string replace -r ' +\S+ *' \t)
    else if set -l choices (string match -- "$previous *|*" $options)
        printf '%s\n' "$prefix"(string replace -r -- '^\S+ (\S+).*' '$1' $choices[1] | string split '|' | string match -rv '^[A-Z]')
    else if string match -q -- '-*' (commandline -ct)
        string replace -r -- '^(\S+) \S+' '$1' $options
    end
end

complete -c gridrun -a '(__gridrun_complete)'
