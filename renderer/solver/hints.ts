import { notesOf } from '../../shared/play/marks.ts';
import type { GameView } from '../../shared/protocol/view.ts';
import type { Code } from '../../shared/rules/code.ts';
import type { Fact } from '../../shared/rules/notes.ts';
import { pegsOf } from '../../shared/solver/reasons/step.ts';
import {
  describeSuggestion,
  describeSurvey,
  describeWrongNote,
} from '../../shared/words/coaching.ts';
import type { Message } from '../../shared/words/messages.ts';
import { describeStep } from '../../shared/words/reasons.ts';
import type { Ask } from './solver.ts';

export type Want = 'step' | 'guess' | 'codes';

interface Hint {
  readonly message: Message;
  readonly remaining: number;
  /** What it writes in the notes or the row. */
  readonly writes?: { readonly guess?: Code; readonly note?: Fact[]; readonly erase?: Fact };
}

/** A step that the notes lack; failing that, the best guess. */
export async function hintFor(ask: Ask, game: GameView, want: Want): Promise<Hint> {
  const { board, rows, entry } = game;
  if (want === 'codes') {
    const left = await ask('survey', board, rows);
    return { message: { text: describeSurvey(left) }, remaining: left.remaining };
  }
  const lesson =
    want === 'step' ? await ask('lessonFor', board, rows, notesOf(entry, board)) : undefined;
  if (lesson?.type === 'wrong-note') {
    const { note, disproved, remaining } = lesson;
    return {
      message: { text: describeWrongNote(note, disproved) },
      remaining,
      writes: { erase: note },
    };
  }
  if (lesson?.type === 'step') {
    const { step, before, marks, remaining } = lesson;
    const message = {
      text: describeStep(step, rows, before),
      rows: step.rows,
      pegs: pegsOf(step, rows),
    };
    return { message, remaining, writes: { note: [...marks] } };
  }
  // The secret fits, so there is always one.
  const best = (await ask('suggest', board, rows))!;
  return {
    message: { text: describeSuggestion(best) },
    remaining: best.remaining,
    writes: { guess: best.guess },
  };
}
