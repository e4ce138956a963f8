#compdef verbena
# The options are those that the program's help lists.
_arguments '*:project or corpus:_files' --
