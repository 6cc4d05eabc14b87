# Sidemind's hook for zsh. `__sidemind_watch` is the command that watches for a long one, and
# watch.sh describes the receipts.

# Its arguments are the watcher's variables. The watcher must not hold the user's locks and pipes open.
__sidemind_run_watcher() (
  local fd
  for fd in /dev/fd/<10->(N:t); do
    # zsh refuses to close its own, which no program inherits anyway.
    eval 'exec {fd}>&-'
  done
  export "$@" SIDEMIND_RECEIPT=$__sidemind_receipt
  exec $__sidemind_watch
)

__sidemind_start() {
  emulate -L zsh
  typeset -g __sidemind_receipt=/tmp/sidemind-$EUID/shells/$$-$((++__sidemind_count))
  __sidemind_run_watcher "SIDEMIND_TEXT=${1[1,4096]}" "SIDEMIND_EXPANDED=${3[1,4096]}" SIDEMIND_SHELL=$$ \
    "SIDEMIND_AFTER=$SIDEMIND_AFTER" "SIDEMIND_IGNORE=$SIDEMIND_IGNORE" 2>/dev/null || :
}

__sidemind_end() {
  local -a statuses=("$?" "${pipestatus[@]}")
  emulate -L zsh
  local resumed told=${(j:_:)statuses}
  {
    for resumed in /tmp/sidemind-$EUID/shells/$$-*-fg(N); do command mv $resumed $resumed.$told || :; done
    if [[ -e $__sidemind_receipt ]]; then true >>$__sidemind_receipt.$told || command rm -f $__sidemind_receipt || :; fi
  } 2>/dev/null
  typeset -g __sidemind_receipt=
}

() {
  emulate -L zsh
  if (( ${+__sidemind_count} )); then return; fi
  typeset -gi __sidemind_count=$RANDOM
  # After `exec`, the shell that had our process ID will never end its command.
  local -a receipts
  receipts=(/tmp/sidemind-$EUID/shells/$$-*(N))
  if (( $#receipts )); then command rm -f $receipts 2>/dev/null || :; fi
}
autoload -Uz add-zsh-hook
add-zsh-hook preexec __sidemind_start
add-zsh-hook precmd __sidemind_end
