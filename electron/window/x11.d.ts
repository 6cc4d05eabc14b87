// The x11 library has no types of its own. These cover the parts that x-server.ts uses.
declare module 'x11' {
  export type Callback<T> = (error: Error | null | undefined, value: T) => void;

  export interface Client {
    on(event: 'error', listener: (error: Error) => void): void;
    on(event: 'event', listener: (event: { name: string }) => void): void;
    InternAtom(onlyIfExists: boolean, name: string, reply: Callback<number>): void;
    QueryPointer(window: number, reply: Callback<{ rootX: number; rootY: number }>): void;
    TranslateCoordinates(
      from: number,
      to: number,
      x: number,
      y: number,
      reply: Callback<{ destX: number; destY: number }>,
    ): void;
    MoveWindow(window: number, x: number, y: number): void;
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
