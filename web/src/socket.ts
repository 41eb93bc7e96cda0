// A socket is one connection to a room. The game takes the messages when it is ready for them.

/** The connection is given up if more bytes than this are waiting for the game. */
const longestBacklog = 32 << 20;

export class Socket {
  /** This says why the connection could not be made, if the browser tells. */
  failure = "";
  private readonly socket?: WebSocket;
  private readonly inbox: ArrayBuffer[] = [];
  private backlog = 0;
  private outbox: Uint8Array<ArrayBuffer>[] = [];

  /** A hidden tab gets few timers, but its messages still come, so each of them calls `wake`. */
  constructor(url: string, wake: () => void) {
    try {
      this.socket = new WebSocket(url);
    } catch (error) {
      this.failure = error instanceof Error ? error.message : "";
      return;
    }
    this.socket.binaryType = "arraybuffer";
    this.socket.onopen = () => {
      for (const message of this.outbox) this.socket?.send(message);
      this.outbox = [];
    };
    this.socket.onmessage = ({ data }: MessageEvent<unknown>) => {
      const message = data instanceof ArrayBuffer ? data : new ArrayBuffer(0);
      this.inbox.push(message);
      this.backlog += message.byteLength;
      if (this.backlog > longestBacklog) this.close();
      wake();
    };
    this.socket.onclose = wake;
  }

  get closed(): boolean {
    return (this.socket?.readyState ?? WebSocket.CLOSED) === WebSocket.CLOSED && this.inbox.length === 0;
  }

  /** The bytes are copied, since they lie in the game's own memory. */
  send(bytes: Uint8Array): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(bytes.slice());
    else if (this.socket?.readyState === WebSocket.CONNECTING) this.outbox.push(bytes.slice());
  }

  receive(): ArrayBuffer | undefined {
    const message = this.inbox.shift();
    this.backlog -= message?.byteLength ?? 0;
    return message;
  }

  close(): void {
    this.socket?.close(1000);
  }
}
