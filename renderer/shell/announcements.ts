// What a screen reader should hear when the game changes, beyond what the message area tells it.
import { isEqual } from 'es-toolkit';
import { list, paragraph, type Sentence, sentence } from '../../shared/base/sentence.ts';
import type { Entry } from '../../shared/play/entry.ts';
import { notesOf } from '../../shared/play/pencil.ts';
import { asIfKept } from '../../shared/play/suppose.ts';
import type { GameView, TableView } from '../../shared/play/table-view.ts';
import { rowSentence } from '../../shared/rules/score.ts';
import { announceAllowed, announceRange } from '../../shared/words/notes.ts';

/** Several pieces of news, with a pause between them. */
function oneAfterAnother(news: readonly Sentence[]): Sentence {
  const earlier = news.slice(0, -1).map((words) => sentence('with-full-stop', { words }));
  return paragraph([...earlier, ...news.slice(-1)]);
}

function notesNews(before: GameView, { entry, board }: GameView): Sentence | undefined {
  // The message area tells of the end of a Suppose.
  if (before.entry.supposed && !entry.supposed) return undefined;
  // Notes that are only supposed are read out like firm ones.
  const pencilledBefore = asIfKept(before.entry, board);
  const pencilled = asIfKept(entry, board);
  const was = notesOf(pencilledBefore, board);
  const now = notesOf(pencilled, board);
  const news: Sentence[] = [];
  for (const [symbol, range] of Object.entries(now.counts)) {
    if (!isEqual(range, was.counts[symbol])) news.push(announceRange(symbol, range, board));
  }
  for (const [position, allowed] of now.positions.entries()) {
    // A symbol that is out altogether has been told of above, so only a position's own notes count here.
    const hasChanged = pencilled.struck[position] !== pencilledBefore.struck[position];
    if (hasChanged) news.push(announceAllowed(position, allowed, board));
  }
  if (news.length === 0) return undefined;
  const isSupposed = (entry.supposed?.length ?? 0) > (before.entry.supposed?.length ?? 0);
  return oneAfterAnother(isSupposed ? [...news, sentence('note-means-supposed')] : news);
}

function entryNews(before: Entry, after: Entry): Sentence | undefined {
  const positions = [...after.row.keys()];
  const contents = after.row.map((symbol) => symbol ?? sentence('position-empty'));

  const changed = positions.filter((i) => after.row[i] !== before.row[i]);
  if (changed.length > 1) return sentence('verbatim', { text: list(contents, 'space') });
  const [onlyChanged] = changed;
  if (onlyChanged !== undefined) {
    const symbol = after.row[onlyChanged];
    const position = onlyChanged + 1;
    if (!symbol) return sentence('heard-symbol-cleared', { position });
    return sentence('heard-symbol-placed', { symbol, position });
  }

  const toggled = positions.find((i) => before.held.includes(i) !== after.held.includes(i));
  if (toggled !== undefined) {
    const id = after.held.includes(toggled) ? 'heard-held' : 'heard-released';
    return sentence(id, { position: toggled + 1 });
  }

  if (after.cursor === before.cursor) return undefined;
  return sentence('heard-cursor', { position: after.cursor + 1, symbol: contents[after.cursor]! });
}

function arrivalNews(game: TableView): Sentence {
  if (game.screen === 'board' && game.introduction) return game.introduction;
  if (game.rows.length === 0) return sentence('heard-new-game');
  return sentence('heard-game-resumed', { rows: game.rows.length });
}

/**
 * What has changed between two views of the table. A game's result is included only when Ami or a
 * climb is using the message area, which otherwise reads the result out.
 */
export function announce(
  before: TableView,
  game: TableView,
  isAmiSpeaking: boolean,
): Sentence | undefined {
  if (game.id !== before.id) return arrivalNews(game);
  if (game.screen !== 'board' || before.screen !== 'board') return undefined;

  const news: Sentence[] = [];
  const row = game.rows.at(-1);
  if (row && game.rows.length !== before.rows.length) {
    news.push(rowSentence(row, game.rows.length - 1));
  }
  if (game.result && !before.result && (isAmiSpeaking || game.climb)) news.push(game.result);
  if (news.length > 0) return oneAfterAnother(news);
  return notesNews(before, game) ?? entryNews(before.entry, game.entry);
}
