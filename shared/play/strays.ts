/**
 * A stray is a typed key that is not on the board. One is a slip of the finger. This many were
 * probably meant for a terminal, so Enter asks before it spends a guess on the rest.
 */
export const STRAYS_HELD_BACK = 2;
