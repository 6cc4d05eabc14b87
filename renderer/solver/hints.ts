// Works out a hint: what to say at each press, and what to write on the board.
import { paragraph, sentence } from '../../shared/base/sentence.ts';
import type { Message } from '../../shared/play/answer.ts';
import { notesOf } from '../../shared/play/pencil.ts';
import type { GameView } from '../../shared/play/table-view.ts';
import type { HintWanted } from '../../shared/protocol/actions.ts';
import type { Code } from '../../shared/rules/code.ts';
import type { Fact } from '../../shared/rules/notes.ts';
import type { Step } from '../../shared/solver/proofs/proof.ts';
import type { Suggestion } from '../../shared/solver/hint.ts';
import { type Reasoning, reasoningOf, litBy } from '../../shared/words/reasoning.ts';
import { adviceSentence, surveySentence, wrongNoteSentence } from '../../shared/words/coaching.ts';
import { nudgeFor } from '../../shared/words/proofs.ts';
import type { Ask } from './solver.ts';

export interface HintMessage extends Message {
  /** A whole step, which is drawn in place of the sentence. */
  readonly reasoning?: Reasoning;
  /** The line of that step that has the pointer or the focus. */
  readonly pointedAt?: number;
  /** The player has made a move since it came. */
  readonly isPlayedOn?: true;
}

/** What one press of Hint does. */
interface HintPart {
  readonly message: HintMessage;
  /** A guess to put in the row. */
  readonly guess?: Code;
  /** Facts to write in the notes, and a wrong one to rub out. */
  readonly note?: Fact[];
  readonly erase?: Fact;
}

export interface Hint {
  /** A nudge, which only says where to look, and then the help itself. Or only the help. */
  readonly parts: readonly HintPart[];
  /** How many codes still fit every clue. */
  readonly remaining: number;
}

async function listCodes(ask: Ask, { board, rows }: GameView): Promise<Hint> {
  const survey = await ask('survey', board, rows);
  return {
    parts: [{ message: { sentence: surveySentence(survey) } }],
    remaining: survey.remaining,
  };
}

function partOfGuess(best: Suggestion): HintPart {
  return { message: { sentence: adviceSentence(best) }, guess: best.guess };
}

async function bestGuess(ask: Ask, { board, rows }: GameView): Promise<Hint> {
  // The hidden code fits every clue, so there is always a guess to suggest.
  const best = (await ask('suggest', board, rows))!;
  return { parts: [partOfGuess(best)], remaining: best.remaining };
}

/** A guess must not replace what the player has typed, unless they ask. */
function onlyOffered({ message }: HintPart): HintPart {
  return { message: { ...message, offer: { type: 'guess' } } };
}

function partsOfStep({ board, rows }: GameView, step: Step, number: number): HintPart[] {
  const nudge = { message: { sentence: nudgeFor(step), rows: step.rows } };
  const reasoning = reasoningOf(board, rows, step, number);
  const { lines } = reasoning;
  const words = paragraph(lines.map((line) => line.sentence));
  const message = { sentence: words, ...litBy(lines), reasoning };
  return [nudge, { message, note: lines.flatMap(({ facts }) => facts) }];
}

/** Corrects a wrong note, or gives the next step. Where there is none, it suggests a guess. */
async function nextStep(ask: Ask, game: GameView, number: number): Promise<Hint> {
  const { board, rows, entry } = game;
  const next = await ask('stepOrGuess', board, rows, notesOf(entry, board));
  const { remaining } = next;
  if (next.type === 'step') return { parts: partsOfStep(game, next.step, number), remaining };
  if (next.type === 'wrong-note') {
    const message = { sentence: wrongNoteSentence(next.note, next.isDisproved) };
    return { parts: [{ message, erase: next.note }], remaining };
  }

  const best = partOfGuess(next.best);
  const hasDraft = entry.row.some((symbol, position) => symbol && !entry.held.includes(position));
  const parts = [hasDraft ? onlyOffered(best) : best];
  if (rows.length === 0) return { parts, remaining };
  const isSolved = notesOf(entry, board).positions.every((allowed) => allowed.length === 1);
  const nudge = { message: { sentence: sentence(isSolved ? 'nudge-solved' : 'nudge-nothing') } };
  return { parts: [nudge, ...parts], remaining };
}

/** Asks the worker one question. If the hint is a step, it gets this `number`. */
export function hintFor(ask: Ask, game: GameView, want: HintWanted, number: number): Promise<Hint> {
  const find = { step: nextStep, guess: bestGuess, codes: listCodes }[want];
  return find(ask, game, number);
}
