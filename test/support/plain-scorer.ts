/** The textbook scorer, over arrays of numbers: the tests' second opinion and the benchmark's baseline. */
const inCode = new Int32Array(10);
const inGuess = new Int32Array(10);

/** Returns black * 8 + white. */
export function plainScore(code, guess, symbols) {
  for (let s = 0; s < symbols; s++) {
    inCode[s] = 0;
    inGuess[s] = 0;
  }
  let black = 0;
  for (let i = 0; i < code.length; i++) {
    if (code[i] === guess[i]) black++;
    inCode[code[i]]++;
    inGuess[guess[i]]++;
  }
  let shared = 0;
  for (let s = 0; s < symbols; s++) shared += Math.min(inCode[s], inGuess[s]);
  return black * 8 + shared - black;
}

/** Each symbol as a number. In base 20, the letters A to J are 10 to 19. */
export const digitsOf = (code) => [...code].map((symbol) => parseInt(symbol, 20) % 10);
