import { describe, expect, test } from 'vitest';
import { statistics } from '../../../../shared/history/statistics.ts';
import { PRESETS } from '../../../../shared/rules/board.ts';
import { dailyCode } from '../../../../shared/rules/daily.ts';
import { formatGameId, parseGameId } from '../../../../shared/rules/game-id.ts';
import { shareText } from '../../../../shared/words/share.ts';
import { boardOf, idOf } from '../../../support/boards.ts';
import { player, textOf } from '../../../support/world.ts';

const at = (text) => `2026-${text.slice(0, 11)}:00.000${text.slice(11)}`;
const statsOf = (game, now = game.time) =>
  statistics({ games: game.session.unrecorded, skipped: 0 }, now).boards[0];
const win = (game) => game.guess(game.session.current.game.code);
const openDaily = (game, time) => Object.assign(game, { time: at(time) }).deal({ type: 'daily' });

describe('the daily game', () => {
  test('is the same in every release', () => {
    expect(PRESETS.map((preset) => dailyCode(preset, '2026-12-25').code).join(' ')).toBe(
      'FACF CDGF FDBF FCHC GBCC 0205 3527',
    );
  });

  test('goes by the calendar date, is kept apart, and counts once', () => {
    const tokyo = openDaily(player().guess('BBBB'), '03-01T00:10+09:00');
    const honolulu = openDaily(player(), '03-01T23:50-10:00');
    expect(tokyo.session.current.game.code).toBe(honolulu.session.current.game.code);
    expect(openDaily(win(tokyo), '03-01T20:00+09:00').notice).toMatch('new one tomorrow');
    expect(tokyo.deal({ type: 'next-game' }).view.rows).toHaveLength(1);
    expect(statsOf(tokyo)).toMatchObject({ played: 1, dailyStreak: { current: 1 } });
  });

  test('belongs to the date on which it was started', () => {
    const game = openDaily(player(), '03-01T23:59+00:00');
    game.time = at('03-02T00:05+00:00');
    expect(textOf(win(game).view.caption.detail)).toBe('2026-03-01');
    expect(statsOf(win(openDaily(game, '03-02T00:06+00:00'))).dailyStreak.current).toBe(2);
  });

  test.each([
    ['a short day', ['03-28T23:50+01:00', '03-29T23:50+02:00', '03-30T00:05+02:00'], 3, 3],
    ['a long day', ['10-24T00:05+02:00', '10-25T23:55+01:00'], 2, 2],
    ['a missed day', ['03-01T23:59+00:00', '03-02T12:00+00:00', '03-04T00:01+00:00'], 1, 2],
    [
      'a date skipped by flying over the date line',
      ['03-01T21:00-08:00', '03-03T08:00+11:00'],
      2,
      2,
    ],
    [
      'a date met twice by flying back',
      ['03-01T09:00+11:00', '03-02T06:00+11:00', '03-01T20:00-10:00', '03-03T08:00-10:00'],
      3,
      3,
    ],
  ])('the streak over %s', (_name, times, current, best) => {
    const game = player();
    for (const time of times) if (openDaily(game, time).view.status === 'playing') win(game);
    expect(statsOf(game).dailyStreak).toEqual({ current, best });
  });

  test('a streak stands until a whole date has been missed', () => {
    const game = win(openDaily(player(), '03-01T08:00+00:00'));
    const streakAt = (time) => statsOf(game, at(time)).dailyStreak.current;
    expect(['02-28T22:00-10:00', '03-02T23:59+00:00', '03-03T00:00+00:00'].map(streakAt)).toEqual([
      1, 1, 0,
    ]);
  });

  test('left unfinished, is offered again before the next one', () => {
    const game = openDaily(player(), '03-01T23:00+00:00')
      .guess('FFFF')
      .deal({ type: 'open-board', board: boardOf('wbmind') });
    expect(
      [1, 2].map(() => textOf(openDaily(game, '03-02T08:00+00:00').view.caption.detail)),
    ).toEqual(['2026-03-01', '2026-03-02']);
  });

  test('counts if it comes by its ID, and is a replay only after that', () => {
    const id = formatGameId(dailyCode(PRESETS[0], '2026-03-01'));
    const game = player({}, at('03-01T08:00+00:00')).start(id).guess('FFFF');
    expect(openDaily(game, '03-01T08:30+00:00').start(id).view.rows).toHaveLength(1);
    expect(statsOf(win(game))).toMatchObject({ replayed: 0, dailyStreak: { current: 1 } });
    game.time = at('03-01T09:00+00:00');
    expect(statsOf(win(game.start(id)))).toMatchObject({
      replayed: 1,
      dailyStreak: { current: 1 },
    });
  });
});

test('assisted, given-up and replayed games are told apart, and improve no record', () => {
  const game = player();
  for (const code of ['ABBC', 'FEED']) game.start(idOf(code)).guess('AAAA', 'BBBB', code);
  win(game.start(idOf('ABBC')));
  expect(statsOf(game).streak).toEqual({ current: 2, best: 2 });
  win(game.start(idOf('CAFE')).play({ type: 'take-hint', game: game.view.id, rows: 0 }));
  game.start(idOf('DEAF')).play({ type: 'give-up' });
  expect(statsOf(game)).toMatchObject({
    played: 5,
    won: 4,
    assisted: 1,
    gaveUp: 1,
    replayed: 1,
    averageGuesses: 3,
    streak: { current: 0, best: 2 },
    distribution: [0, 0, 2, 0, 0, 0, 0, 0, 0, 0],
  });
});

test('a shared result has the squares and the ID, and no guess', () => {
  const game = player().start(idOf('ABBC'));
  expect(() => shareText(game.session.current.game)).toThrow('Finish the game first');
  const text = shareText(game.guess('ABCD', 'ABBC').session.current.game);
  expect(text).toBe(`Sidemind · WBMind A–F · 2/10\n⬛⬛⬜➖\n⬛⬛⬛⬛\nGame ID: ${idOf('ABBC')}`);
  expect(parseGameId(text.replaceAll('\n', ' ')).code).toBe('ABBC');
});
