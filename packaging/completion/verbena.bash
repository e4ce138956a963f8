# The options are those that the program's help lists. For anything else, bash offers files.
_verbena() {
    [[ $2 == -* ]] || return 0
    mapfile -t COMPREPLY < <(compgen -W "$("${1/#\~/$HOME}" --help 2>/dev/null | grep -oE -e '--[a-z-]+')" -- "$2")
}
complete -o default -F _verbena verbena
