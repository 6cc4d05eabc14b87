# Sidemind's hook for zsh. `__sidemind_watch` is the command that watches for a long one.

__sidemind_start() {
  emulate -L zsh
  typeset -g __sidemind_note=/tmp/sidemind-$EUID/shells/$$-$((++__sidemind_count))
  SIDEMIND_TEXT=${1[1,4096]} SIDEMIND_NOTE=$__sidemind_note SIDEMIND_SHELL=$$ \
    SIDEMIND_AFTER=$SIDEMIND_AFTER SIDEMIND_IGNORE=$SIDEMIND_IGNORE $__sidemind_watch 2>/dev/null || :
}

__sidemind_end() {
  local result=$?
  emulate -L zsh
  if [[ -e $__sidemind_note ]]; then print $result 2>/dev/null >>$__sidemind_note || :; fi
  typeset -g __sidemind_note=
}

typeset -gi __sidemind_count
autoload -Uz add-zsh-hook
add-zsh-hook preexec __sidemind_start
add-zsh-hook precmd __sidemind_end
