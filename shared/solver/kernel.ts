// Scores many guesses against a set of codes at once. The work is done in WebAssembly, by
// kernel.wat. This file copies the inputs into its memory, and says where to read the results.
import { Failure } from '../base/refusal.ts';
import { sentence } from '../base/sentence.ts';
import type { Board } from '../rules/board.ts';
import bytes from './generated/kernel.json';
import { openClues, winningClue } from './packed.ts';

// What a guess does to the set is in `Kernel.results`, at the guess's place plus one of these.
/** The most codes that give the same clue. */
export const LARGEST = 0;
/** How many different clues the codes give, a win included. */
export const PARTS = 16;
/** 1 if the guess is one of the codes. */
export const WINS = 32;
/** The parts' sizes start here, `NEXT_PART` apart, in the order of `openClues`. */
export const FIRST_PART = 48;
export const NEXT_PART = 16;

/** One call scores a block of this many guesses, one in each byte of a vector. */
const BLOCK = 16;
/** Guesses are copied in this many at a time. */
const BATCH = 256;
const RESULTS_PER_BLOCK = 512;
const MOST_CODES = 65_535;
const MOST_POSITIONS = 6;
const MOST_SYMBOLS = 10;
// A term is a symbol with the positions where a code has it, as a mask. kernel.wat says why.
const MASKS = 2 ** MOST_POSITIONS;
const MOST_TERMS = MOST_SYMBOLS * MASKS;

/** Where things are in the memory, in bytes. kernel.wat has the same numbers. */
const ADDRESS = {
  clues: 0,
  terms: 1024,
  guesses: 4096,
  zeroTerm: 5376,
  results: 20_480,
  codes: 65_536,
};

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

/** Every JavaScript runtime has this, but TypeScript declares it only with the DOM. */
declare const WebAssembly: {
  Module: new (code: Uint8Array) => object;
  Instance: new (module: object) => { exports: Exports };
};

/** The running WebAssembly: its one function, and a view of each area of its memory. */
interface Instance {
  readonly score: Exports['score'];
  readonly clues: Uint8Array;
  readonly terms: Uint8Array;
  readonly guesses: Int32Array;
  readonly results: Uint16Array;
  readonly codes: Uint16Array;
}

function instantiate(): Exports {
  const module = new WebAssembly.Module(new Uint8Array(bytes));
  try {
    return new WebAssembly.Instance(module).exports;
  } catch (error) {
    if (error instanceof RangeError) throw new Failure(sentence('solver-no-memory'));
    throw error;
  }
}

function makeInstance(): Instance {
  const { memory, score } = instantiate();
  const { buffer } = memory;
  return {
    score,
    clues: new Uint8Array(buffer, ADDRESS.clues, 512),
    terms: new Uint8Array(buffer, ADDRESS.terms, 4 * MOST_TERMS),
    guesses: new Int32Array(buffer, ADDRESS.guesses, BATCH),
    results: new Uint16Array(buffer, ADDRESS.results, (BATCH / BLOCK) * RESULTS_PER_BLOCK),
    codes: new Uint16Array(buffer, ADDRESS.codes, MOST_POSITIONS * MOST_CODES),
  };
}

// It is made on first use. An instance reserves gigabytes of address space, which `ulimit -v` can
// forbid, and most commands need no solver.
let sharedInstance: Instance | undefined;

function countBits(mask: number): number {
  let count = 0;
  for (let bits = mask; bits !== 0; bits &= bits - 1) count++;
  return count;
}

/** All kernels share one memory, so `scan` must not be called from inside another scan. */
export class Kernel {
  /** A guess's figures are here while `scan` visits it. */
  readonly results: Uint16Array;
  /** The offset just past the last part. */
  readonly endOfParts: number;
  readonly #instance: Instance;
  readonly #board: Board;
  readonly #clueCount: number;
  /** Each clue to count, repeated to fill a vector. The rest is 255, which is no clue. */
  readonly #clueVectors: Uint8Array;
  /** The address of each term that has been written, or 0. */
  readonly #termAddresses = new Uint16Array(MOST_TERMS);
  /** For each symbol, its positions in the code that is being written. */
  readonly #masks = new Uint8Array(MOST_SYMBOLS);

  constructor(board: Board) {
    sharedInstance ??= makeInstance();
    this.#instance = sharedInstance;
    this.#board = board;
    this.results = sharedInstance.results;

    const clues = [winningClue(board), ...openClues(board)];
    this.#clueCount = clues.length;
    this.#clueVectors = new Uint8Array(sharedInstance.clues.length).fill(255);
    clues.forEach((clue, i) => this.#clueVectors.fill(clue, BLOCK * i, BLOCK * (i + 1)));
    this.endOfParts = WINS + NEXT_PART * clues.length;
  }

  /** Visits each guess in order with the place of its results, until `visit` returns true. */
  scan(
    codes: Int32Array,
    guesses: Int32Array,
    visit: (guess: number, place: number) => boolean | void,
  ): void {
    const { score, guesses: batch } = this.#instance;
    const { positions } = this.#board;
    const standard = Number(this.#board.clues === 'standard');
    const termCount = this.#writeCodes(codes);
    for (let i = 0; i < guesses.length; i++) {
      const block = Math.floor((i % BATCH) / BLOCK);
      const lane = i % BLOCK;
      if (i % BATCH === 0) batch.set(guesses.subarray(i, i + BATCH));
      if (lane === 0) score(block, positions, standard, this.#clueCount, termCount, codes.length);
      if (visit(guesses[i]!, RESULTS_PER_BLOCK * block + lane)) return;
    }
  }

  /** Writes each code as the addresses of its terms, and returns how many distinct terms there are. */
  #writeCodes(codes: Int32Array): number {
    if (codes.length === 0 || codes.length > MOST_CODES) {
      throw new RangeError(`The kernel cannot take ${codes.length} codes.`);
    }
    const { clues, terms, codes: written } = this.#instance;
    const { positions } = this.#board;
    const addresses = this.#termAddresses;
    const masks = this.#masks;
    addresses.fill(0);
    clues.set(this.#clueVectors);
    written.fill(ADDRESS.zeroTerm, 0, MOST_POSITIONS * codes.length);

    let termCount = 0;
    for (let i = 0; i < codes.length; i++) {
      const code = codes[i]!;
      for (let p = 0; p < positions; p++) masks[(code >> (4 * p)) & 15]! |= 1 << p;
      for (let p = 0; p < positions; p++) {
        const symbol = (code >> (4 * p)) & 15;
        const mask = masks[symbol]!;
        // A repeated symbol is one term, and its first copy has written it.
        if (mask === 0) continue;
        masks[symbol] = 0;
        const term = MASKS * symbol + mask;
        if (addresses[term] === 0) {
          terms[4 * termCount] = symbol;
          terms[4 * termCount + 1] = mask;
          terms[4 * termCount + 2] = countBits(mask);
          termCount++;
          addresses[term] = ADDRESS.zeroTerm + BLOCK * termCount;
        }
        written[MOST_POSITIONS * i + p] = addresses[term]!;
      }
    }
    return termCount;
  }
}
