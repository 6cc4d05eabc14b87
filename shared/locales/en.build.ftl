## Puzzle IDs

# The "check" is the part of an ID that shows whether the rest was copied correctly.
puzzle-id-fails-check = That puzzle ID has a typo: it fails its check.

## The solver

# "ulimit -v" is a shell command, and is not translated.
solver-no-memory = The solver could not reserve its memory. A limit such as ulimit -v may be too low.
