# The program itself says what may follow, as lines of WORD:DESCRIPTION. Where it says nothing, bash offers files.
_verbena_cli() {
    mapfile -t COMPREPLY < <("${1/#\~/$HOME}" package complete -- "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null | cut -d: -f1)
}
complete -o default -F _verbena_cli verbena-cli
