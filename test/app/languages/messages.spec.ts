// The message area has three lines, and what it may have to say must fit them in every language.
import { readCatalogue } from '../../../build/catalogue.ts';
import { allTranslations } from '../../../build/translations.ts';
import { ENGLISH_LANGUAGE } from '../../../shared/base/languages.ts';
import { list, paragraph, sentence } from '../../../shared/base/sentence.ts';
import { COUNTS, noNotes, TOOLS } from '../../../shared/play/pencil.ts';
import { droppedMessage } from '../../../shared/play/suppose.ts';
import { givenRows } from '../../../shared/rules/puzzle-id.ts';
import { prove } from '../../../shared/solver/proofs/proof.ts';
import { makePuzzle } from '../../../shared/solver/puzzles.ts';
import { pencilPrompt } from '../../../shared/words/notes.ts';
import { linesOf, nudgeFor } from '../../../shared/words/proofs.ts';
import { translate, useTranslation } from '../../../shared/words/translate.ts';
import { boardOf } from '../../support/boards.ts';
import { expect, test } from '../../support/fixtures.ts';
import { seeded } from '../../support/random.ts';

/** How the IDs of the message area's sentences begin. Proofs are made from real puzzles instead. */
const SHOWN_THERE = `
  already- ami- back-to click- climb- coach- code- copied- daily- end- game- guess- held- hiding- hold-
  hook-switched how-to id- ignore- job-ended lesson-first lesson-missed lesson-sh lesson-so no- notes- nothing-
  only- practice- puzzle- review-too row- share-nothing share-unfinished shortcut-is shortcut-n
  shortcut-t suggestion-only suppose- teach- theme- trace- warn- window- wrong-note`
  .trim()
  .split(/\s+/);

const clue = sentence('clue', { black: 1, white: 2 });
/** Any argument that is not here is a small number. */
const SAMPLES = {
  ...Object.fromEntries(['code', 'guess', 'old'].map((name) => [name, 'ABCD'])),
  ...Object.fromEntries(['symbol', 'letter', 'character'].map((name) => [name, 'A'])),
  ...Object.fromEntries(['blacks', 'whites', 'rows'].map((name) => [name, list([1, 2], 'and')])),
  clue,
  chance: '50%',
  duration: '4:10',
  id: 'V2NF-J2GJ',
  note: sentence('fact-is-not', { position: 2, symbols: 'C' }),
  rule: 'npm run dev',
  shell: 'bash',
  symbols: 'A–F',
  time: '2:30',
};

/** Sentences that are shown together, or with a button. */
const TOGETHER = [
  'teach-start offer-learn',
  'click-twice offer-advance',
  'hook-offer offer-hook',
  'puzzle-missed offer-reasons',
  'climb-missed offer-reasons',
  'puzzle-end puzzle-your-level puzzle-enter-deals',
  'puzzle-end puzzle-daily-streak daily-next',
  'end-won-daily-streak end-record-guesses game-skill',
  'advice-best advice-may-win offer-guess',
  'advice-estimate advice-cannot-win offer-guess',
  'retry-alike retry-saves',
  'ami-name hiding-think hiding-codes-fit hiding-ask',
  'language-offer language-offer-accept language-offer-decline',
];

const messages = readCatalogue('en').split(/\n(?=[a-z])/);
const idOf = (message) => message.split(' ')[0];

function sampleOf(id) {
  const message = messages.find((each) => idOf(each) === id);
  const names = [...message.matchAll(/\$(\w+)/g)].map(([, name]) => name);
  return { id, args: Object.fromEntries(names.map((name) => [name, SAMPLES[name] ?? 5])) };
}

const steps = Array.from({ length: 60 }, (_, index) => {
  const puzzle = makePuzzle((index % 12) + 1, seeded(`fit ${index}`).below);
  const rows = givenRows(puzzle);
  return prove(puzzle.board, rows).map((step) => ({ board: puzzle.board, rows, step }));
}).flat();

/** What the notes say with each tool: before a Suppose, during it, and as it is dropped. */
const ABOUT_NOTES = [...TOOLS, ...Object.keys(COUNTS)].flatMap((tool) => {
  const board = boardOf('5x8');
  const stroke = { tool, symbol: 'A', position: 4 };
  const dropped = droppedMessage({ ...noNotes(board), supposed: [stroke] }, board);
  const prompts = [undefined, [], [stroke]].map((supposed) => pencilPrompt(stroke, supposed));
  return [...prompts, paragraph([dropped.sentence, sentence('offer-note')])];
});

/** Where a proof's lines are broken depends on the language in use. */
function allTexts() {
  const ids = messages.map(idOf).filter((id) => SHOWN_THERE.some((start) => id.startsWith(start)));
  const alone = ids.map((id) => (id.startsWith('ami-') ? `ami-name ${id}` : id));
  const sentences = [...alone, ...TOGETHER].map((line) => paragraph(line.split(' ').map(sampleOf)));
  for (const { board, rows, step } of steps) {
    sentences.push(nudgeFor(step), ...linesOf(board, rows, step).map((line) => line.sentence));
  }
  return [...new Set([...sentences, ...ABOUT_NOTES].map(translate))];
}

/** Runs in the page. */
function overflowing(area, texts) {
  const copy = area.parentElement.appendChild(area.cloneNode());
  const found = texts.filter((text) => {
    copy.textContent = text;
    return copy.scrollHeight > copy.clientHeight;
  });
  copy.remove();
  return found;
}

for (const size of [75, 100, 200]) {
  test(`every message fits the message area at ${size}%`, async ({ game }) => {
    await game.send({ type: 'set-size', size });
    await game.play('ABBC');
    const tooLong = [];
    for (const translation of [...allTranslations(), { ...ENGLISH_LANGUAGE, source: '' }]) {
      useTranslation(translation);
      await game.speak(translation.tag);
      const found = await game.message.evaluate(overflowing, allTexts());
      tooLong.push(...found.map((text) => `${translation.tag}: ${text}`));
    }
    expect(tooLong).toEqual([]);
  });
}
