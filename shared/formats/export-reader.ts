// An export is read game by game, so that a wrong file is refused at its first wrong part.
import { JSONParser, TokenType } from '@streamparser/json';
import { InputError } from '../base/input-error.ts';
import { invalidJson, within } from '../base/schemas.ts';
import { formatCount } from '../base/text.ts';
import type { Game } from '../rules/game.ts';
import type { PuzzleResult } from '../rules/puzzle-result.ts';
import { checkVersion } from './formats.ts';
import { loadFinishedGame } from '../play/stored-game.ts';
import { loadResult } from './stored-result.ts';

const DEEPEST = 8;
/** A game takes under 2,000 characters, however it is indented. */
const LONGEST_STRETCH = 100_000;
const SLICE = 16_384;

function refuseOtherFiles(text: string): void {
  const start = text.slice(0, SLICE);
  if (!/\S/.test(text)) throw new InputError('it is empty');
  if (start.includes('\0'))
    throw new InputError('it is neither UTF-8 text nor UTF-16 with a byte-order mark');
  if (start.startsWith('id,date,'))
    throw new InputError('it is a CSV export, and only JSON can be imported');
  if (start.startsWith('{"version":1,"id":'))
    throw new InputError('it is a history file; export from its folder first');
  // The commonest damage is at the far end.
  if (/^\s*\{[^]*"games"/.test(start) && !text.trimEnd().endsWith('}'))
    throw new InputError('it is not valid JSON (it is cut short)');
}

/** Visits the top-level version and each item of the top-level lists. Returns those lists' names. */
function stream(text: string, visit: (name: string, value: unknown) => void): Set<string> {
  const parser = new JSONParser({
    paths: ['$.version', '$.games.*', '$.puzzles.*'],
    keepStack: false,
  });
  const lists = new Set<string>();
  let [depth, key, sinceItem] = [0, '', 0];
  parser.onToken = ({ token, value }) => {
    if (token === TokenType.STRING && depth === 1) key = value as string;
    else if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) {
      if (++depth > DEEPEST) throw new InputError(`it is nested more than ${DEEPEST} deep`);
      if (depth === 2 && token === TokenType.LEFT_BRACKET) lists.add(key);
    } else if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--;
  };
  parser.onValue = ({ value, stack }) => {
    if (stack.length > 1) sinceItem = 0;
    visit(stack.length > 1 ? String(stack[1]?.key) : 'version', value);
  };
  for (let at = 0, end; at < text.length; at = end) {
    // A pair of surrogates stays in one slice.
    end = at + SLICE + Number((text.codePointAt(at + SLICE - 1) ?? 0) > 0xffff);
    if ((sinceItem += SLICE) > LONGEST_STRETCH)
      throw new InputError(`it has ${formatCount(LONGEST_STRETCH)} characters that are no game`);
    parser.write(text.slice(at, end));
  }
  if (!parser.isEnded) parser.end();
  return lists;
}

export interface Export {
  readonly games: readonly Game[];
  readonly puzzles?: readonly PuzzleResult[];
}

/** A file is checked whole before any of it is used. */
export function parseExport(text: string): Required<Export> {
  refuseOtherFiles(text);
  const games: Game[] = [];
  const puzzles: PuzzleResult[] = [];
  let version: unknown;
  try {
    const lists = stream(text, (name, value) => {
      if (name === 'version') checkVersion({ version: (version = value) });
      else if (name === 'puzzles')
        puzzles.push(within(`puzzle ${puzzles.length + 1}`, () => loadResult(value)));
      else games.push(within(`game ${games.length + 1}`, () => loadFinishedGame(value)));
    });
    checkVersion({ version });
    if (!lists.has('games')) throw new InputError('games: is missing');
    return { games, puzzles };
  } catch (error) {
    throw error instanceof InputError ? error : invalidJson(error);
  }
}
