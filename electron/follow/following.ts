// The follower's state, as a pure reducer over what it observes. A command line has one job at a
// time. A job is made of steps: one for each command that the player has waited for in turn.
import type { Statuses } from '../../shared/shell-lines/status.ts';
import { judgePipeline } from '../../shared/shell-lines/waits.ts';
import { findPipeline, slowPipelinesOf } from '../../shared/shell-lines/work.ts';
import { type Result, resultOf } from './result.ts';
import { judge, newStep, type Sight, type Step, type Subject } from './step.ts';

export interface Following {
  readonly atMs: number;
  readonly steps: readonly Step[];
  /** The indexes of the line's pipelines that have yet to be seen running. */
  readonly remaining: readonly number[];
  /** After Ctrl+Z, the job is no longer part of its line, and goes on to `foreground` or `background`. */
  readonly place: 'line' | 'stopped' | 'foreground' | 'background';
  /** The job is waiting for an answer from the player. */
  readonly isAsking: boolean;
  readonly isOver: boolean;
}

export type Observation =
  | { readonly type: 'look'; readonly sight: Sight }
  | { readonly type: 'interrupt'; readonly group?: number; readonly isCtrlC: boolean }
  /** The line has ended, or an `fg` that resumed its job. */
  | { readonly type: 'end'; readonly atMs: number; readonly statuses?: Statuses }
  | { readonly type: 'shell-gone'; readonly atMs: number };

/** The new state, and the result of a job that the observation has ended. */
interface Change {
  readonly state: Following;
  readonly result?: Result;
}

export function startFollowing({ line, isWrapped }: Subject): Following {
  const remaining = isWrapped ? [0] : slowPipelinesOf(line);
  return { atMs: 0, steps: [], remaining, place: 'line', isAsking: false, isOver: false };
}

function withLastStep(state: Following, change: Partial<Step>): Following {
  return { ...state, steps: state.steps.with(-1, { ...state.steps.at(-1)!, ...change }) };
}

/** The clock stands still while the job is stopped or asking, and while an editor or the like runs. */
function withTimeUpTo(state: Following, atMs: number): Following {
  const last = state.steps.at(-1);
  const isHeldUp = state.place === 'stopped' || state.isAsking;
  if (!last || isHeldUp || last.judgement === 'no-wait') return { ...state, atMs };
  return {
    ...withLastStep(state, { elapsedMs: Math.max(0, last.elapsedMs + atMs - state.atMs) }),
    atMs,
  };
}

/** Adds a step, if another of the line's commands has come to the front. */
function withStepFor(subject: Subject, state: Following, sight: Sight): Following {
  const { steps, remaining } = state;
  const last = steps.at(-1);
  const found = findPipeline(subject.line, remaining, sight.commands);
  const candidates = found === undefined ? remaining : [found];
  const isSame = candidates.length === 0 || candidates.join() === last?.candidates.join();
  // A function or a loop starts one process after another, and in between there is none.
  if (last && (isSame || sight.leaders.length === 0)) return state;

  // A question that is there at the first look may have been there from the start.
  const elapsedMs = last || sight.isAsking ? 0 : sight.atMs;
  const step = { ...newStep(subject, candidates, sight), elapsedMs };
  // Earlier pipelines are ruled out only if this one is certain, and the line has no loop or the like.
  const canRecur = found === undefined || !subject.line.isPlain;
  const later = canRecur ? remaining : remaining.filter((index) => index > found);
  return { ...state, steps: [...steps, step], remaining: later };
}

/** Whether the running command, or a later one, may still turn out to be a wait. */
function canWaitCome({ line }: Subject, { steps, remaining }: Following): boolean {
  const open = [...steps.at(-1)!.candidates, ...remaining];
  return (
    open.length === 0 || open.some((index) => judgePipeline(line.pipelines[index]!) !== 'never')
  );
}

function lookAtLine(subject: Subject, before: Following, sight: Sight): Change {
  const last = before.steps.at(-1);
  const isSameCommand = last?.leaders.some((pid) => sight.leaders.includes(pid)) && last.identity;
  const stepped = isSameCommand ? before : withStepFor(subject, before, sight);
  const step = stepped.steps.at(-1)!;
  const seen = sight.leaders.length > 0 ? { leaders: sight.leaders, group: sight.group } : {};
  const isBetweenProcesses = sight.leaders.length === 0 && step === last;
  const judgement = isBetweenProcesses ? step.judgement : judge(subject, step, sight);
  const state = withLastStep(stepped, { ...seen, judgement });
  if (judgement === 'wait') return { state };

  // The line has gone on to an editor or the like, so the steps before it are a job that has ended.
  const result = resultOf(subject, state.steps.slice(0, -1), { next: step });
  const steps = state.steps.slice(-1);
  return { state: { ...state, steps, isOver: !canWaitCome(subject, state) }, result };
}

function end(subject: Subject, state: Following, statuses?: Statuses): Change {
  const result = resultOf(subject, state.steps, { statuses, wasResumed: state.place !== 'line' });
  return { state: { ...state, isOver: true }, result };
}

function takeLook(subject: Subject, state: Following, sight: Sight): Change {
  const { known } = sight;
  // The line has begun a named wait, which is listed in its place.
  if (sight.isNamed) return { state: { ...state, isOver: true } };
  const isInLine = state.place === 'line';
  if (isInLine && known !== 'stopped') return lookAtLine(subject, state, sight);
  if (known === 'gone') return end(subject, state);
  // Ctrl+Z has taken it off the line. If it is an editor or the like, there is nothing to follow.
  return { state: { ...state, place: known, isOver: state.steps.at(-1)?.judgement === 'no-wait' } };
}

/** Only a wait can ask, and only while it has the terminal. */
function withQuestion(state: Following, sight: Sight): Following {
  const hasTerminal = state.place === 'line' || state.place === 'foreground';
  const isWait = state.steps.at(-1)?.judgement === 'wait';
  return { ...state, isAsking: sight.isAsking && hasTerminal && isWait };
}

export function nextFollowing(subject: Subject, before: Following, seen: Observation): Change {
  switch (seen.type) {
    case 'look': {
      const { sight } = seen;
      const { state, result } = takeLook(subject, withTimeUpTo(before, sight.atMs), sight);
      return { state: withQuestion(state, sight), result };
    }
    case 'interrupt': {
      // After Ctrl+Z, a Ctrl+C at the prompt goes to another group.
      const isToOurGroup = seen.group === undefined || seen.group === before.steps.at(-1)?.group;
      const isOurs = before.place === 'line' || isToOurGroup;
      if (!isOurs || before.steps.length === 0) return { state: before };
      return { state: withLastStep(before, { interruption: { isCtrlC: seen.isCtrlC } }) };
    }
    case 'end':
      return end(subject, withTimeUpTo(before, seen.atMs), seen.statuses);
    case 'shell-gone': {
      const { state, result } = end(subject, withTimeUpTo(before, seen.atMs));
      return { state, result: result && { ...result, end: { how: 'lost' } } };
    }
  }
}
