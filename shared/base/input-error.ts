/** Something the user gave us is wrong. The message names the cause and is shown as it is. */
export class InputError extends Error {}

/** Runs a parser, and returns an `InputError` instead of throwing it. Other errors are still thrown. */
export function attempt<T>(parse: () => T): T | InputError {
  try {
    return parse();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
