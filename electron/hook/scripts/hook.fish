# Sidemind's hook for fish. `__sidemind_watch` is the command that watches for a long one, and
# watch.sh describes the receipts.

if not set -q __sidemind_count
    set -g __sidemind_count (random)
    # After `exec`, the shell that had our process ID will never end its command.
    set -l receipts /tmp/sidemind-$EUID/shells/$fish_pid-*
    if set -q receipts[1]
        command rm -f $receipts 2>/dev/null
    end
end

function __sidemind_start --on-event fish_preexec
    set -g __sidemind_count (math $__sidemind_count + 1)
    set -g __sidemind_receipt /tmp/sidemind-$EUID/shells/$fish_pid-$__sidemind_count
    set -lx SIDEMIND_TEXT (string sub --length 4096 -- $argv[1] | string collect)
    set -lx SIDEMIND_EXPANDED
    # An alias is a function, whose description gives its text.
    set -l words (string split --max 1 ' ' -- $SIDEMIND_TEXT)
    if functions --query -- "$words[1]"
        set -l details (functions --details --verbose -- $words[1])
        set -l alias (string replace --regex --filter '^alias [^= ]+[= ]' '' -- "$details[5]")
        and set SIDEMIND_EXPANDED "$alias $words[2..]"
    end
    set -lx SIDEMIND_RECEIPT $__sidemind_receipt
    set -lx SIDEMIND_SHELL $fish_pid
    set -lx SIDEMIND_AFTER $SIDEMIND_AFTER
    set -lx SIDEMIND_IGNORE $SIDEMIND_IGNORE
    $__sidemind_watch 2>/dev/null
end

function __sidemind_end --on-event fish_postexec
    set -l statuses $status $pipestatus
    # fish's `fg` succeeds whatever becomes of the job, so its status is not passed on.
    for resumed in /tmp/sidemind-$EUID/shells/$fish_pid-*-fg
        command mv $resumed $resumed.unknown 2>/dev/null
    end
    # fish's complaint about a failed redirection cannot be silenced, so the folder is checked first.
    test -e "$__sidemind_receipt" -a -w /tmp/sidemind-$EUID/shells; or return 0
    true >>$__sidemind_receipt.(string join _ $statuses); or command rm -f $__sidemind_receipt
end
