// A line of our own to the X server, for what Electron cannot ask or say.
import { existsSync } from 'node:fs';
import type { Callback, Client } from 'x11';
import type { Point } from './geometry.ts';

const PATIENCE_MS = 1000;
/** SubstructureNotify and SubstructureRedirect: the events that a window manager listens for. */
const TO_THE_MANAGER = 0x180000;
/** Says that a request is the user's own, as a pager's are. */
export const FROM_THE_USER = 2;

/** Nothing, if the server refuses or takes too long. */
function reply<T>(request: (answer: Callback<T>) => void): Promise<T | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS, undefined);
    request((error, value) => {
      clearTimeout(timer);
      resolve(error ? undefined : value);
    });
  });
}

/** Points are in the server's own pixels. */
export class XServer {
  readonly root: number;
  readonly #client: Client;

  /** Only a local server: any other would be reached over the network. */
  static async connect(): Promise<XServer | undefined> {
    const number = /^:(\d+)/.exec(process.env.DISPLAY ?? '')?.[1];
    if (!existsSync(`/tmp/.X11-unix/X${number}`)) return undefined;
    const { createClient } = await import('x11');
    return reply<XServer>((answer) => {
      const client = createClient({ shm: false, disableBigRequests: true }, (error, display) =>
        answer(error, display && new XServer(client, display.screen[0].root)),
      );
      // A request that fails gets no reply, which every caller allows for.
      client.on('error', () => {});
    });
  }

  private constructor(client: Client, root: number) {
    this.#client = client;
    this.root = root;
  }

  onKeymapChange(listener: () => void): void {
    this.#client.on('event', ({ name }) => name === 'MappingNotify' && listener());
  }

  async atom(name: string): Promise<number> {
    return (await reply<number>((answer) => this.#client.InternAtom(false, name, answer))) ?? 0;
  }

  async pointer(): Promise<Point | undefined> {
    const found = await reply<{ rootX: number; rootY: number }>((answer) =>
      this.#client.QueryPointer(this.root, answer),
    );
    return found && { x: found.rootX, y: found.rootY };
  }

  async originOf(window: number): Promise<Point | undefined> {
    const found = await reply<{ destX: number; destY: number }>((answer) =>
      this.#client.TranslateCoordinates(window, this.root, 0, 0, answer),
    );
    return found && { x: found.destX, y: found.destY };
  }

  move(window: number, { x, y }: Point): void {
    this.#client.MoveWindow(window, x, y);
  }

  /** A property that is a list of numbers, windows or atoms. */
  async numbers(window: number, name: string): Promise<number[]> {
    const property = await this.atom(name);
    const found = await reply<{ data: Buffer }>((answer) =>
      this.#client.GetProperty(0, window, property, 0, 0, 4096, answer),
    );
    return [...new Uint32Array(Uint8Array.from(found?.data ?? []).buffer)];
  }

  async setAtom(window: number, name: string, value: string): Promise<void> {
    const [property, type, atom] = [
      await this.atom(name),
      await this.atom('ATOM'),
      await this.atom(value),
    ];
    this.#client.ChangeProperty(
      0,
      window,
      property,
      type,
      32,
      Buffer.from(Uint32Array.of(atom).buffer),
    );
  }

  /** Makes a request of the window manager, as the EWMH specification has it. */
  async ask(window: number, request: string, ...data: number[]): Promise<void> {
    this.#client.SendEvent(this.root, 0, TO_THE_MANAGER, {
      name: 'ClientMessage',
      format: 32,
      wid: window,
      message_type: await this.atom(request),
      data,
    });
  }
}
