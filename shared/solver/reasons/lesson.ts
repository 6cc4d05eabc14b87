// What to tell a player who has taken some notes.
import type { Board } from '../../rules/board.ts';
import type { Code } from '../../rules/code.ts';
import {
  type Fact,
  factsBeyond,
  is,
  isNot,
  isOut,
  knows,
  least,
  most,
  type Notes,
} from '../../rules/notes.ts';
import type { Row } from '../../rules/score.ts';
import { codesLeft, unpack } from '../packed.ts';
import { isSolved, nextStep } from './chain.ts';
import { notesFrom } from './evidence.ts';
import { DULL, learn, rankOf } from './knowledge.ts';
import { fromNotes } from './no-rows.ts';
import type { Step } from './step.ts';

/** This many codes fit in the message area. */
export const MOST_LISTED = 12;

export interface Survey {
  readonly remaining: number;
  /** Empty, if they are too many to list. */
  readonly codes: readonly Code[];
}

export type Lesson = Pick<Survey, 'remaining'> &
  (
    | { readonly type: 'nothing' }
    /** A note that the clues do not bear out, or that they even disprove. */
    | { readonly type: 'wrong-note'; readonly note: Fact; readonly disproved: boolean }
    /** `marks` are what to write down. */
    | {
        readonly type: 'step';
        readonly step: Step;
        readonly before: Notes;
        readonly marks: readonly Fact[];
      }
  );

export function survey(board: Board, rows: readonly Row[]): Survey {
  const codes = codesLeft(board, rows);
  const listed = codes.length <= MOST_LISTED ? [...codes] : [];
  return { remaining: codes.length, codes: listed.map((code) => unpack(board, code)) };
}

function opposite(fact: Fact): Fact {
  if ('position' in fact) return (fact.type === 'is' ? isNot : is)(fact.symbol, fact.position);
  return fact.type === 'least'
    ? most(fact.symbol, fact.count - 1)
    : least(fact.symbol, fact.count + 1);
}

/** The rows must have come from a code. */
export function lessonFor(board: Board, rows: readonly Row[], notes: Notes): Lesson {
  const codes = codesLeft(board, rows);
  const left = { remaining: codes.length };
  const truth = notesFrom(board, codes);
  const unfounded = factsBeyond(truth, notes);
  const isDisproved = (fact: Fact): boolean => knows(truth, opposite(fact));
  // A symbol that is out also narrows every position, so it is the note to blame.
  const note = unfounded.find(isOut) ?? unfounded.find(isDisproved) ?? unfounded[0];
  if (note) return { ...left, type: 'wrong-note', note, disproved: isDisproved(note) };

  const before = learn(board, notes, []);
  const step = isSolved(before) ? undefined : nextStep(board, rows, before);
  if (!step) return { ...left, type: 'nothing' };
  const after = learn(board, before, step.facts);
  // That a placed symbol is nowhere else shows in the marks, and is not worth a hint of its own.
  const obvious = [...fromNotes(board, after)].flatMap(({ pattern, facts }) =>
    pattern === 'all-placed' ? facts : [],
  );
  const struck = factsBeyond(notes, learn(board, after, obvious)).filter(
    (fact) => 'position' in fact || isOut(fact),
  );
  return { ...left, type: 'step', step, before, marks: [...step.facts, ...struck] };
}

/** The most useful facts that the last row has added. */
export function lastNews(board: Board, rows: readonly Row[]): Fact[] {
  const before = notesFrom(board, codesLeft(board, rows.slice(0, -1)));
  const after = notesFrom(board, codesLeft(board, rows));
  const facts = factsBeyond(before, after)
    .filter((fact) => rankOf(fact) < DULL)
    .sort((a, b) => rankOf(a) - rankOf(b));
  const alike = (fact: Fact): boolean =>
    fact.type === facts[0]?.type &&
    (fact.type === 'is-not' ? fact === facts[0] : rankOf(fact) === rankOf(facts[0]));
  return facts.filter(alike).slice(0, 4);
}
