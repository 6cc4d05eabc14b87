// What the message area says about a game when nothing has just happened.
import { paragraph, type Sentence, sentence } from '../base/sentence.ts';
import type { Message } from '../play/answer.ts';
import { boardNeedsTwoClicks } from '../play/clicks.ts';
import type { Settings } from '../play/settings.ts';
import type { GameView, TableView } from '../play/table-view.ts';
import { resultHeading } from '../rules/game.ts';
import { rowSentence } from '../rules/score.ts';
import { amiRemarkSentences } from './ami.ts';

/** For a screen reader, when the player comes back to the window or to a game. */
export function describeSituation(game: TableView): Sentence {
  if (game.screen === 'board' && game.introduction) return game.introduction;
  const { board, rows, status } = game;
  const progress =
    status === 'playing'
      ? sentence('try-count', { number: rows.length + 1, tries: board.tries })
      : resultHeading(status, rows.length);
  const last = rows.at(-1);
  return paragraph([
    sentence('with-full-stop', { words: progress }),
    last ? rowSentence(last, rows.length - 1) : sentence('how-to-start'),
  ]);
}

/** Teaches WBMind's controls, one at a time, as each is needed. */
function controlsTipFor({ board, entry, rows }: GameView, settings: Settings): Sentence {
  const letter = entry.row[entry.cursor];
  if (!entry.row.includes(null)) return sentence('teach-submit');
  if (letter && boardNeedsTwoClicks(board, settings)) return sentence('teach-move-on', { letter });
  return sentence(rows.length === 0 ? 'teach-start' : 'teach-squares');
}

/** A lesson's or a puzzle's row is full. The MasterBrain layout needs no tip: it has a Done button. */
function isAnswerReady({ lesson, puzzle, status, board, entry }: GameView): boolean {
  if (!lesson && !puzzle) return false;
  return status === 'playing' && board.layout === 'wbmind' && !entry.row.includes(null);
}

/** Past the first level, whoever has finished a game needs no reminder of what the squares mean. */
function hasOutgrownRules({ puzzle, message }: GameView, taught: boolean): boolean {
  return taught && message?.sentence.id === 'puzzle-rules' && (puzzle?.level ?? 1) > 1;
}

function amiSays(game: GameView): Sentence | undefined {
  const { id, board, rows, status } = game;
  if (status === 'gave-up') return sentence('ami-gave-up');
  const remark = amiRemarkSentences(board, rows, id).at(-1);
  if (remark || board.layout !== 'masterbrain') return remark;
  const greeting = board.repeats ? 'ami-has-hidden' : 'ami-has-hidden-different';
  return sentence(greeting, { digits: board.positions });
}

export function restingMessage(
  game: GameView,
  settings: Settings,
  taught: boolean,
  isNewcomer = false,
): Message | undefined {
  if (!taught && isAnswerReady(game)) return { sentence: sentence('teach-answer'), isSilent: true };
  if (game.message) return hasOutgrownRules(game, taught) ? undefined : game.message;

  // MasterBrain shows the result in place of its digits, which leaves the message area to Ami.
  const isMasterbrain = game.board.layout === 'masterbrain';
  if (game.result && !isMasterbrain) return { sentence: game.result, isResult: true };

  const remark = isMasterbrain || settings.amiEverywhere ? amiSays(game) : undefined;
  if (remark) return { sentence: remark, speaker: 'Ami' };

  const isUntouched = game.rows.length === 0 && game.entry.row.every((symbol) => !symbol);
  if (isNewcomer && isUntouched) {
    return { sentence: sentence('teach-start'), offer: { type: 'learn' } };
  }
  if (!taught) return { sentence: controlsTipFor(game, settings), isSilent: true };
  const isNew1994Game = game.board.clues === '1994' && game.rows.length === 0;
  return isNew1994Game ? { sentence: sentence('teach-1994') } : undefined;
}
