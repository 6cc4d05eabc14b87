# Sidemind's hook for fish. `__sidemind_watch` is the command that watches for a long one.

set -q __sidemind_count; or set -g __sidemind_count 0

function __sidemind_start --on-event fish_preexec
    set -g __sidemind_count (math $__sidemind_count + 1)
    set -g __sidemind_note /tmp/sidemind-$EUID/shells/$fish_pid-$__sidemind_count
    set -lx SIDEMIND_TEXT (string sub --length 4096 -- $argv[1] | string collect)
    set -lx SIDEMIND_NOTE $__sidemind_note
    set -lx SIDEMIND_SHELL $fish_pid
    set -lx SIDEMIND_AFTER $SIDEMIND_AFTER
    set -lx SIDEMIND_IGNORE $SIDEMIND_IGNORE
    $__sidemind_watch 2>/dev/null
end

function __sidemind_end --on-event fish_postexec
    set -l result $status
    test -e "$__sidemind_note"; or return 0
    # fish's `fg` succeeds whatever becomes of the job.
    string match -qr '^fg\b' -- $argv[1]; and set result unknown
    echo $result >>$__sidemind_note
end
