// Every parser gives a value or a clear error for any input.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt, InputError } from '../../../../shared/base/input-error.ts';
import { check, parseJson } from '../../../../shared/base/schemas.ts';
import { estimatesFormat } from '../../../../shared/formats/estimates.ts';
import { exportFormat } from '../../../../shared/formats/exchange.ts';
import { ignoreRulesFormat } from '../../../../shared/formats/ignore-rules.ts';
import { preferencesFormat } from '../../../../shared/formats/preferences.ts';
import { recordFormat } from '../../../../shared/formats/stored-record.ts';
import { resultFormat } from '../../../../shared/formats/stored-result.ts';
import { sessionFormat } from '../../../../shared/formats/stored-session.ts';
import { statistics } from '../../../../shared/history/statistics.ts';
import { parseCall } from '../../../../shared/protocol/calls.ts';
import { intentSchema } from '../../../../shared/protocol/intent.ts';
import { parseBoard, WBMIND } from '../../../../shared/rules/board.ts';
import { formatRow, parseRow } from '../../../../shared/rules/row-text.ts';
import { parseCode } from '../../../../shared/rules/code.ts';
import { parseGameId } from '../../../../shared/rules/game-id.ts';
import { viewOf } from '../../../support/world.ts';

const sample = (name) =>
  readFileSync(join(import.meta.dirname, '../../../fixtures/v1', name), 'utf8');
const upgraded = (text) => sessionFormat.format(sessionFormat.parse(text));
const FORMATS = [
  ['games.json', sessionFormat, sample('games.json')],
  ['settings.json', preferencesFormat, sample('settings.json')],
  ['durations.json', estimatesFormat, sample('durations.json')],
  ['export.json', exportFormat, sample('export.json')],
  ['games.json of every kind', sessionFormat, sample('puzzles/games.json')],
  ['games.json, version 2', sessionFormat, upgraded(sample('puzzles/games.json'))],
  ['ignored.json', ignoreRulesFormat, sample('../fac5978/ignored.json')],
  ['export.json with puzzles', exportFormat, sample('puzzles/export.json')],
  ['puzzles.jsonl', resultFormat, sample('puzzles.jsonl')],
  ...sample('history.jsonl')
    .split(/(?<=\n)/)
    .map((line, i) => [`history line ${i + 1}`, recordFormat, line]),
];

// released-data.test.ts follows the older games.json through its migration.
const UP_TO_DATE = FORMATS.filter(([, , text]) => !text.includes('"current"'));

test.each(UP_TO_DATE)('%s opens whole', (_name, format, text) => {
  expect(JSON.parse(format.format(format.parse(text)))).toMatchObject(JSON.parse(text));
});

/** Anything at all, and valid input with a part of it replaced. */
function nearly(text) {
  const junk = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ maxLength: 3 }));
  const spliced = fc
    .tuple(fc.nat(text.length), fc.nat(4), junk)
    .map(([at, length, insert]) => text.slice(0, at) + insert + text.slice(at + length));
  if (!text.startsWith('{')) return fc.oneof(junk, spliced);
  const swapped = fc
    .tuple(fc.nat(text.split(/[:,]/).length), fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.nat(20)))
    .map(([target, value]) => {
      let index = 0;
      return JSON.stringify(JSON.parse(text, (_key, own) => (index++ === target ? value : own)));
    });
  return fc.oneof(junk, spliced, swapped, swapped, fc.json());
}

// What is accepted must also be usable.
const USES = new Map([
  [sessionFormat, (session) => viewOf(session)],
  [recordFormat, (game) => statistics({ games: [game], skipped: 0 }, game.started)],
]);

test.each([
  ['game IDs', parseGameId, 'Game ID: V2NF-J2GJ'],
  ['codes', (text) => parseCode(WBMIND, text), 'a, b, b, c'],
  ['rows and clues', (text) => parseRow(WBMIND, formatRow(parseRow(WBMIND, text))), 'AABC=2/1'],
  ['boards', parseBoard, '5x8'],
  [
    'calls',
    parseCall,
    '{"type":"job","id":"1","source":"hook","label":"make","elapsedMs":5,"longAfterMs":0,' +
      '"end":{"how":"failed","exitCode":2}}',
  ],
  [
    'intents',
    (text) => check(intentSchema, parseJson(text)),
    JSON.stringify({ type: 'open-board', board: WBMIND }),
  ],
  ...FORMATS.slice(0, 7).map(([name, format, text]) => [
    name,
    (input) => (USES.get(format) ?? format.format)(format.parse(input)),
    text,
  ]),
])('%s', (_name, parse, valid) => {
  const valueOrClearError = (text) => {
    const result = attempt(() => parse(text));
    if (result instanceof InputError) expect(result.message).toMatch(/^\P{Cc}{8,300}$/u);
  };
  parse(valid);
  fc.assert(fc.property(nearly(valid), valueOrClearError));
  for (const huge of [
    'A'.repeat(2e6),
    '['.repeat(2e6),
    'AAAA-'.repeat(2e4),
    ' '.repeat(2e6),
    '\x1b['.repeat(1e5),
  ])
    valueOrClearError(huge);
});
