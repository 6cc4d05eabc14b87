// The x11 library has no types of its own. These cover the parts that x-server.ts uses.
declare module 'x11' {
  export type Callback<T> = (error: Error | null | undefined, value: T) => void;

  export interface XEvent {
    name: string;
    wid?: number;
    atom?: number;
    time?: number;
  }

  export interface Client {
    on(event: 'error', listener: (error: Error) => void): void;
    on(event: 'event', listener: (event: XEvent) => void): void;
    off(event: 'event', listener: (event: XEvent) => void): void;
    AllocID(): number;
    CreateWindow(
      window: number,
      parent: number,
      x: number,
      y: number,
      width: number,
      height: number,
      border: 0,
      parentsDepth: 0,
      parentsClass: 0,
      parentsVisual: 0,
      attributes: { eventMask: number },
    ): void;
    DestroyWindow(window: number): void;
    ChangeWindowAttributes(window: number, attributes: { eventMask: number }): void;
    InternAtom(onlyIfExists: boolean, name: string, reply: Callback<number>): void;
    QueryPointer(window: number, reply: Callback<{ rootX: number; rootY: number }>): void;
    TranslateCoordinates(
      from: number,
      to: number,
      x: number,
      y: number,
      reply: Callback<{ destX: number; destY: number }>,
    ): void;
    MapWindow(window: number): void;
    GetProperty(
      remove: 0,
      window: number,
      property: number,
      anyType: 0,
      offset: number,
      words: number,
      reply: Callback<{ data: Buffer }>,
    ): void;
    ChangeProperty(
      replace: 0,
      window: number,
      property: number,
      type: number,
      bits: 32,
      data: Buffer,
    ): void;
    SendEvent(destination: number, propagate: 0, mask: number, event: object): void;
  }

  export function createClient(
    options: { shm: false; disableBigRequests: true },
    connected: Callback<{ screen: [{ root: number }] }>,
  ): Client;
}
