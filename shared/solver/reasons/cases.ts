// Where no pattern fits: suppose that the fact were false, and see what one of the rows would get.
import { alphabet, type Board } from '../../rules/board.ts';
import type { Code } from '../../rules/code.ts';
import type { Fact } from '../../rules/notes.ts';
import type { Clue, Row } from '../../rules/score.ts';
import { clueFrom, type ClueId, clueOf, pack, unpack } from '../packed.ts';
import { copiesOf, Evidence, rowsIn } from './evidence.ts';
import { rankOf } from './knowledge.ts';
import { type Cases, type Measure, squaresOf, type Step } from './step.ts';

const SHORTLIST = 6;
const FEW = 4;
/** Each fact that is tried takes a pass over the codes. */
const FACTS_TRIED = 4;

/** The codes that a fact is false of. */
function against(board: Board, codes: Int32Array, fact: Fact): Int32Array {
  const s = alphabet(board).indexOf(fact.symbol);
  if ('position' in fact) {
    const shift = 4 * (board.positions - 1 - fact.position);
    const wanted = fact.type === 'is-not';
    return codes.filter((code) => (((code >> shift) & 15) === s) === wanted);
  }
  const sign = fact.type === 'most' ? 1 : -1;
  return codes.filter(
    (code) => sign * (((copiesOf(code, board.positions) >> (3 * s)) & 7) - fact.count) > 0,
  );
}

const MEASURES: Record<Measure, (clue: Clue) => number> = {
  square: squaresOf,
  black: ({ black }) => black,
  white: ({ white }) => white,
};

const listed = (board: Board, codes: Int32Array): Code[] =>
  [...codes].map((code) => unpack(board, code));

function cluesTo(board: Board, codes: Int32Array, { guess }: Row): Clue[] {
  const packed = pack(board, guess);
  const seen = new Set<ClueId>();
  for (let i = 0; i < codes.length; i++) seen.add(clueOf(board, codes[i]!, packed));
  return [...seen].sort((a, b) => a - b).map(clueFrom);
}

type Miscount = Extract<Cases, { pattern: 'else-count' }>;

const MISCOUNTS = (['square', 'black', 'white'] as const).flatMap((measure) =>
  [true, false].map((tooMany): Miscount => ({ pattern: 'else-count', measure, tooMany })),
);

const allShow = (clues: readonly Clue[], { clue }: Row, { measure, tooMany }: Miscount): boolean =>
  clues.every(
    (each) => Math.sign(MEASURES[measure](each) - MEASURES[measure](clue)) === (tooMany ? 1 : -1),
  );

/** Why a row turns down every one of these codes, and how hard that is to check. */
function refute(board: Board, codes: Int32Array, row: Row, alone: boolean): [Cases, number] {
  if (codes.length <= FEW)
    return [{ pattern: 'else-codes', codes: listed(board, codes) }, codes.length];
  const clues = cluesTo(board, codes, row);
  const size = Math.log2(codes.length) / 2;
  const miscount = MISCOUNTS.find((each) => allShow(clues, row, each));
  if (!miscount) return [{ pattern: 'else-clues', clues }, 6 + clues.length + size];
  return [miscount, (alone ? 2 : 5) + size];
}

/** Adds the other "is not" facts with the same reason, of one symbol or else in one position. */
function withLikeStrikes(
  board: Board,
  step: Step,
  row: Row,
  codes: Int32Array,
  facts: readonly Fact[],
): Step {
  const { why } = step;
  const [first] = step.facts;
  if (why.pattern !== 'else-count' || first?.type !== 'is-not') return step;
  const alike = (near: (fact: Extract<Fact, { position: number }>) => boolean): Fact[] =>
    facts.filter(
      (fact) =>
        fact.type === 'is-not' &&
        near(fact) &&
        allShow(cluesTo(board, against(board, codes, fact), row), row, why),
    );
  const bySymbol = alike(({ symbol }) => symbol === first.symbol);
  const byPosition = alike(({ position }) => position === first.position);
  return { ...step, facts: bySymbol.length >= byPosition.length ? bySymbol : byPosition };
}

/** The easiest to follow of the ways in which these rows show one of these facts. */
export function byCases(
  board: Board,
  rows: readonly Row[],
  evidence: Evidence,
  set: number,
  facts: readonly Fact[],
): { step: Step; effort: number } {
  const used = rowsIn(set);
  const telling = facts.toSorted((a, b) => rankOf(a) - rankOf(b));
  const best = telling.filter((fact) => rankOf(fact) === rankOf(telling[0]!));
  const left = evidence.codesFitting(set);
  if (used.length === 0) {
    const codes = left.length <= SHORTLIST ? listed(board, left) : [];
    return {
      step: { rows: [], why: { pattern: 'shortlist', codes, fitting: codes }, facts: best },
      effort: 0,
    };
  }
  const ways = used.flatMap((judge) => {
    const order = [...used.filter((row) => row !== judge), judge];
    const codes = evidence.codesFitting(set ^ (1 << judge));
    if (codes.length <= SHORTLIST) {
      const why: Cases = {
        pattern: 'shortlist',
        codes: listed(board, codes),
        fitting: listed(board, left),
      };
      return { step: { rows: order, why, facts: best }, effort: codes.length / 2 };
    }
    return telling.slice(0, FACTS_TRIED).map((fact) => {
      const [why, effort] = refute(
        board,
        against(board, codes, fact),
        rows[judge]!,
        used.length === 1,
      );
      return { step: { rows: order, why, facts: [fact] }, effort: effort + rankOf(fact) };
    });
  });
  const { step, effort } = ways.reduce((easiest, way) =>
    way.effort < easiest.effort ? way : easiest,
  );
  const judge = step.rows.at(-1)!;
  return {
    step: withLikeStrikes(
      board,
      step,
      rows[judge]!,
      evidence.codesFitting(set ^ (1 << judge)),
      facts,
    ),
    effort,
  };
}
