// Scores many guesses against a set of codes. The work is done in kernel.wat; this lays out its memory.
import type { Board } from '../rules/board.ts';
import bytes from './generated/kernel.json';
import { openClues, winningClue } from './packed.ts';

interface Exports {
  readonly memory: { readonly buffer: ArrayBuffer };
  score(
    block: number,
    positions: number,
    standard: number,
    clues: number,
    terms: number,
    codes: number,
  ): void;
}

/** Part of the language's runtime everywhere, but typed only with the DOM. */
declare const WebAssembly: {
  Module: new (code: Uint8Array) => object;
  Instance: new (module: object) => { exports: Exports };
};

const { memory, score } = new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(bytes)))
  .exports;

const BATCH = 256;
const MOST_CODES = 65_535;
const ZERO_TERM = 5376;
const clueLanes = new Uint8Array(memory.buffer, 0, 512);
const terms = new Uint8Array(memory.buffer, 1024, 4 * 640);
const batch = new Int32Array(memory.buffer, 4096, BATCH);
const codeTerms = new Uint16Array(memory.buffer, 65_536, 6 * MOST_CODES);

/** What a guess does to the set. Read it at the guess's `place`, plus one of the offsets below. */
export const results = new Uint16Array(memory.buffer, 20_480, 32 * BATCH);
export const LARGEST = 0;
/** Counts a win as a part. */
export const PARTS = 16;
/** 1 if the guess is one of the codes. */
export const WINS = 32;
/** The parts' sizes start here, `NEXT_PART` apart, in the order of `openClues`. */
export const FIRST_PART = 48;
export const NEXT_PART = 16;

/** All kernels share one memory, so `scan` must not be called from inside another scan. */
export class Kernel {
  /** The offset just past the last part. */
  readonly endOfParts: number;
  readonly #board: Board;
  readonly #clues: number;
  readonly #clueLanes = new Uint8Array(clueLanes.length).fill(255);
  readonly #termAddress = new Uint16Array(640);
  readonly #places = new Uint8Array(10);

  constructor(board: Board) {
    const clues = [winningClue(board), ...openClues(board)];
    clues.forEach((clue, i) => this.#clueLanes.fill(clue, 16 * i, 16 * i + 16));
    this.#board = board;
    this.#clues = clues.length;
    this.endOfParts = WINS + NEXT_PART * clues.length;
  }

  /** Visits each guess in order with the place of its results, until `visit` returns true. */
  scan(
    codes: Int32Array,
    guesses: Int32Array,
    visit: (guess: number, place: number) => boolean | void,
  ): void {
    const termCount = this.#load(codes);
    const standard = Number(this.#board.clues === 'standard');
    for (let i = 0; i < guesses.length; i++) {
      const block = (i % BATCH) >> 4;
      if (i % BATCH === 0) batch.set(guesses.subarray(i, i + BATCH));
      if ((i & 15) === 0)
        score(block, this.#board.positions, standard, this.#clues, termCount, codes.length);
      if (visit(guesses[i]!, 512 * block + (i & 15))) return;
    }
  }

  /** Writes each code as its terms, and returns how many distinct terms there are. */
  #load(codes: Int32Array): number {
    if (codes.length === 0 || codes.length > MOST_CODES)
      throw new RangeError(`The kernel cannot take ${codes.length} codes.`);
    const [{ positions }, address, places] = [this.#board, this.#termAddress.fill(0), this.#places];
    let count = 0;
    clueLanes.set(this.#clueLanes);
    codeTerms.fill(ZERO_TERM, 0, 6 * codes.length);
    for (let i = 0; i < codes.length; i++) {
      const code = codes[i]!;
      for (let p = 0; p < positions; p++) places[(code >> (4 * p)) & 15]! |= 1 << p;
      for (let p = 0; p < positions; p++) {
        const symbol = (code >> (4 * p)) & 15;
        const mask = places[symbol]!;
        if (mask === 0) continue;
        places[symbol] = 0;
        if (address[64 * symbol + mask] === 0) {
          let copies = 0;
          for (let bits = mask; bits; bits &= bits - 1) copies++;
          terms[4 * count] = symbol;
          terms[4 * count + 1] = mask;
          terms[4 * count + 2] = copies;
          address[64 * symbol + mask] = ZERO_TERM + 16 * ++count;
        }
        codeTerms[6 * i + p] = address[64 * symbol + mask]!;
      }
    }
    return count;
  }
}
