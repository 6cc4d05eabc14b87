import { plural } from '../../shared/base/text.ts';
import { notesOf } from '../../shared/play/marks.ts';
import type { GameView, View } from '../../shared/protocol/view.ts';
import { describeRow } from '../../shared/rules/score.ts';
import { describePosition } from '../../shared/words/messages.ts';
import { describeAllowed, describeRange } from '../../shared/words/notes.ts';

function notesNews({ entry, board }: GameView, { entry: now }: GameView): string | undefined {
  const [before, after] = [notesOf(entry, board), notesOf(now, board)];
  const symbols = Object.entries(after.counts).flatMap(([symbol, range]) =>
    String(range) === String(before.counts[symbol])
      ? []
      : `${symbol} ${describeRange(range, board) ?? 'restored'}`,
  );
  const places = after.positions.flatMap((allowed, i) =>
    now.struck[i] === entry.struck[i]
      ? []
      : `Position ${i + 1} is ${describeAllowed(allowed, board)}`,
  );
  return [...symbols, ...places].join('. ') || undefined;
}

function entryNews({ entry: before }: GameView, { entry: after }: GameView): string | undefined {
  const changed = after.row.flatMap((symbol, i) => (symbol === before.row[i] ? [] : [i]));
  if (changed.length > 1) return after.row.map((symbol) => symbol ?? 'empty').join(' ');
  const [position] = changed;
  if (position !== undefined)
    return `${after.row[position] ?? 'Nothing'} in position ${position + 1}`;

  const toggled = <T>(was: readonly T[], is: readonly T[]): T | undefined =>
    [...was, ...is].find((item) => was.includes(item) !== is.includes(item));
  const held = toggled(before.held, after.held);
  if (held !== undefined)
    return `Position ${held + 1} ${after.held.includes(held) ? 'held' : 'released'}`;
  return after.cursor === before.cursor
    ? undefined
    : `Position ${after.cursor + 1}, ${after.row[after.cursor] ?? 'empty'}`;
}

/** What a screen reader should hear of a change, beyond what the message area tells it. */
export function announce(
  { game: before, announcement: old }: View,
  { game, message, announcement }: View,
): string | undefined {
  if (announcement && announcement.id !== old?.id) return announcement.text;
  if (game.id !== before.id && game.kind === 'puzzle') return describePosition(game);
  if (game.id !== before.id)
    return game.rows.length === 0
      ? 'New game'
      : `Game with ${plural(game.rows.length, 'row')} played`;
  if (game.kind === 'hiding' || before.kind === 'hiding') return undefined;
  if (game.status === 'gave-up' && before.status === 'playing' && message.speaker)
    return game.result;
  const row = game.rows.at(-1);
  if (!row || game.rows.length === before.rows.length)
    return notesNews(before, game) ?? entryNews(before, game);
  const clue = describeRow(row, game.rows.length - 1);
  // The message area gives the result, unless Ami is using it.
  if (game.status === 'playing' || !message.speaker) return clue;
  return `${clue}. ${game.result}`;
}
