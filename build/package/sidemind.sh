#!/bin/bash -p
# The installed `sidemind` command, which runs the app's own binary as Node.
# This is bash because sh drops variables whose names it dislikes; -p keeps BASH_ENV from running.

sidemind_script=${BASH_SOURCE[0]}
[[ $sidemind_script == */* ]] || sidemind_script=./$sidemind_script
while [[ ! -e ${sidemind_script%/*}/@ARCHIVE@ && -L $sidemind_script ]]; do
  sidemind_link=$(command -p readlink "$sidemind_script")
  [[ $sidemind_link == /* ]] || sidemind_link=${sidemind_script%/*}/$sidemind_link
  sidemind_script=$sidemind_link
done
[[ $sidemind_script == /* ]] || sidemind_script=$PWD/$sidemind_script

sidemind_archive=${sidemind_script%/*}/@ARCHIVE@
. "${sidemind_archive%/*}/hooks/run.bash" "$sidemind_script" -- "$@"

# What this script changes is put back by electron/cli/environment.ts, for the programs that we start.
for sidemind_name in ELECTRON_RUN_AS_NODE NODE_OPTIONS NODE_EXTRA_CA_CERTS; do
  export "SIDEMIND_WAS_$sidemind_name=${!sidemind_name+$sidemind_name=${!sidemind_name}}"
done

# Electron refuses to start if any argument is one of a few of Node's flags, as in a rule to
# ignore. A colon in front hides it, and electron/cli/environment.ts takes that off.
sidemind_arguments=()
for sidemind_argument; do
  case $sidemind_argument in
    :* | --*-fips* | --*openssl* | --use-*-ca*) sidemind_arguments+=(":$sidemind_argument") ;;
    *) sidemind_arguments+=("$sidemind_argument") ;;
  esac
done
export SIDEMIND_ARGUMENTS_HIDDEN=1

unset NODE_OPTIONS NODE_EXTRA_CA_CERTS
export ELECTRON_RUN_AS_NODE=1
exec "${sidemind_script%/*}/@BINARY@" "$sidemind_archive/dist/cli.cjs" "${sidemind_arguments[@]}"
