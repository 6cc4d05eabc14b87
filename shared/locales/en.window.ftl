## The window's place

window-wayland-limits = Wayland lets no window float on top or jump. That needs XWayland.
window-jump-refused = This desktop places windows itself, and would not let this one jump.
window-jumped-to-corner = Jumped to the next corner
window-jumped-to-monitor = Jumped to monitor { $number } of { $count }

## A job that is running. Times look like 4:10.

job-elapsed = { $elapsed }
# $usual is how long the job usually takes.
job-on-time = { $elapsed } of about { $usual }
job-overdue = { $elapsed }, overdue ({ $usual })
# "1.4 MB, 700 kB/s, 0:02"
job-downloading = { $size }, { $rate }, { $elapsed }
# For a screen reader. $progress is one of the four messages above.
job-label-and-progress = { $label } { $progress }
job-download-size =
    { $unit ->
        [kilobytes] { $amount } kB
        [megabytes] { $amount } MB
       *[gigabytes] { $amount } GB
    }
job-download-rate =
    { $unit ->
        [kilobytes] { $amount } kB/s
        [megabytes] { $amount } MB/s
       *[gigabytes] { $amount } GB/s
    }
# The $amount of the two messages above.
job-download-amount =
    { $precision ->
        [tenths] { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 1) }
       *[whole] { NUMBER($value, maximumFractionDigits: 0) }
    }

## A job that has ended
##
## "Stopped" is paused with Ctrl+Z. "Finished" is an end with no exit status, such as a download's.
## "Lost" means that whatever was reporting on the job has vanished.

# It is shown under the job's label, and in a notification.
job-result =
    { $how ->
        [passed] passed in { $duration }
        [failed] failed (exit { $exitCode }) in { $duration }
        [interrupted] interrupted after { $duration }
        [stopped] stopped after { $duration }
        [finished] finished in { $duration }
       *[lost] lost after { $duration }
    }
# For a screen reader. $label is a command or a file's name, such as "make test".
job-label-and-result =
    { $how ->
        [passed] { $label } passed in { $duration }
        [failed] { $label } failed (exit { $exitCode }) in { $duration }
        [interrupted] { $label } interrupted after { $duration }
        [stopped] { $label } stopped after { $duration }
        [finished] { $label } finished in { $duration }
       *[lost] { $label } lost after { $duration }
    }
# Escape is the key.
job-ended-during-play =
    { $how ->
        [passed] Your job passed in { $duration }. Escape goes back to work.
        [failed] Your job failed (exit { $exitCode }) in { $duration }. Escape goes back to work.
        [interrupted] Your job was interrupted after { $duration }. Escape goes back to work.
        [stopped] Your job stopped after { $duration }. Escape goes back to work.
        [finished] Your job finished in { $duration }. Escape goes back to work.
       *[lost] Your job was lost after { $duration }. Escape goes back to work.
    }

## The strip and the Jobs page. Text between backticks is a command: leave it as it is.

job-dismiss = Dismiss
job-progress-bar = Progress
# The tooltip of the time of day at which a job ended.
job-end-time = Ended
jobs-title = Jobs
jobs-dismiss-all = Dismiss all results
# The command itself follows, on a line of its own.
jobs-install-hook = Run this once in a terminal:
jobs-hook-effect = From then on, any command that lasts ten seconds shows here and above the board.
jobs-other-ways =
    For one command, put `sidemind run` before it. For one that has started, use `sidemind watch` with its name. Settings can follow downloads too.
jobs-downloads-unreadable = Cannot follow the Downloads folder: { $cause }.
