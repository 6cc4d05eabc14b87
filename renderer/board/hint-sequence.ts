// The one Hint that deepens. The first press nudges, and each further press shows the next sentence.
import type { Entry } from '../../shared/play/entry.ts';
import { type Marks, withHint } from '../../shared/play/marks.ts';
import type { GameView } from '../../shared/play/table-view.ts';
import type { Hint, HintPart } from '../solver/hints.ts';

function notesKey({ crossed, struck, counts }: Marks): string {
  return JSON.stringify([crossed, struck, counts]);
}

/** A hint that is being shown, one part at a time. */
export class HintSequence {
  readonly hint: Hint;
  #shown = 0;
  /** The notes as the last part left them. If the player changes them, the rest may not apply. */
  #expectedNotes = '';

  constructor(hint: Hint) {
    this.hint = hint;
  }

  get current(): HintPart | undefined {
    return this.hint.parts[this.#shown - 1];
  }

  /** Which part this is. Nothing for the nudge, or for a step that is one sentence. */
  get progress(): { number: number; count: number } | undefined {
    const count = this.hint.parts.length - 1;
    return count > 1 && this.#shown > 1 ? { number: this.#shown - 1, count } : undefined;
  }

  canGoOn(entry: Entry): boolean {
    return this.#shown < this.hint.parts.length && notesKey(entry) === this.#expectedNotes;
  }

  next({ entry, board }: GameView): HintPart {
    this.#shown++;
    const part = this.current!;
    this.#expectedNotes = notesKey(withHint(entry, board, part.note ?? [], part.erase));
    return part;
  }
}
