// What is known of other processes. tree.ts finds them.

export interface ListedProcess {
  readonly pid: number;
  readonly parent: number;
  readonly name: string;
  readonly args: readonly string[];
  /** Suspended, as by Ctrl+Z. Windows has none of the fields from here on. */
  readonly stopped?: boolean;
  readonly group?: number;
  /** The process group that has the keyboard of this process's terminal. */
  readonly foregroundGroup?: number;
  /** The path of its terminal. */
  readonly terminal?: string;
}

/** A process that is not our child, so nothing tells us when it ends. */
export interface OtherProcess {
  readonly name: string;
  readonly ageMs: number;
  isRunning(): boolean;
}
