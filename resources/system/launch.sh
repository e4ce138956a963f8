#!/bin/sh
# Starts the program of this name with the libraries that lie beside it. The loader is told where they are, and not the
# environment, so that the programs which Verbena starts, such as ssh, keep the system's.
self=$(readlink -f "$0")
here=${self%/*}

export WNSEARCHDIR="${WNSEARCHDIR:-$here/parts/wordnet}"
# Each distribution keeps its certificates somewhere else.
for file in /etc/ssl/certs/ca-certificates.crt /etc/pki/tls/certs/ca-bundle.crt /etc/ssl/ca-bundle.pem; do
    [ -n "${SSL_CERT_FILE-}" ] || [ ! -r "$file" ] || export SSL_CERT_FILE="$file"
done
# The plugins of another Qt would not load.
unset QT_PLUGIN_PATH QT_QPA_PLATFORM_PLUGIN_PATH

exec "$here/verbena-loader" --library-path "\$ORIGIN/../lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}" \
    --argv0 "$0" "$here/parts/bin/${self##*/}" "$@"
