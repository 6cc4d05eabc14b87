// Makes proofs and hints of every sort, and finds the sentences in them that are not true.
import { inEnglish } from '../../shared/base/catalogue.ts';
import { sentence } from '../../shared/base/sentence.ts';
import { formatRow } from '../../shared/rules/row-text.ts';
import { rowsOf } from '../../shared/rules/game.ts';
import { openNotes } from '../../shared/rules/notes.ts';
import { givenRows } from '../../shared/rules/puzzle-id.ts';
import { rowRulingOut, score } from '../../shared/rules/score.ts';
import { lastNews, nextStep } from '../../shared/solver/proofs/next-step.ts';
import { prove } from '../../shared/solver/proofs/proof.ts';
import { anyPuzzle } from '../../shared/solver/puzzles.ts';
import { describeFacts } from '../../shared/words/facts.ts';
import { linesOf } from '../../shared/words/proofs.ts';
import { allCodes, boardOf } from './boards.ts';
import { falseSentence } from './claims.ts';

const codesByBoard = new Map();

function codesOf(board) {
  const key = JSON.stringify(board);
  if (!codesByBoard.has(key)) codesByBoard.set(key, allCodes(board));
  return codesByBoard.get(key);
}

export function puzzlePosition(level, { below }) {
  const puzzle = anyPuzzle(level, below);
  return { board: puzzle.board, rows: givenRows(puzzle) };
}

/** A game under way, which several codes may fit. */
export function gamePosition({ below, pick }) {
  const size = pick(['3x3', '3x5', '3x7', '4x3', '4x4', '4x5', '5x3', '6x2', '6x3']);
  const board = boardOf(size, {
    clues: pick(['standard', 'standard', 'standard', '1994']),
    repeats: size[2] < size[0] || below(4) > 0,
  });
  const codes = codesOf(board);
  const moves = [pick(codes)];
  // Players often change one peg at a time.
  const near = (guess) =>
    pick(codes.filter((other) => score(other, guess, 'standard').black >= board.positions - 1));
  while (below(5) > 0 && moves.length < 6) moves.push(below(3) ? pick(codes) : near(moves.at(-1)));
  return { board, rows: rowsOf({ board, code: pick(codes), moves }) };
}

function faultsIn({ board, rows }, known, lines, printed) {
  for (const [, id] of JSON.stringify(lines).matchAll(/"id":"([\w-]+)"/g)) printed.add(id);
  const texts = lines.map((line) => ({ ...line, text: inEnglish(line.sentence) }));
  const fault = falseSentence(board, rows, known, texts);
  return fault ? [`${JSON.stringify(board)} ${rows.map(formatRow).join(' ')} ${fault}`] : [];
}

/** The whole proof, as Reasons and `explain` give it. `printed` gains the IDs of its messages. */
export function faultsInProof(position, printed = new Set()) {
  const { board, rows } = position;
  const lines = prove(board, rows).flatMap((step) => linesOf(board, rows, step));
  return faultsIn(position, codesOf(board), lines, printed);
}

/** The first few hints, and what Ami says that the last row has taught her. */
export function faultsInHints(position, printed = new Set()) {
  const { board, rows } = position;
  const lines = [];
  let notes = openNotes(board);
  for (let hints = 0; hints < 4; hints++) {
    const { step } = nextStep(board, rows, notes);
    if (!step) break;
    lines.push(...linesOf(board, rows, step));
    notes = step.after;
  }
  const faults = faultsIn(position, codesOf(board), lines, printed);
  const news = lastNews(board, rows);
  if (news.length === 0) return faults;
  const fitting = codesOf(board).filter(
    (code) => rowRulingOut(code, rows, board.clues) === undefined,
  );
  const remark = { sentence: sentence('proof-so', { conclusion: describeFacts(news) }) };
  return [...faults, ...faultsIn(position, fitting, [remark], printed)];
}
