## Choosing which commands are followed

hook-switch = Follow long commands
# $shell is a shell's name, such as zsh, and $file is the path of its start-up file.
hook-switch-description = This works in every new { $shell } terminal, through one line in { $file }.
hook-looking = Sidemind is looking for your shell.
hook-no-shell = This needs bash, zsh, fish or PowerShell as your shell.
hook-switched-on = Long commands will show here from your next new terminal on.
hook-switched-off = New terminals will no longer report their commands.
jobs-hook-is-on = Nothing is running. A long command in { $shell } shows here and above the board.
jobs-hook-is-off = Sidemind can show your long commands here and above the board.
jobs-install-hook = In a terminal, `sidemind init --install` does the same.
jobs-turn-hook-on = Turn on in Settings
ignore-job = Don't follow this
ignore-heading = Commands not followed
# $rule is the first words of a command, such as npm run dev.
ignore-remove-rule = Follow { $rule } again
ignore-rule-added = Commands that begin with “{ $rule }” are not followed. Settings can undo this.
ignore-rule-removed = Commands that begin with “{ $rule }” are followed again.
ignore-only-this = That job is off the list. Others like it will still show.
ignore-job-gone = That job has already gone.
ignore-cannot-save = Cannot save the rule in ignored.json: { $cause }.
