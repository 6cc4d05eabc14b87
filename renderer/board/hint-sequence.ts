// The hints of one turn: the part that waits for main's consent, and the steps to go back through.
import type { Message } from '../../shared/play/answer.ts';
import type { Entry } from '../../shared/play/entry.ts';
import { notesOf } from '../../shared/play/pencil.ts';
import type { GameView } from '../../shared/play/table-view.ts';
import type { HintWanted } from '../../shared/protocol/actions.ts';
import type { Intent } from '../../shared/protocol/intent.ts';
import type { Hint, HintMessage } from '../solver/hints.ts';

/** One part of a hint, and the game as it stood when the hint was worked out. */
export interface Asked {
  readonly want: HintWanted;
  readonly hint: Hint;
  readonly part: number;
  readonly game: GameView;
}

function messageOf({ hint, part }: Asked): HintMessage {
  return hint.parts[part]!.message;
}

/** A hint depends on the notes, and on whether a guess would replace what has been typed. */
function notesAndRowOf({ entry, board }: GameView): string {
  return JSON.stringify([notesOf(entry, board), entry.row, entry.held]);
}

export class HintSequence {
  readonly #steps: Asked[] = [];
  #latest: Asked | undefined;
  /** Sent to main, which has not applied it. Nothing of it may show. */
  #waiting: (Asked & { readonly intent: Intent }) | undefined;

  get nextStepNumber(): number {
    return this.#steps.length + 1;
  }

  /** How many codes still fit, once a hint has been taken. */
  get codesLeft(): number | undefined {
    return this.#latest?.hint.remaining;
  }

  /** A part that is worked out already: one that main has only warned of, or the help after the nudge on show. */
  known(want: HintWanted, game: GameView, onShow: Message | undefined): Asked | undefined {
    const applies = (asked: Asked): boolean =>
      asked.want === want && notesAndRowOf(asked.game) === notesAndRowOf(game);
    if (this.#waiting && applies(this.#waiting)) return this.#waiting;
    const latest = this.#latest;
    if (!latest || !applies(latest) || messageOf(latest).sentence !== onShow?.sentence) {
      return undefined;
    }
    const part = latest.part + 1;
    return part < latest.hint.parts.length ? { ...latest, part } : undefined;
  }

  /** The one intent that asks main for this part. */
  offer(asked: Asked): Intent {
    const { id, rows } = asked.game;
    const { guess, note, erase } = asked.hint.parts[asked.part]!;
    const intent: Intent = { type: 'take-hint', game: id, rows: rows.length, guess, note, erase };
    this.#waiting = { ...asked, intent };
    return intent;
  }

  /** Main has applied this intent. Returns what may now be shown. */
  accept(intent: Intent): HintMessage | undefined {
    const asked = this.#waiting;
    if (asked?.intent !== intent) return undefined;
    this.#waiting = undefined;
    this.#latest = asked;
    if (messageOf(asked).reasoning) this.#steps.push(asked);
    return messageOf(asked);
  }

  /** Where Back leads from this message. */
  stepBefore(onShow: Message | undefined): HintMessage | undefined {
    const index = this.#indexOf(onShow);
    const latest = this.#latest;
    const isLatest = latest?.want === 'step' && messageOf(latest).sentence === onShow?.sentence;
    // A nudge is not among the steps, so Back leads from a nudge to the last step given.
    const before = index < 0 && isLatest ? this.#steps.at(-1) : this.#steps[index - 1];
    return before && messageOf(before);
  }

  /** After Back, Hint leads forward again through the steps that have been given. */
  stepAfter(onShow: Message | undefined): HintMessage | undefined {
    const index = this.#indexOf(onShow);
    const after = index < 0 ? undefined : this.#steps[index + 1];
    return after && messageOf(after);
  }

  /** The row and the notes that this step started from. */
  entryBefore(onShow: Message | undefined): Entry | undefined {
    return this.#steps[this.#indexOf(onShow)]?.game.entry;
  }

  #indexOf(onShow: Message | undefined): number {
    return this.#steps.findIndex((step) => messageOf(step).sentence === onShow?.sentence);
  }
}
