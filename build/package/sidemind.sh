#!/bin/bash -p
# The installed `sidemind` command, which runs the app's own binary as Node.
# This is bash because sh drops variables whose names it dislikes; -p keeps BASH_ENV from running.

# Wrapped commands must get the caller's environment, so whatever bash, this script or Electron
# changes is noted here and put back by electron/cli/environment.ts.
sidemind_names=(ELECTRON_RUN_AS_NODE NODE_OPTIONS NODE_EXTRA_CA_CERTS SHLVL PWD OLDPWD _ PS1 PS2 IFS)
for sidemind_name in "${sidemind_names[@]}"; do export "SIDEMIND_WAS_$sidemind_name="; done
sidemind_note() {
  while IFS= read -r -d '' sidemind_pair; do
    for sidemind_name in "${sidemind_names[@]}"; do
      [[ $sidemind_pair == "$sidemind_name="* ]] && export "SIDEMIND_WAS_$sidemind_name=$sidemind_pair"
    done
  done
}
if [[ -r /proc/$$/environ ]]; then sidemind_note </proc/$$/environ; else sidemind_note < <(/usr/bin/env -0); fi

sidemind_script=${BASH_SOURCE[0]}
[[ $sidemind_script == */* ]] || sidemind_script=./$sidemind_script
while [[ ! -e ${sidemind_script%/*}/@ARCHIVE@ && -L $sidemind_script ]]; do
  sidemind_link=$(command -p readlink "$sidemind_script")
  [[ $sidemind_link == /* ]] || sidemind_link=${sidemind_script%/*}/$sidemind_link
  sidemind_script=$sidemind_link
done

# Electron refuses to start if any argument is one of a few of Node's flags, even a wrapped
# command's. A colon in front hides it, and electron/cli/environment.ts takes that off.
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
exec "${sidemind_script%/*}/@BINARY@" "${sidemind_script%/*}/@ARCHIVE@/dist/cli.cjs" "${sidemind_arguments[@]}"
