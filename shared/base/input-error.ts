/** Something the user gave us is wrong. The message names the cause and is shown as it is. */
export class InputError extends Error {}

/** A parser's value or its complaint, for callers that show either. */
export function attempt<T>(parse: () => T): T | InputError {
  try {
    return parse();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
