## Installing the shell hook

hook-unknown-shell = There is a hook only for bash, zsh, fish and PowerShell.
# $cause is a clause such as "the disk is full".
hook-cannot-change = Cannot change { $file }: { $cause }.
hook-cannot-ask = Cannot ask { $program } where its profile is: { $cause }.
# $policy is PowerShell's own name for it, such as Restricted. $remedy is a command to type.
hook-execution-policy = PowerShell’s execution policy is { $policy }, so it will not run the hook. To allow it, run: { $remedy }
# $program is a path such as /bin/bash.
hook-old-bash = The hook needs bash 4.4 or later, and { $program } is { $version }. Make zsh or a newer bash your shell.
