// One seat's connection: its view, the game's time, and answers that survive a reconnect.
import { decode, encode } from "@msgpack/msgpack";
import { tabStorage } from "../browser/storage";
import { expectChange, spendTap } from "../browser/taps";
import type { Operations, Prompt, View } from "../wire";
import { language, tr } from "../words";
import { compareBuild } from "./build";
import { patched } from "./patches";

export type Status = "connecting" | "online" | "offline" | "dismissed";

type Incoming =
  | { type: "view" | "changes"; sections: Record<string, unknown> }
  | { type: "time"; now: number; rate: number; sent?: number }
  | { type: "done"; id: string; result?: unknown }
  | { type: "refused"; id: string; reason: string }
  | { type: "dismissed"; reason: string; retry?: true };

interface Pending {
  frame: Uint8Array<ArrayBuffer>;
  prompt?: string;
  resolve(result: unknown): void;
  reject(reason: Error): void;
}

export const PROMPT = "?";
const STILL_SENDING = tr("Your last tap is still being sent. Do not repeat it.");
const PING_MS = 2000;
const SILENCE_MS = 6000;
const RETRY_MS = 500;
/** Each try at a game that will not open makes the laptop read it. */
const REOPEN_MS = 3000;
const LARGEST_FRAME = 64 * 1024;

export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");

function deviceId(): string {
  const id = tabStorage.get("device") ?? randomId();
  tabStorage.set("device", id);
  return id;
}

export class Link {
  view: View & Record<string, unknown> = {};
  status: Status = "connecting";
  /** Why the server sent this screen away. */
  dismissal = "";
  /** Only until its saved game opens. */
  retrying = false;
  /** The latest refusal, until it has been shown. */
  notice = "";
  /** Goes up with every whole view. What arrives with one is old news: draw it, but do not replay it. */
  epoch = 0;
  readonly device = deviceId();

  private socket?: WebSocket;
  private listeners = new Set<() => void>();
  private pending = new Map<string, Pending>();
  private time = { now: 0, rate: 0, at: 0 };
  private heardAt = 0;
  /** Sockets in a row that brought nothing although the laptop served the page. */
  private silentSockets = 0;
  private outdated = false;
  private refusedRequests = new Map<string, string>();
  private pulse = setInterval(() => this.checkPulse(), PING_MS);
  private retry?: number;

  /** The overseer's token may name another `seat`, to see and answer as that seat. */
  constructor(
    readonly token: string,
    private readonly seat = "",
  ) {
    document.addEventListener("visibilitychange", this.wake);
    this.connect();
  }

  /** Answers on their way are sent first. The `outer` link's screen says so, and shows any refusal. */
  close(outer?: Link): void {
    if (outer) this.notify = outer.notify;
    const isDone = () => this.status === "dismissed" || ![...this.pending.values()].some(({ prompt }) => prompt);
    const finish = () => {
      this.listeners.clear();
      clearInterval(this.pulse);
      document.removeEventListener("visibilitychange", this.wake);
      this.hangUp();
    };
    if (isDone()) {
      finish();
      return;
    }
    outer?.notify(STILL_SENDING);
    this.subscribe(() => {
      if (!isDone()) return;
      outer?.withdraw(STILL_SENDING);
      finish();
    });
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Game time, in milliseconds. */
  now(): number {
    return this.time.now + (performance.now() - this.time.at) * this.time.rate;
  }

  get rate(): number {
    return this.time.rate;
  }

  prompts(): Prompt[] {
    return Object.keys(this.view)
      .filter((name) => name.startsWith(PROMPT))
      .sort()
      .map((name) => this.view[name] as Prompt);
  }

  /** The laptop is in reach, so it is this browser that lets no socket through. */
  get isBlocked(): boolean {
    return this.silentSockets > 1;
  }

  isSending(key: string): boolean {
    return [...this.pending.values()].some(({ prompt }) => prompt === key);
  }

  /**
   * Resolves to the answer's place in the game's log, which is never 0, once the server has saved it. A refusal resolves
   * to nothing and becomes the `notice`. Only an answer that `repeats` is sent while the last is still on its way.
   */
  async answer(prompt: Prompt, value: unknown, repeats = false): Promise<number | undefined> {
    if (!repeats && this.isSending(prompt.key)) return;
    const [notice, spend] = [this.notice, spendTap()];
    const { key, round, ask } = prompt;
    const team = ask.kind === "choice" ? ask.options.find(({ id }) => id === value)?.team : undefined;
    try {
      const place = await this.send({ type: "answer", prompt: key, round, value, team }, key);
      if (!repeats) spend();
      this.withdraw(notice);
      return place as number;
    } catch (refusal) {
      this.notify(refusal);
    }
  }

  /** Rejects with the server's reason; `link.notify` shows it. */
  async request<Name extends keyof Operations>(name: Name, args: Operations[Name]["args"]) {
    try {
      const result = await this.send({ type: "request", name, args });
      // Pages make requests by themselves too, so only one of the same name makes up for a refusal.
      this.withdraw(this.refusedRequests.get(name));
      return result as Operations[Name]["result"];
    } catch (refusal) {
      this.refusedRequests.set(name, (refusal as Error).message);
      throw refusal;
    }
  }

  /** An HTTP request as this seat. Rejects with the server's reason. */
  async fetch(path: string, init: RequestInit = {}): Promise<Response> {
    const headers = { Authorization: `Bearer ${this.token}`, "Accept-Language": language };
    const response = await fetch(path, { ...init, headers });
    if (!response.ok) throw new Error(await response.text());
    return response;
  }

  notify = (problem: unknown): void => {
    this.notice = problem instanceof Error ? problem.message : String(problem);
    this.changed();
  };

  private withdraw(notice?: string): void {
    if (notice && notice === this.notice) this.notify("");
  }

  private async send(message: object, prompt?: string): Promise<unknown> {
    const id = randomId();
    const frame = encode({ ...message, id }, { ignoreUndefined: true });
    // The server would hang up on it, at every reconnect.
    if (frame.length > LARGEST_FRAME) throw new Error(tr("That is too long to send. Make it shorter."));
    return new Promise((resolve, reject) => {
      this.pending.set(id, { frame, prompt, resolve, reject });
      if (this.status === "online") this.socket?.send(frame);
      this.changed();
    });
  }

  protected changed(): void {
    if (this.outdated && !(this.status === "online" && this.pending.size)) {
      this.outdated = false;
      location.reload();
    }
    for (const listener of [...this.listeners]) listener();
  }

  // A socket that slept can look open and be dead.
  private wake = (): void => {
    if (!document.hidden && this.status !== "dismissed") this.reconnect(0, "connecting");
  };

  private hangUp(): void {
    clearTimeout(this.retry);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  private reconnect(delay: number, status: Status = "offline"): void {
    this.hangUp();
    this.status = status;
    this.retry = setTimeout(() => this.connect(), delay);
    this.changed();
    if (status === "offline") this.checkBuild();
  }

  private async checkBuild(): Promise<void> {
    const build = await compareBuild();
    this.silentSockets = build && this.status === "offline" ? this.silentSockets + 1 : 0;
    this.outdated ||= build === "other";
    this.changed();
  }

  protected connect(): void {
    const socket = new WebSocket(`ws://${location.host}/ws?language=${language}`);
    this.socket = socket;
    this.heardAt = performance.now();
    socket.binaryType = "arraybuffer";
    socket.onopen = () =>
      socket.send(encode({ type: "hello", token: this.token, seat: this.seat, device: this.device }));
    socket.onclose = () => this.reconnect(RETRY_MS);
    socket.onmessage = ({ data }) => {
      this.heardAt = performance.now();
      this.silentSockets = 0;
      this.receive(decode(data) as Incoming);
      this.changed();
    };
  }

  private checkPulse(): void {
    if (this.socket && performance.now() - this.heardAt > SILENCE_MS) this.reconnect(0);
    else if (this.status === "online") this.socket?.send(encode({ type: "ping", sent: performance.now() }));
  }

  protected receive(message: Incoming): void {
    switch (message.type) {
      case "view":
        this.view = message.sections;
        this.epoch++;
        this.status = "online";
        // After a reconnect it may be another server.
        if (this.retry) this.checkBuild();
        for (const { frame } of this.pending.values()) this.socket?.send(frame);
        return;
      case "changes":
        expectChange(this.pending.size > 0);
        this.view = patched(this.view, message.sections);
        return;
      case "time": {
        const arrived = performance.now();
        this.time = { now: message.now, rate: message.rate, at: (arrived + (message.sent ?? arrived)) / 2 };
        return;
      }
      case "dismissed":
        this.hangUp();
        this.status = "dismissed";
        this.dismissal = message.reason;
        this.retrying = !!message.retry;
        if (message.retry) this.retry = setTimeout(() => this.connect(), REOPEN_MS);
        return;
      default: {
        // Replies come in order, so one to a frame whose id could not be read is for the oldest.
        const id = message.id || (this.pending.keys().next().value as string);
        const pending = this.pending.get(id);
        this.pending.delete(id);
        expectChange(true);
        if (message.type === "done") pending?.resolve(message.result);
        else pending?.reject(new Error(message.reason));
      }
    }
  }
}
