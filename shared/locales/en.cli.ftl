## Why the command cannot reach the app. It follows a colon.

# $folder is the path of the folder that holds the command's socket.
cause-folder-not-private = { $folder } is not private to you; remove it and try again.
