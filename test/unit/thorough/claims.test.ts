// Every sentence of thousands of proofs and hints, read for what it literally claims.
import { expect, test } from 'vitest';
import { TOP_LEVEL } from '../../../shared/rules/puzzle-id.ts';
import {
  faultsInHints,
  faultsInProof,
  gamePosition,
  puzzlePosition,
} from '../../support/proof-texts.ts';
import { seeded } from '../../support/random.ts';

const faultsOver = (length, find) => Array.from({ length }, (_, index) => find(index)).flat();

test('the proofs of puzzles on every level’s board are true', () => {
  const random = seeded('puzzle claims');
  const find = (index) => faultsInProof(puzzlePosition((index % TOP_LEVEL) + 1, random));
  expect(faultsOver(180, find)).toEqual([]);
});

test('the proofs of games under way are true', () => {
  const random = seeded('game claims');
  expect(faultsOver(2000, () => faultsInProof(gamePosition(random)))).toEqual([]);
});

test('hints, and what Ami has learnt, are true', () => {
  const random = seeded('hint claims');
  expect(faultsOver(300, () => faultsInHints(gamePosition(random)))).toEqual([]);
});
