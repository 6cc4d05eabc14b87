// Works out a hint: what to say, and what to write on the board.
import { verbatim } from '../../shared/base/sentence.ts';
import type { Message } from '../../shared/play/answer.ts';
import { notesOf } from '../../shared/play/marks.ts';
import type { GameView } from '../../shared/play/table-view.ts';
import type { HintWanted } from '../../shared/protocol/actions.ts';
import type { Code } from '../../shared/rules/code.ts';
import type { Fact } from '../../shared/rules/notes.ts';
import { pegsOf } from '../../shared/solver/reasons/step.ts';
import {
  suggestionSentence,
  surveySentence,
  wrongNoteSentence,
} from '../../shared/words/coaching.ts';
import { describeStep } from '../../shared/words/reasons.ts';
import type { Ask } from './solver.ts';

export interface Hint {
  readonly message: Message;
  /** How many codes still fit every clue. */
  readonly remaining: number;
  /** What it writes in the notes or the row. */
  readonly writes?: { readonly guess?: Code; readonly note?: Fact[]; readonly erase?: Fact };
}

async function listCodes(ask: Ask, { board, rows }: GameView): Promise<Hint> {
  const survey = await ask('survey', board, rows);
  return { message: { sentence: surveySentence(survey) }, remaining: survey.remaining };
}

async function bestGuess(ask: Ask, { board, rows }: GameView): Promise<Hint> {
  // The hidden code fits every clue, so there is always a guess to suggest.
  const best = (await ask('suggest', board, rows))!;
  return {
    message: { sentence: suggestionSentence(best) },
    remaining: best.remaining,
    writes: { guess: best.guess },
  };
}

/** Corrects a wrong note, or gives a step that the notes lack, if there is either. */
async function nextStep(ask: Ask, { board, rows, entry }: GameView): Promise<Hint | undefined> {
  const lesson = await ask('lessonFor', board, rows, notesOf(entry, board));
  if (lesson?.type === 'wrong-note') {
    const { note, disproved, remaining } = lesson;
    const message = { sentence: wrongNoteSentence(note, disproved) };
    return { message, remaining, writes: { erase: note } };
  }
  if (lesson?.type !== 'step') return undefined;
  const { step, before, marks, remaining } = lesson;
  const message = {
    sentence: verbatim(describeStep(step, rows, before)),
    rows: step.rows,
    pegs: pegsOf(step, rows),
  };
  return { message, remaining, writes: { note: [...marks] } };
}

export async function hintFor(ask: Ask, game: GameView, want: HintWanted): Promise<Hint> {
  switch (want) {
    case 'codes':
      return listCodes(ask, game);
    case 'guess':
      return bestGuess(ask, game);
    case 'step':
      return (await nextStep(ask, game)) ?? bestGuess(ask, game);
  }
}
