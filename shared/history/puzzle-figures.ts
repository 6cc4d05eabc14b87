// The player's level is derived, like every other figure, from the set of results.
import { climbScores } from '../rules/climbs.ts';
import { combineResults, compareResults, type PuzzleResult } from '../rules/puzzle-result.ts';
import { type Technique, TECHNIQUES } from '../solver/proofs/techniques.ts';
import { isUnaided, rungOf } from './ladder.ts';
import { RecordSet } from './record-set.ts';

interface TechniqueFigures {
  readonly technique: Technique;
  /** The puzzles whose proof uses it. */
  readonly met: number;
  readonly unaided: number;
}

export interface PuzzleFigures {
  readonly level: number;
  readonly bestLevel: number;
  /** The unaided solves so far towards the next level. */
  readonly marks: number;
  /** The most puzzles solved in one climb. */
  readonly bestClimb: number;
  readonly techniques: readonly TechniqueFigures[];
  readonly played: number;
  /** This and the next four add up to `played`. */
  readonly solved: number;
  readonly assisted: number;
  readonly missed: number;
  readonly gaveUp: number;
  readonly replayed: number;
  readonly activeMs: number;
}

export interface PuzzleTally {
  readonly figures: PuzzleFigures;
  /** The first attempt at each puzzle, earliest first. Only these count. */
  readonly firsts: readonly PuzzleResult[];
  /** The IDs of the attempts at a puzzle that had been seen before. */
  readonly replays: Set<string>;
}

function figureFor(result: PuzzleResult): 'solved' | 'assisted' | 'missed' | 'gaveUp' {
  if (result.outcome === 'solved') return result.assisted ? 'assisted' : 'solved';
  return result.outcome === 'missed' ? 'missed' : 'gaveUp';
}

/** One result for each attempt, earliest first. */
function attemptsInOrder(results: readonly PuzzleResult[]): PuzzleResult[] {
  return new RecordSet(combineResults, results).values().sort(compareResults);
}

function figuresOfTechnique(
  technique: Technique,
  results: readonly PuzzleResult[],
): TechniqueFigures {
  const met = results.filter(({ techniques }) => techniques?.includes(technique));
  return { technique, met: met.length, unaided: met.filter(isUnaided).length };
}

export function tallyPuzzles(results: readonly PuzzleResult[]): PuzzleTally {
  const figures = {
    played: 0,
    solved: 0,
    assisted: 0,
    missed: 0,
    gaveUp: 0,
    replayed: 0,
    activeMs: 0,
  };
  // Puzzle IDs, unlike `replays`, which holds the IDs of attempts.
  const seenPuzzles = new Set<string>();
  const firsts: PuzzleResult[] = [];
  const replays = new Set<string>();
  for (const result of attemptsInOrder(results)) {
    figures.played++;
    figures.activeMs += result.activeMs;
    if (seenPuzzles.has(result.puzzle)) {
      figures.replayed++;
      replays.add(result.id);
      continue;
    }
    seenPuzzles.add(result.puzzle);
    figures[figureFor(result)]++;
    firsts.push(result);
  }
  const techniques = TECHNIQUES.map((technique) => figuresOfTechnique(technique, firsts));
  const bestClimb = climbScores(firsts).best;
  return { figures: { ...rungOf(firsts), bestClimb, ...figures, techniques }, firsts, replays };
}
