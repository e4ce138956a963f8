#!/bin/sh
# Opens your own copy of this classroom pack's project. It writes nothing to the pack. See README.txt.
set -eu
pack=$(dirname "$(readlink -f "$0")")
{ read -r edition && read -r name; } <"$pack/edition"
if [ "${1-}" = --as ]; then
    name="$name - $(printf %s "${2:?--as takes your name}" | tr / -)"
    shift 2
fi
unset VERBENA_LIBTORCH

say() { printf '%s\n' "$*" >&2; }
runs() { "$1/verbena-cli" --version >/dev/null 2>&1; }

# A folder gets its name only once it is whole.
begin() {
    mkdir -p "${1%/*}"
    draft=$(mktemp -d "$1.part-XXXXXX")
    trap 'rm -rf "$draft"' EXIT
    trap 'exit 1' HUP INT TERM
}
finish() {
    mv -T "$draft" "$1"
    trap - EXIT HUP INT TERM
}
copy() { cp -R --no-preserve=mode "$1" "$draft"; }

# FAT cannot mark a file as a program, so the few that must be are copied. The libraries stay on the stick, unless the
# system runs nothing at all from there.
set_up_programs() {
    rm -rf "$1"
    begin "$1"
    for part in "$pack"/programs/*; do
        if [ -d "$part" ]; then ln -s "$part" "$draft"; else copy "$part"; fi
    done
    chmod u+x "$draft"/verbena*
    if ! runs "$draft"; then
        say "This computer runs no programs from the stick, so they are copied once into $1."
        find "$draft" -maxdepth 1 -type l -delete
        copy "$pack/programs/."
    fi
    finish "$1"
}

programs=$pack/programs
if ! runs "$programs"; then
    programs=${XDG_CACHE_HOME:-$HOME/.cache}/verbena/classroom/$edition
    runs "$programs" || set_up_programs "$programs"
fi

project=${XDG_DATA_HOME:-$HOME/.local/share}/verbena/projects/$edition/$name
if [ ! -d "$project" ]; then
    say "Making your own copy of the project in $project."
    begin "$project"
    copy "$pack/project/."
    finish "$project"
fi

case ${1-} in
where) printf '%s\n' "$project" ;;
cli) shift && exec "$programs/verbena-cli" "$@" ;;
*) exec "$programs/verbena" "$project" "$@" ;;
esac
