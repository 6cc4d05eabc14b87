import { listOf } from '../base/text.ts';
import { type Tool, without } from '../play/marks.ts';
import { alphabet, type Board } from '../rules/board.ts';
import { openRange, type Range } from '../rules/notes.ts';

/** "B or D", or "anything but A": whichever is shorter. */
export function describeAllowed(allowed: string, board: Board): string {
  const struck = without(alphabet(board), allowed);
  if (!struck || !allowed) return struck ? 'nothing' : 'anything';
  return allowed.length <= struck.length
    ? listOf([...allowed], 'or')
    : `anything but ${listOf([...struck], 'or')}`;
}

/** Nothing, for a symbol with no mark. */
export function describeRange([least, most]: Range, board: Board): string | undefined {
  if (most === 0) return 'crossed off';
  const limited = most < openRange(board)[1];
  if (least === 0) return limited ? `at most ${most}` : undefined;
  if (!limited && least === 1) return 'in the code';
  return least === most
    ? `exactly ${least}`
    : limited
      ? `${least} to ${most}`
      : `at least ${least}`;
}

/** The same, small enough for a peg's corner. */
export function badgeOf([least, most]: Range, board: Board): string | undefined {
  const limited = most < openRange(board)[1];
  if (least === 0) return limited && most > 0 ? `<${most + 1}` : undefined;
  if (!limited && least === 1) return 'in';
  return least === most ? `×${least}` : limited ? `${least}–${most}` : `${least}+`;
}

export const TOOL_WORDS: Record<Tool, { label: string; does: string }> = {
  strike: { label: 'Strike', does: 'to strike it from this position' },
  settle: { label: 'Settle', does: 'to settle it in this position' },
  out: { label: 'Out', does: 'to mark it as out of the code' },
  in: { label: 'In', does: 'to mark it as in the code' },
};
