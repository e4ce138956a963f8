#compdef verbena-cli
# The program itself says what may follow, as lines of WORD:DESCRIPTION.
local -a candidates=(${(f)"$(${~words[1]} package complete -- "${(@)words[2,CURRENT]}" 2>/dev/null)"})
_describe verbena-cli candidates || _files
