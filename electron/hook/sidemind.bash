#!@BASH@ -p
# The `sidemind` command that npm installs on Linux and macOS. With -p, bash reads no start-up file.
sidemind_script=${BASH_SOURCE[0]}
[[ $sidemind_script == */* ]] || sidemind_script=./$sidemind_script
while [[ -L $sidemind_script ]]; do
  sidemind_link=$(command -p readlink "$sidemind_script")
  [[ $sidemind_link == /* ]] || sidemind_link=${sidemind_script%/*}/$sidemind_link
  sidemind_script=$sidemind_link
done
[[ $sidemind_script == /* ]] || sidemind_script=$PWD/$sidemind_script

# shellcheck source=/dev/null
. "${sidemind_script%/*}/hooks/run.bash" node "${sidemind_script%/*}/cli.cjs" -- "$@"
exec node "${sidemind_script%/*}/cli.cjs" "$@"
