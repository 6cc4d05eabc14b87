// How large the window is. The page lays itself out with the same MEASURES.
import type { Settings } from '../../shared/play/settings.ts';
import { MEASURES } from '../../shared/protocol/measures.ts';
import type { Board } from '../../shared/rules/board.ts';
import type { Rect, Size } from './geometry.ts';

/** The height of everything above and below the board. */
const FRAME_HEIGHT = MEASURES.bar + MEASURES.strip + MEASURES.message + MEASURES.footer;
const COLUMN_WIDTH = MEASURES.peg + MEASURES.gap;
/** The width for a board of up to four positions. */
const BASE_WIDTH = 256;
/** With more than four positions, the clue box is three squares wide instead of two. */
const WIDER_CLUE_BOX = 12;
/** With fewer rows than this, counting the notes' row, a page in the board's place would be cramped. */
const FEWEST_ROWS = 8;
/** Room for the line under a digit board's rows, and a little to spare. */
const DIGIT_BOARD_SLACK = 3;

function widthFor(positions: number): number {
  if (positions <= 4) return BASE_WIDTH;
  return BASE_WIDTH + (positions - 4) * COLUMN_WIDTH + WIDER_CLUE_BOX;
}

function digitBoardHeight({ tries }: Board): number {
  const rows = Math.max(tries, FEWEST_ROWS - 1);
  const controls = MEASURES.notes + MEASURES.spots + MEASURES.keypad;
  return rows * MEASURES['digit-row'] + controls + DIGIT_BOARD_SLACK;
}

function letterBoardHeight({ tries, symbols }: Board): number {
  // The palette stands beside the rows, and needs one for each symbol. The notes' row is counted here
  // and then taken off, because it has a height of its own.
  const rows = Math.max(tries + 1, symbols, FEWEST_ROWS) - 1;
  return rows * MEASURES['letter-row'] + MEASURES.notes + 2 * MEASURES.gap;
}

/** The window's size at 100%, when it is not rolled up. */
export function naturalSize(board: Board, { coach }: Pick<Settings, 'coach'>): Size {
  const width = widthFor(board.positions);
  if (board.layout === 'masterbrain') {
    return { width, height: FRAME_HEIGHT + digitBoardHeight(board) };
  }
  const coachWidth = coach ? COLUMN_WIDTH : 0;
  return { width: width + coachWidth, height: FRAME_HEIGHT + letterBoardHeight(board) };
}

/** The window's zoom and size. The zoom is the player's, unless that would outgrow the area. */
export function fitTo(
  area: Rect,
  board: Board,
  settings: Pick<Settings, 'coach' | 'size' | 'rolledUp'>,
): Size & { zoom: number } {
  const { width, height } = naturalSize(board, settings);
  const zoom = Math.min(settings.size / 100, area.width / width, area.height / height);
  const shownHeight = settings.rolledUp ? MEASURES.bar : height;
  return { zoom, width: Math.round(width * zoom), height: Math.round(shownHeight * zoom) };
}
