# The program itself says what may follow, as lines of WORD:DESCRIPTION. Where it says nothing, fish offers files.
function __verbena_cli_candidates
    set -l words (commandline -opc)
    set -l begun (commandline -ct)
    $words[1] package complete -- $words[2..] "$begun" 2>/dev/null | string replace : \t
end
complete -c verbena-cli -n '__verbena_cli_candidates >/dev/null' -f -a '(__verbena_cli_candidates)'
