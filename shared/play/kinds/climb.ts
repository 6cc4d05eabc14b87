// One puzzle of a climb. It has no hints, and a wrong answer ends it, and the climb with it.
import * as v from 'valibot';
import type { LocalTime } from '../../base/calendar.ts';
import { Refusal } from '../../base/refusal.ts';
import * as schema from '../../base/schemas.ts';
import { paragraph, type Sentence, sentence } from '../../base/sentence.ts';
import { bestOf, type Climb, climbOf, climbsIn, nextLevelOf } from '../../rules/climbs.ts';
import { type Code, parseCode } from '../../rules/code.ts';
import { playGuess, statusOf } from '../../rules/game.ts';
import { climbStepSchema, type ClimbStep, type PuzzleResult } from '../../rules/puzzle-result.ts';
import type { Message } from '../answer.ts';
import { boardView } from '../board-kind.ts';
import { describeRows, whyWrong } from '../given-rows.ts';
import type { Kind } from '../kind.ts';
import type { GameView } from '../table-view.ts';
import { isOver, type Table } from '../table.ts';
import type { Badge, Win } from '../win.ts';
import type { World } from '../world.ts';
import { puzzle, type PuzzleTable, puzzleTable } from './puzzle.ts';

export interface ClimbTable extends PuzzleTable {
  readonly climb: ClimbStep;
  /** The answer that ended the climb. */
  readonly wrongAnswer?: Code;
}

const storedClimb = v.object({ climb: climbStepSchema, wrongAnswer: v.optional(v.string()) });

export function isClimb(table: Table): table is ClimbTable {
  return table.kind === 'climb';
}

export function climbTable(climb: Climb, world: World): ClimbTable {
  const table = puzzleTable(world.makePuzzle(nextLevelOf(climb)), world);
  return { ...table, kind: 'climb', climb: { id: climb.id, step: climb.nextStep } };
}

function resultOf(table: ClimbTable, finished: LocalTime): PuzzleResult | undefined {
  const result = puzzle.resultOf!(table, finished);
  return result && { ...result, climb: table.climb };
}

/** The table's own result counts before it is on disk. */
function resultsWith(table: ClimbTable, world: World): readonly PuzzleResult[] {
  const results = world.climbResults();
  if (results.some(({ id }) => id === table.game.id)) return results;
  const own = resultOf(table, table.game.finished ?? world.now());
  return own ? [...results, own] : results;
}

/** How far the table's climb has got, on any computer. */
export function climbAt(table: ClimbTable, world: World): Climb {
  return climbOf(table.climb.id, resultsWith(table, world));
}

/** Whether the climb waits for this puzzle. Another computer may have gone past it, or ended it. */
export function isAwaited(table: ClimbTable, world: World): boolean {
  const climb = climbAt(table, world);
  return !isOver(table) && !climb.isOver && table.climb.step >= climb.nextStep;
}

/** Ends the puzzle as Give up does, but the climb goes on. */
export function skipped(table: ClimbTable, world: World): ClimbTable {
  if (!climbAt(table, world).hasSkip) throw new Refusal(sentence('climb-skip-used'));
  const game = { ...table.game, left: 'gave-up' as const };
  return { ...table, game, climb: { ...table.climb, skipped: true } };
}

interface Standing extends Climb {
  readonly best: number;
  /** It has beaten an earlier score. */
  readonly isRecord: boolean;
  /** The climb that Enter goes on with. Two computers may each have started one. */
  readonly next: Climb | undefined;
}

function standingOf(table: ClimbTable, world: World): Standing {
  const climb = climbAt(table, world);
  const others = climbsIn(world.climbResults()).filter(({ id }) => id !== climb.id);
  const toBeat = bestOf(others);
  return {
    ...climb,
    best: Math.max(climb.solved, toBeat),
    isRecord: toBeat > 0 && climb.solved > toBeat,
    next: [climb, ...others].find((each) => !each.isOver),
  };
}

function describeEnd({ game }: ClimbTable, standing: Standing): Sentence {
  const { solved, best } = standing;
  const ending = statusOf(game) === 'won' ? 'unaided' : 'unsolved';
  const score = sentence('climb-score', { solved, best });
  if (standing.isOver) return paragraph([sentence('climb-is-over'), score]);
  const outcome = game.assisted
    ? sentence('puzzle-end', { ending: 'assisted', code: game.code })
    : sentence('puzzle-end', { ending, code: game.code });
  return paragraph([outcome, score]);
}

function panelOf(table: ClimbTable, standing: Standing, world: World): Win {
  const { solved, best, isRecord } = standing;
  const badges: Badge[] = [
    { kind: solved > 0 ? 'streak' : 'plain', label: sentence('climb-solved', { solved }) },
    { kind: isRecord ? 'record' : 'plain', label: sentence('climb-best', { best }) },
  ];
  if (standing.isOver) {
    return { rank: isRecord ? 'milestone' : 'plain', heading: sentence('climb-over'), badges };
  }
  if (statusOf(table.game) !== 'won') {
    return { rank: 'plain', heading: sentence('climb-skipped'), badges };
  }
  const level = world.levelReachedBy(table.game.id);
  const footnote = level ? sentence('puzzle-new-level', { level }) : undefined;
  return { rank: 'unaided', heading: sentence('win-solved'), badges, footnote };
}

/** After a miss, the row that the answer contradicts. The panel has the score. */
function messageOf(table: ClimbTable, standing: Standing): Message {
  const { game, wrongAnswer } = table;
  if (!isOver(table)) return { sentence: sentence('puzzle-rules'), isSilent: true };
  const wrong = wrongAnswer && whyWrong(game, wrongAnswer, 'climb-missed');
  if (wrong) return wrong;
  return { sentence: sentence(standing.next ? 'puzzle-enter-deals' : 'climb-enter-starts') };
}

function view(table: ClimbTable, world: World): GameView {
  const standing = standingOf(table, world);
  const { level } = table.puzzle;
  const counts = isAwaited(table, world);
  const result = isOver(table) ? describeEnd(table, standing) : undefined;
  return {
    ...boardView(table),
    caption: { title: sentence('climb-title'), detail: sentence('puzzle-level', { level }) },
    result,
    win: result && panelOf(table, standing, world),
    message: messageOf(table, standing),
    progress:
      counts || isOver(table)
        ? sentence('climb-solved', { solved: standing.solved })
        : sentence('puzzle-uncounted'),
    introduction: result ?? describeRows(sentence('puzzle-introduction'), table.game),
    showsEmptyRows: false,
    review: { page: 'reasons', isOpen: isOver(table) },
    canShare: true,
    nextLabel: standing.next ? 'next-puzzle' : 'climb-new',
    puzzle: { level },
    climb: { canSkip: standing.hasSkip || !counts },
  };
}

export const climb: Kind<ClimbTable> = {
  isRecorded: false,
  isCoached: false,
  hasOwnBoard: true,
  isOnLadder: true,
  hintRefusal: sentence('climb-no-hints'),
  view,
  resultOf,
  movesOf: (table) => puzzle.movesOf(table),
  idOf: (table) => puzzle.idOf!(table),

  nextLevel(table, world) {
    const { next } = standingOf(table, world);
    return next ? nextLevelOf(next) : 1;
  },

  submit(table, guess) {
    const { game } = table;
    if (guess === game.code) return { table: { ...table, game: playGuess(game, guess) } };
    const ended = { ...game, left: 'gave-up' as const };
    return { table: { ...table, game: ended, missed: true, wrongAnswer: guess } };
  },

  share(table, world) {
    const { solved, best, isOver: hasEnded } = standingOf(table, world);
    const id = hasEnded ? 'share-climb' : 'share-climb-so-far';
    return [sentence(id, { solved }), sentence('climb-best', { best })];
  },

  store: (table) => ({
    ...puzzle.store(table),
    climb: table.climb,
    wrongAnswer: table.wrongAnswer,
  }),

  load(data) {
    const table = puzzle.load(data);
    const stored = schema.check(storedClimb, data);
    const wrongAnswer = stored.wrongAnswer
      ? parseCode(table.game.board, stored.wrongAnswer)
      : undefined;
    return { ...table, climb: stored.climb, wrongAnswer };
  },

  merge(table, copy) {
    const answers = [table, copy].flatMap((each) => each.wrongAnswer ?? []);
    // Each computer may have given a wrong answer. Sorting makes both keep the same one.
    const [wrongAnswer] = answers.sort((a, b) => (a < b ? -1 : 1));
    const step = copy.climb.skipped ? copy.climb : table.climb;
    return { ...table, missed: table.missed || copy.missed, climb: step, wrongAnswer };
  },
};
