// How large the window is.
import type { Settings } from '../../shared/play/settings.ts';
import { MEASURES } from '../../shared/protocol/measures.ts';
import type { Board } from '../../shared/rules/board.ts';
import type { Rect, Size } from './geometry.ts';

const { bar, strip, message, footer, peg, gap, notes, spots, keypad } = MEASURES;
const CHROME = bar + strip + message + footer;
const PITCH = peg + gap;
const BASE_WIDTH = 256;
/** Below this, the pages that share the board's space would be cramped. */
const FEWEST_ROWS = 8;

/** The window's size at 100%, unrolled. */
export function naturalSize(
  { layout, positions, symbols, tries }: Board,
  { coach }: Pick<Settings, 'coach'>,
): Size {
  // More than four positions also need a clue box that is three squares wide.
  const width = BASE_WIDTH + (positions > 4 ? (positions - 4) * PITCH + 12 : 0);
  if (layout === 'masterbrain')
    return {
      width,
      height:
        CHROME +
        3 +
        notes +
        spots +
        keypad +
        Math.max(tries, FEWEST_ROWS - 1) * MEASURES['digit-row'],
    };
  return {
    width: width + (coach ? PITCH : 0),
    height:
      CHROME +
      2 * gap +
      notes +
      (Math.max(tries + 1, symbols, FEWEST_ROWS) - 1) * MEASURES['letter-row'],
  };
}

/** The chosen zoom, reduced where the window would outgrow the area, and the size that gives. */
export function fitTo(
  area: Rect,
  board: Board,
  settings: Pick<Settings, 'coach' | 'size' | 'rolledUp'>,
): Size & { zoom: number } {
  const { width, height } = naturalSize(board, settings);
  const zoom = Math.min(settings.size / 100, area.width / width, area.height / height);
  return {
    zoom,
    width: Math.round(width * zoom),
    height: Math.round((settings.rolledUp ? bar : height) * zoom),
  };
}
