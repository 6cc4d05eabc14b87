// Our own connection to the X server, for what Electron cannot ask or tell it.
// In X, an "atom" is a number that stands for a name, and a "property" is data kept on a window.
import { existsSync } from 'node:fs';
import type { Callback, Client, XEvent } from 'x11';
import type { Point } from './geometry.ts';

/** The workspace number of a window that is on all of them. */
export const EVERY_WORKSPACE = 0xffffffff;

const REPLY_TIMEOUT_MS = 1000;
/** SubstructureNotify and SubstructureRedirect: the events that a window manager listens for. */
const TO_THE_MANAGER = 0x180000;

// Arguments that the X protocol takes as plain numbers.
const KEEP_PROPERTY = 0;
const REPLACE_PROPERTY = 0;
const ANY_TYPE = 0;
const DO_NOT_PROPAGATE = 0;
const NO_EVENTS = 0;
const PROPERTY_EVENTS = 0x400000;
const BITS_PER_NUMBER = 32;
const MOST_NUMBERS = 4096;

/** Resolves to the reply, or to undefined if the server refuses or takes too long. */
function replyTo<T>(request: (answer: Callback<T>) => void): Promise<T | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(undefined), REPLY_TIMEOUT_MS);
    request((error, value) => {
      clearTimeout(timer);
      resolve(error ? undefined : value);
    });
  });
}

/** Points are in the server's own pixels, which differ from Electron's on a scaled monitor. */
export class XServer {
  /** The ID of the root window, whose properties describe the whole desktop. */
  readonly root: number;
  readonly #client: Client;

  /** Connects only to a server on this computer, because the app never uses the network. */
  static async connect(): Promise<XServer | undefined> {
    const displayNumber = /^:(\d+)/.exec(process.env.DISPLAY ?? '')?.[1];
    if (!existsSync(`/tmp/.X11-unix/X${displayNumber}`)) return undefined;
    const { createClient } = await import('x11');
    return replyTo<XServer>((answer) => {
      const client = createClient({ shm: false, disableBigRequests: true }, (error, display) =>
        answer(error, display && new XServer(client, display.screen[0].root)),
      );
      // A failed request gets no reply, and every caller allows for that.
      client.on('error', () => {});
    });
  }

  private constructor(client: Client, root: number) {
    this.#client = client;
    this.root = root;
  }

  onKeymapChange(listener: () => void): void {
    this.#client.on('event', ({ name }) => {
      if (name === 'MappingNotify') listener();
    });
  }

  /**
   * Calls the listener when this property of the desktop changes, and returns how to stop. Stopping
   * ends all of the desktop's property events, so a connection can have only one such watch.
   */
  watchDesktop(name: string, listener: () => void): () => void {
    const property = this.atom(name);
    const onEvent = (event: XEvent): void => {
      if (event.name !== 'PropertyNotify') return;
      void property.then((atom) => event.atom === atom && listener());
    };
    this.#client.on('event', onEvent);
    this.#client.ChangeWindowAttributes(this.root, { eventMask: PROPERTY_EVENTS });
    return () => {
      this.#client.off('event', onEvent);
      this.#client.ChangeWindowAttributes(this.root, { eventMask: NO_EVENTS });
    };
  }

  onPropertyChange(listener: (property: number) => void): void {
    this.#client.on('event', ({ name, atom }) => {
      if (name === 'PropertyNotify' && atom) listener(atom);
    });
  }

  /** Chooses whether `onPropertyChange` hears of this window. */
  hearOf(window: number, isWanted: boolean): void {
    const eventMask = isWanted ? PROPERTY_EVENTS : NO_EVENTS;
    this.#client.ChangeWindowAttributes(window, { eventMask });
  }

  /** The server's clock. Only events carry it, so this causes one on a window that is never shown. */
  async time(): Promise<number> {
    const window = this.#client.AllocID();
    const onlyProperties = { eventMask: PROPERTY_EVENTS };
    this.#client.CreateWindow(window, this.root, 0, 0, 1, 1, 0, 0, 0, 0, onlyProperties);
    let time = 0;
    const onEvent = (event: XEvent): void => {
      if (event.wid === window) time = event.time ?? 0;
    };
    this.#client.on('event', onEvent);
    await this.setAtom(window, 'WM_NAME', 'WM_NAME');
    // The event comes before the reply to any later request, so any request serves to wait for it.
    await this.pointer();
    this.#client.off('event', onEvent);
    this.#client.DestroyWindow(window);
    return time;
  }

  async atom(name: string): Promise<number> {
    const atom = await replyTo<number>((answer) => this.#client.InternAtom(false, name, answer));
    return atom ?? 0;
  }

  async pointer(): Promise<Point | undefined> {
    const reply = await replyTo<{ rootX: number; rootY: number }>((answer) =>
      this.#client.QueryPointer(this.root, answer),
    );
    return reply && { x: reply.rootX, y: reply.rootY };
  }

  /** Where a window's top left corner is on the desktop. */
  async originOf(window: number): Promise<Point | undefined> {
    const reply = await replyTo<{ destX: number; destY: number }>((answer) =>
      this.#client.TranslateCoordinates(window, this.root, 0, 0, answer),
    );
    return reply && { x: reply.destX, y: reply.destY };
  }

  /** Makes a window of one pixel, which is not yet shown. */
  createDot({ x, y }: Point): number {
    const window = this.#client.AllocID();
    this.#client.CreateWindow(window, this.root, x, y, 1, 1, 0, 0, 0, 0, { eventMask: NO_EVENTS });
    return window;
  }

  show(window: number): void {
    this.#client.MapWindow(window);
  }

  destroy(window: number): void {
    this.#client.DestroyWindow(window);
  }

  /** Whether the window manager has taken the window over. */
  async isManaged(window: number): Promise<boolean> {
    return (await this.numbers(this.root, '_NET_CLIENT_LIST')).includes(window);
  }

  /** What the window manager calls itself, such as "GNOME Shell". */
  async managerName(): Promise<string> {
    const [manager] = await this.numbers(this.root, '_NET_SUPPORTING_WM_CHECK');
    const name = manager ? await this.#read(manager, '_NET_WM_NAME') : undefined;
    return name?.toString() ?? '';
  }

  /** Reads a property that is a list of numbers, windows or atoms. */
  async numbers(window: number, name: string): Promise<number[]> {
    // The bytes are copied, because a Buffer may be only a slice of its ArrayBuffer.
    const bytes = Uint8Array.from((await this.#read(window, name)) ?? []);
    return [...new Uint32Array(bytes.buffer)];
  }

  async #read(window: number, name: string): Promise<Buffer | undefined> {
    const property = await this.atom(name);
    const reply = await replyTo<{ data: Buffer }>((answer) =>
      this.#client.GetProperty(KEEP_PROPERTY, window, property, ANY_TYPE, 0, MOST_NUMBERS, answer),
    );
    return reply?.data;
  }

  /** Sets a property to a single atom. */
  async setAtom(window: number, name: string, value: string): Promise<void> {
    await this.setNumbers(window, name, 'ATOM', [await this.atom(value)]);
  }

  async setNumbers(window: number, name: string, kind: string, values: number[]): Promise<void> {
    const property = await this.atom(name);
    const type = await this.atom(kind);
    const data = Buffer.from(Uint32Array.from(values).buffer);
    this.#client.ChangeProperty(REPLACE_PROPERTY, window, property, type, BITS_PER_NUMBER, data);
  }

  /** Sends the window manager a request about a window. */
  async ask(window: number, request: string, ...data: number[]): Promise<void> {
    this.#client.SendEvent(this.root, DO_NOT_PROPAGATE, TO_THE_MANAGER, {
      name: 'ClientMessage',
      format: BITS_PER_NUMBER,
      wid: window,
      message_type: await this.atom(request),
      data,
    });
  }
}
