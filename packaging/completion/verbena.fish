# The options are those that the program's help lists.
complete -c verbena -n 'string match -q -- "-*" (commandline -ct)' -a '(verbena --help 2>/dev/null | string match -ar -- "--[a-z-]+")'
