import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { linkArguments } from '../../../../electron/desktop/install-command.ts';
import { menuTemplate } from '../../../../electron/desktop/menu-template.ts';
import { backEndFlags } from '../../../../electron/link/launch-flags.ts';
import {
  areaOf,
  carryOver,
  inCorner,
  moveInside,
  nextCorner,
  snapToEdges,
  workAreas,
} from '../../../../electron/window/geometry.ts';
import { applyFloating, placeExactly } from '../../../../electron/window/platform.ts';
import { fitTo } from '../../../../electron/window/size.ts';
import { DEFAULT_SETTINGS, SIZES } from '../../../../shared/play/settings.ts';
import { anyBoard, boardOf } from '../../../support/boards.ts';

const rect = (x, y, width, height) => ({ x, y, width, height });
const monitor = (bounds, workArea = bounds) => ({ bounds, workArea });
const HD = rect(0, 0, 1920, 1080);
const SIZE = { width: 256, height: 540 };
const anyArea = fc
  .tuple(
    fc.integer({ min: -4000, max: 4000 }),
    fc.integer({ min: -2000, max: 2000 }),
    fc.integer({ min: 640, max: 3840 }),
    fc.integer({ min: 480, max: 2160 }),
  )
  .map((sides) => rect(...sides));

describe('geometry', () => {
  test('monitors go left to right, mirrors once, and a sliver of a work area is ignored', () => {
    const left = rect(-1280, 0, 1280, 720);
    const belowPanel = rect(0, 30, 1920, 1050);
    const monitors = [
      monitor(rect(0, 0, 1024, 768)),
      monitor(HD, belowPanel),
      monitor(HD),
      monitor(left, rect(-1280, 0, 1280, 100)),
    ];
    expect(workAreas(monitors)).toEqual([left, belowPanel]);
  });

  test('a jump keeps the relative place', () => {
    const small = rect(1920, 200, 1280, 720);
    expect(carryOver(rect(1664, 540, 256, 540), HD, small)).toEqual(rect(2944, 380, 256, 540));
    expect(carryOver(rect(832, 0, 256, 540), HD, small)).toEqual(rect(2432, 200, 256, 540));
  });

  test('any board at any size lands wholly inside any monitor', () => {
    fc.assert(
      fc.property(
        anyBoard,
        fc.constantFrom(...SIZES),
        anyArea,
        anyArea,
        anyArea,
        (board, size, window, from, to) => {
          const { x, y, width, height } = carryOver(window, from, to, fitTo(to, board, { size }));
          expect(
            Math.min(
              x - to.x,
              y - to.y,
              to.x + to.width - x - width,
              to.y + to.height - y - height,
            ),
          ).toBeGreaterThanOrEqual(0);
        },
      ),
    );
  });

  test('on one monitor it visits all four corners, or both sides if it is as tall as that', () => {
    const tour = (size) => {
      const stops = [inCorner(size, HD, 'top-right')];
      while (stops.length < 5) stops.push(nextCorner(stops.at(-1), HD));
      return stops.map(({ x, y }) => `${x},${y}`);
    };
    expect(tour(SIZE)).toEqual(['1648,16', '1648,524', '16,524', '16,16', '1648,16']);
    expect(tour({ width: 512, height: 1080 })).toEqual([
      '1392,0',
      '16,0',
      '1392,0',
      '16,0',
      '1392,0',
    ]);
  });

  test('a window off every monitor comes back to the nearest', () => {
    const lost = rect(5000, 100, 256, 540);
    expect(moveInside(lost, areaOf(lost, [HD, rect(1920, 0, 1280, 720)]))).toEqual(
      rect(2944, 100, 256, 540),
    );
  });

  test('only a near edge attracts', () => {
    expect(snapToEdges(rect(9, 545, 256, 540), HD)).toEqual(rect(0, 540, 256, 540));
    expect(snapToEdges(rect(40, 40, 256, 540), HD)).toEqual(rect(40, 40, 256, 540));
  });

  test.each(['wbmind', 'wbmind-10', 'masterbrain'])('%s is 256 x 540', (name) => {
    expect(fitTo(HD, boardOf(name), DEFAULT_SETTINGS)).toEqual({ ...SIZE, zoom: 1 });
  });
});

describe('platforms', () => {
  function floated(platform, settings, wasOverFullScreen = false) {
    const calls = [];
    const window = {
      setAlwaysOnTop: (...args) => calls.push(args),
      setVisibleOnAllWorkspaces: (...args) => calls.push(args),
    };
    applyFloating(window, platform, { ...DEFAULT_SETTINGS, ...settings }, wasOverFullScreen);
    return calls;
  }

  test('on Windows it floats at a level that Electron puts above the taskbar', () => {
    const types = readFileSync(
      createRequire(import.meta.url).resolve('electron/electron.d.ts'),
      'utf8',
    );
    const levels = /setAlwaysOnTop\(flag: boolean, level\?: (.*?),/
      .exec(types)[1]
      .match(/[a-z-]+/g);
    const height = (platform) => levels.indexOf(floated(platform, {})[0][1]);
    // Electron's manual: up to `status`, a window is below the taskbar or the Dock.
    expect(height('win32')).toBeGreaterThan(levels.indexOf('status'));
    expect(height('darwin')).toBeGreaterThan(levels.indexOf('normal'));
    expect(height('darwin')).toBeLessThanOrEqual(levels.indexOf('status'));
  });

  test('only macOS, on top and asked, floats over full-screen apps', () => {
    const cases = ['linux', 'win32', 'darwin'].flatMap((platform) =>
      [0, 1, 2, 3].map((bits) => [
        platform,
        { alwaysOnTop: bits > 1, overFullScreen: bits % 2 === 1 },
      ]),
    );
    expect(cases.filter((each) => floated(...each)[1][1].visibleOnFullScreen)).toEqual([
      ['darwin', { alwaysOnTop: true, overFullScreen: true }],
    ]);
  });

  test.each([
    [false, false, true],
    [true, true, true],
    [false, true, false],
    [true, false, false],
  ])('over full screen from %s to %s, macOS keeps its process type: %s', (was, is, keeps) => {
    const [, [, options]] = floated('darwin', { overFullScreen: is }, was);
    expect(options.skipTransformProcessType).toBe(keeps);
  });

  test('macOS has its app menu before Project', () => {
    const names = (platform) =>
      menuTemplate(
        { board: boardOf('wbmind'), settings: DEFAULT_SETTINGS, platform },
        () => {},
      ).map(({ role, label }) => role ?? label);
    expect(names('darwin')).toEqual(['appMenu', 'Project', 'Game', 'View', 'editMenu']);
    expect(names('win32')).toEqual(['Project', 'Game', 'View']);
  });

  test('macOS offers to install the command, with its path kept out of the script', () => {
    const offered = (platform) =>
      JSON.stringify(
        menuTemplate({ board: boardOf('wbmind'), settings: DEFAULT_SETTINGS, platform }, () => {}),
      ).includes('Install the sidemind');
    expect([offered('darwin'), offered('linux')]).toEqual([true, false]);
    expect(linkArguments('/Applications/$(x)').filter((arg) => arg.includes('$(x)'))).toEqual([
      '/Applications/$(x)/bin/sidemind',
    ]);
  });

  // test/app/window/scale.spec.ts checks the size itself, on a real window.
  test.each([
    ['once if they read back right', rect(2000, 0, 256, 540), 1],
    ['once more if the size reads back wrong', rect(2000, 0, 384, 810), 2],
    ['once more if the place reads back wrong', rect(1999, 0, 256, 540), 2],
  ])('the wanted bounds are set %s', (_, readBack, times) => {
    const wanted = rect(2000, 0, 256, 540);
    const requests = [];
    placeExactly(
      { getBounds: () => readBack, setBounds: (bounds) => requests.push(bounds) },
      wanted,
    );
    expect(requests).toEqual(Array(times).fill(wanted));
  });

  test('XWayland is preferred, unless it is missing or the user chose', () => {
    const both = { WAYLAND_DISPLAY: 'wayland-0', DISPLAY: ':0' };
    expect(backEndFlags('linux', both, [])).toEqual(['--ozone-platform=x11']);
    expect(backEndFlags('linux', both, ['--ozone-platform=wayland'])).toEqual([]);
    expect(backEndFlags('linux', { ...both, ELECTRON_OZONE_PLATFORM_HINT: 'wayland' }, [])).toEqual(
      ['--ozone-platform=wayland'],
    );
    expect(backEndFlags('linux', { WAYLAND_DISPLAY: 'wayland-0' }, [])).toEqual([
      '--ozone-platform=wayland',
    ]);
    expect(backEndFlags('linux', { DISPLAY: ':0' }, [])).toEqual([]);
    expect(backEndFlags('darwin', both, [])).toEqual([]);
  });
});
