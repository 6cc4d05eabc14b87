/** The options of `run` and `watch`. */
export interface JobOptions {
  readonly name?: string;
  /** Milliseconds to wait before starting the app. */
  readonly after?: number;
}
