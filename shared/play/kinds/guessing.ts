// The ordinary game: Sidemind hides a code, and the player guesses it. Each board has one, and
// each daily game stands beside its board's.
import { dateOf } from '../../base/calendar.ts';
import { Refusal } from '../../base/refusal.ts';
import {
  calendarDate,
  dayAndMonth,
  paragraph,
  type Sentence,
  sentence,
  verbatim,
} from '../../base/sentence.ts';
import { boardFullName, boardKey, boardName } from '../../rules/board.ts';
import { formatGameId } from '../../rules/game-id.ts';
import { type Game, rowsOf, statusOf } from '../../rules/game.ts';
import { type Clue, clueSquares } from '../../rules/score.ts';
import { BOARD_KIND, boardView, describeEnd, gameIdOf } from '../board-kind.ts';
import type { Kind } from '../kind.ts';
import type { Caption } from '../table-view.ts';
import type { BoardTable } from '../table.ts';
import { type Badge, nextDaily, plainWin, streakBadges, UNAIDED, type Win } from '../win.ts';
import type { World } from '../world.ts';

const SQUARES = { black: '⬛', white: '⬜', blank: '➖' };

function describeWin(game: Game, world: World): Sentence {
  const guesses = game.moves.length;
  if (game.assisted) return sentence('end-won-assisted', { guesses });
  const { streak = 0, replayed = false } = world.streakOf(game) ?? {};
  if (replayed) return sentence('end-won-replay', { guesses });
  if (streak === 0) return sentence('end-won-unaided', { guesses });
  const id = game.origin === 'daily' ? 'end-won-daily-streak' : 'end-won-streak';
  return sentence(id, { guesses, streak });
}

function nextDailyAfter({ origin, started }: Game, world: World): Sentence | undefined {
  return origin === 'daily' ? nextDaily(dateOf(started), world) : undefined;
}

function describeResult(game: Game, world: World): Sentence | undefined {
  const end = describeEnd(game, describeWin(game, world));
  if (!end) return undefined;
  const record = world.streakOf(game)?.record;
  const news = [record && sentence(`end-record-${record}`), nextDailyAfter(game, world)];
  return paragraph([end, ...news.filter((each) => each !== undefined)]);
}

function winOf(game: Game, world: World): Win | undefined {
  if (statusOf(game) !== 'won') return undefined;
  const heading = sentence('win-cracked', { guesses: game.moves.length });
  const footnote = nextDailyAfter(game, world);
  const { streak = 0, replayed = false, record } = world.streakOf(game) ?? {};
  if (game.assisted) return { ...plainWin(heading, 'assisted'), footnote };
  if (replayed) return { ...plainWin(heading, 'replay'), footnote };
  // Only an unaided win breaks a record, so one badge says both.
  const first: Badge = record
    ? { kind: 'record', label: sentence(`win-record-${record}`) }
    : UNAIDED;
  const badges = [first, ...streakBadges(streak, game.origin === 'daily')];
  return { rank: record ? 'milestone' : 'unaided', heading, badges, footnote };
}

function captionOf({ board, origin, started }: Game): Caption {
  if (origin !== 'daily') return { title: boardName(board) };
  return {
    title: sentence('daily-title', { board: boardName(board) }),
    shortTitle: sentence('daily-short-title'),
    detail: dayAndMonth(dateOf(started)),
  };
}

function squaresOf(clue: Clue, positions: number): Sentence {
  const squares = clueSquares(clue, positions).map((square) => SQUARES[square]);
  return verbatim(squares.join(''));
}

/** Clues without their guesses say how a game went, and nothing about its code. */
export function shareGame(game: Game): Sentence[] {
  const { board, moves, origin, started, assisted } = game;
  const status = statusOf(game);
  if (status === 'playing') throw new Refusal(sentence('share-unfinished-game'));
  const facts = {
    board: boardFullName(board),
    score: `${status === 'won' ? moves.length : 'X'}/${board.tries}`,
    help: assisted ? 'assisted' : 'unaided',
  } as const;
  const heading =
    origin === 'daily'
      ? sentence('share-daily-heading', { ...facts, date: calendarDate(dateOf(started)) })
      : sentence('share-heading', facts);
  return [
    heading,
    ...rowsOf(game).map(({ clue }) => squaresOf(clue, board.positions)),
    sentence('share-game-id', { id: formatGameId(game) }),
  ];
}

export const guessing: Kind<BoardTable> = {
  ...BOARD_KIND,
  isRecorded: true,

  slot({ game }) {
    const board = boardKey(game.board);
    return game.origin === 'daily' ? `${board} ${dateOf(game.started)}` : board;
  },

  view(table, world) {
    const { game } = table;
    return {
      ...boardView(table),
      caption: captionOf(game),
      result: describeResult(game, world),
      win: winOf(game, world),
      canShare: true,
      isDaily: game.origin === 'daily' && dateOf(game.started) === dateOf(world.now()),
    };
  },

  idOf: ({ game }) => gameIdOf(game),
  share: ({ game }) => shareGame(game),
};
