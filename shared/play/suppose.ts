// The player's own Suppose: notes that lie on top of the firm ones, until they are kept or dropped.
import { Refusal } from '../base/refusal.ts';
import { list, type Sentence, sentence } from '../base/sentence.ts';
import type { Board } from '../rules/board.ts';
import { type Fact, isOut, knows, least, most } from '../rules/notes.ts';
import type { Message } from './answer.ts';
import {
  countToolsFor,
  factsOf,
  isCountTool,
  isForOnePosition,
  applyTool,
  type PencilledNotes,
  notesOf,
  type Stroke,
  withHint,
} from './pencil.ts';

/** The notes as they would be if the Suppose were kept. */
export function asIfKept<T extends PencilledNotes>(pencilled: T, board: Board): T {
  const facts = pencilled.supposed?.flatMap(factsOf) ?? [];
  return { ...pencilled, ...withHint(pencilled, board, facts), supposed: undefined };
}

/** These names are stored in games.json. */
export function strokeName({ tool, symbol, position }: Stroke): string {
  return `suppose ${tool} ${symbol} ${position}`;
}

export function suitsBoard({ tool, position }: Stroke, board: Board): boolean {
  return position < board.positions && (!isCountTool(tool) || countToolsFor(board).includes(tool));
}

function oppositeOf(fact: Fact): Fact {
  if ('position' in fact) return { ...fact, type: fact.type === 'is' ? 'is-not' : 'is' };
  const { symbol, count } = fact;
  return fact.type === 'least' ? most(symbol, count - 1) : least(symbol, count + 1);
}

function stated(fact: Fact): Sentence {
  const { symbol } = fact;
  if ('position' in fact) {
    const position = fact.position + 1;
    if (fact.type === 'is-not') return sentence('note-means-struck', { symbol, position });
    const symbols = list([symbol], 'or');
    return sentence('note-means-position', { form: 'only', symbols, position });
  }
  const form = isOut(fact) ? 'out' : fact.type;
  return sentence('note-means-count', { form, symbol, least: fact.count, most: fact.count });
}

/** A Suppose cannot change what the firm notes have decided, either way. */
function checkUndecided(pencilled: PencilledNotes, stroke: Stroke, board: Board): void {
  const firm = notesOf(pencilled, board);
  const facts = factsOf(stroke);
  const against = facts.map(oppositeOf).find((fact) => knows(firm, fact));
  const decided = facts.every((fact) => knows(firm, fact)) ? facts[0] : against;
  if (decided) throw new Refusal(sentence('suppose-decided', { note: stated(decided) }));
}

/** Whether a new note takes the place of an old one, since the two cannot both stand. */
function replaces(stroke: Stroke, old: Stroke): boolean {
  if (stroke.tool === 'settle' && old.tool === 'settle') return stroke.position === old.position;
  if (stroke.symbol !== old.symbol) return false;
  if (isForOnePosition(stroke.tool) !== isForOnePosition(old.tool)) return false;
  if (isForOnePosition(stroke.tool)) return stroke.position === old.position;
  const lower = [stroke, old].flatMap(factsOf).filter(({ type }) => type === 'least');
  const upper = [stroke, old].flatMap(factsOf).filter(({ type }) => type === 'most');
  const countOf = (fact: Fact): number => ('count' in fact ? fact.count : 0);
  const clashes = Math.max(...lower.map(countOf)) > Math.min(...upper.map(countOf));
  return clashes || lower.length > 1 || upper.length > 1;
}

/** Makes a note, which is only on trial during a Suppose. Making it again takes it back. */
export function withStroke(
  pencilled: PencilledNotes,
  { tool, symbol, position }: Stroke,
  board: Board,
): PencilledNotes {
  const stroke = { tool, symbol, position: isForOnePosition(tool) ? position : 0 };
  if (!suitsBoard(stroke, board)) throw new Refusal(sentence('note-off-board'));
  const { supposed } = pencilled;
  if (!supposed) return applyTool(pencilled, tool, symbol, position, board);

  const others = supposed.filter((old) => strokeName(old) !== strokeName(stroke));
  if (others.length < supposed.length) return { ...pencilled, supposed: others };
  checkUndecided(pencilled, stroke, board);
  const index = supposed.findIndex((old) => replaces(stroke, old));
  const kept = supposed.filter((old) => !replaces(stroke, old));
  return { ...pencilled, supposed: kept.toSpliced(index < 0 ? kept.length : index, 0, stroke) };
}

/** Rubs out one position's notes. During a Suppose, the firm ones stay. */
export function withoutPosition(pencilled: PencilledNotes, position: number): PencilledNotes {
  if (!pencilled.supposed) return { ...pencilled, struck: pencilled.struck.with(position, '') };
  const isHere = (old: Stroke): boolean => isForOnePosition(old.tool) && old.position === position;
  return { ...pencilled, supposed: pencilled.supposed.filter((old) => !isHere(old)) };
}

/** What to say as a Suppose is dropped. It offers the opposite of the first note, if that is a note. */
export function droppedMessage(pencilled: PencilledNotes, board: Board): Message {
  const first = pencilled.supposed?.[0];
  const firm = notesOf(pencilled, board);
  const [fact, ...further] = (first ? factsOf(first) : []).filter((each) => !knows(firm, each));
  // The opposite of "exactly two" is "fewer or more", which no note can say.
  if (!fact || further.length > 0) return { sentence: sentence('suppose-dropped') };
  const opposite = oppositeOf(fact);
  return {
    sentence: sentence('suppose-opposite', { note: stated(opposite) }),
    offer: { type: 'note', fact: opposite },
  };
}
