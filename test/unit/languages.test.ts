import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { translateEntry } from '../../build/package/languages.ts';
import { root } from '../../build/setup/shell.js';
import { allTranslations, translationOf } from '../../build/translations.ts';
import { inEnglish } from '../../shared/base/catalogue.ts';
import { bestLanguage, ENGLISH_LANGUAGE } from '../../shared/base/languages.ts';
import { calendarDate, sentence, timeOfDay, verbatim } from '../../shared/base/sentence.ts';
import { kindOf } from '../../shared/play/kinds.ts';
import { describeFacts } from '../../shared/words/facts.ts';
import { cleanId } from '../../shared/solver/puzzles.ts';
import { linesOf } from '../../shared/words/share.ts';
import { t, translate, useTranslation } from '../../shared/words/translate.ts';
import { idOf } from '../support/boards.ts';
import { player } from '../support/world.ts';

afterEach(() => useTranslation({ ...ENGLISH_LANGUAGE, source: '' }));

test.each([
  ['de_AT.UTF-8', 'de'],
  ['pt-PT', 'pt-BR'],
  ['zh-Hans-SG', 'zh-CN'],
  ['zh-TW zh', 'en'],
  ['nl de', 'de'],
  ['en-GB de', 'en'],
  ['C', 'en'],
])('a system that asks for %s gets %s', (wanted, tag) => {
  const known = ['de', 'pt-BR', 'zh-CN'].map((each) => translationOf(each, ''));
  expect(bestLanguage(wanted.split(' '), known).tag).toBe(tag);
});

test('a missing or broken message falls back to English, and the command stays English', () => {
  useTranslation(translationOf('de', '-game = Spiel\nmenu-game = { -game }\nmenu-view = { $x }'));
  expect([t('menu-game'), t('menu-view'), t('menu-quit')]).toEqual(['Spiel', 'View', 'Quit']);
  expect(inEnglish(sentence('menu-game'))).toBe('Game');
});

test('Arabic isolates a job’s name, and keeps the digits of the board', () => {
  const source = 'job-label-and-progress = { $label } { $progress }\npage-number = { $value }';
  useTranslation(translationOf('ar', source));
  const line = t('job-label-and-progress', { label: 'make', progress: '4:10' });
  expect(line).toBe('\u2068\u2066make\u2069\u2069 \u20684:10\u2069');
  expect(t('page-number', { value: 1296 })).toBe('1,296');
});

test('users’ text gets marks only where something is read from the right', () => {
  const cause = sentence('cause-folder-not-private', { folder: 'درس/a' });
  expect(t('store-cannot-save', { cause })).toContain('\u2066درس/\u200ea\u2069');
  expect(inEnglish(cause)).not.toMatch(/\p{Bidi_Control}/u);
  expect(t('ignore-remove-rule', { rule: './g++' })).toBe('Follow ./g++ again');
  useTranslation(translationOf('ar', 'verbatim = { $text }'));
  expect(translate(verbatim('Cannot open /a/'))).toBe('\u2066Cannot open /a/\u2069');
  expect(translate(verbatim('⬛⬜'))).toBe('⬛⬜');
});

test('in Arabic, a list of letters runs the same way as the list of their positions', () => {
  useTranslation(translationOf('ar', 'fact-is = { $positions } = { $symbols }'));
  const facts = [...'AB'].map((symbol, position) => ({ type: 'is', symbol, position }));
  const lists = translate(describeFacts(facts)).split(' = ');
  expect(lists.map((each) => each.slice(0, 4))).toEqual([
    '\u2068\u200f\u20681',
    '\u2068\u200f\u2068A',
  ]);
});

test.each([
  ['en', '2027-01-04', '21:05'],
  ['de', '04.01.27', '21:05'],
  ['ja', '2027/01/04', '21:05'],
])('%s writes a date as %s, and a time as %s', (tag, date, time) => {
  useTranslation(translationOf(tag, 'verbatim = { $text }'));
  expect(translate(calendarDate('2027-01-04'))).toBe(date);
  expect(translate(timeOfDay('21:05'))).toBe(time);
});

test.each([
  ['a game', { type: 'play-id', id: idOf('CFBC') }],
  ['a daily game', { type: 'daily' }],
  ['a puzzle', { type: 'play-id', id: 'TDY14-80K0N' }],
  ['a daily puzzle', { type: 'daily-puzzle' }],
])('the share text of %s is read, whatever its language', (_, deal) => {
  const me = player().deal(deal);
  const { current } = me.guess(me.session.current.game.code).session;
  const lines = kindOf(current).share(current, me.world);
  const english = linesOf(lines);
  for (const translation of allTranslations()) {
    useTranslation(translation);
    expect(linesOf(lines)).not.toBe(english);
    expect(cleanId(linesOf(lines)), translation.tag).toBe(cleanId(english));
  }
});

test('the desktop entry gets all five lines in each language', () => {
  const entry = readFileSync(join(root, 'build/package/linux/sidemind.desktop'), 'utf8');
  const translated = translateEntry(entry, [translationOf('pt-BR', 'desktop-entry-jump = Pular')]);
  expect(translated).toContain('Name=Jump\nName[pt_BR]=Pular\n');
  expect(translated.match(/\[pt_BR\]/g)).toHaveLength(5);
});
