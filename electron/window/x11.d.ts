// The little that we use of a library that has no types of its own.
declare module 'x11/lib/xcore.js' {
  type Callback<T> = (error: Error | null | undefined, value: T) => void;

  interface Client {
    on(event: 'error', listener: (error: Error) => void): void;
    QueryPointer(window: number, reply: Callback<{ rootX: number; rootY: number }>): void;
    terminate(): void;
  }

  export function createClient(
    options: { shm: false; disableBigRequests: true },
    connected: Callback<{ screen: [{ root: number }] }>,
  ): Client;
}
