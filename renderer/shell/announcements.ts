import { plural } from '../../shared/base/text.ts';
import type { GameView, View } from '../../shared/protocol/view.ts';
import { describeResult } from '../../shared/rules/game.ts';
import { describeRow } from '../../shared/rules/score.ts';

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
  const crossed = toggled(before.crossed, after.crossed);
  if (crossed) return `${crossed} ${after.crossed.includes(crossed) ? 'crossed off' : 'restored'}`;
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
  if (game.id !== before.id)
    return game.rows.length === 0
      ? 'New game'
      : `Game with ${plural(game.rows.length, 'row')} played`;
  if (game.kind === 'hiding' || before.kind === 'hiding') return undefined;
  const row = game.rows.at(-1);
  if (!row || game.rows.length === before.rows.length) return entryNews(before, game);
  const clue = describeRow(row, game.rows.length - 1);
  // The message area gives the result, unless Ami is using it.
  if (game.status === 'playing' || !message.speaker) return clue;
  return `${clue}. ${describeResult(game.status, game.rows.length)}. The code was ${game.code}.`;
}
