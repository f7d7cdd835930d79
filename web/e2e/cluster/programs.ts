import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { setTimeout } from "node:timers/promises";

export interface Program {
  stop(signal?: NodeJS.Signals): Promise<void>;
}

// Debian puts nginx and nats-server off an ordinary user's PATH.
const PATH = `${process.env.PATH}:/usr/sbin`;

/** A function that gives a different free port at each call. */
export function freePorts(): () => Promise<number> {
  const given = new Set<number>();
  return async function next() {
    const listener = createServer().listen(0, "127.0.0.1");
    await once(listener, "listening");
    const { port } = listener.address() as AddressInfo;
    await once(listener.close(), "close");
    if (given.has(port)) return next();
    given.add(port);
    return port;
  };
}

async function isListening(port: number): Promise<boolean> {
  const socket = connect(port, "127.0.0.1");
  try {
    await once(socket, "connect");
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

/** The programs that a test has started, with what they printed. */
export class Programs {
  log = "";
  private readonly started: Program[] = [];

  /** Waits until it listens. It inherits no settings, so that it cannot reach a developer's own database. */
  async start(command: string, args: string[], port: number, env: object = {}): Promise<Program> {
    const child = spawn(command, args, { env: { PATH, ...env } });
    const record = (text: unknown) => {
      this.log += `[${port}] ${text}`;
    };
    for (const output of [child.stdout, child.stderr]) output.on("data", record);
    child.on("error", record);
    const closed = new Promise((resolve) => child.on("close", resolve));
    const program: Program = {
      async stop(signal) {
        child.kill(signal);
        await closed;
      },
    };
    this.started.push(program);

    while (!(await isListening(port))) {
      if (child.exitCode !== null || child.signalCode)
        throw new Error(`${command} did not start:\n${this.log}`);
      await setTimeout(100);
    }
    return program;
  }

  async stop(): Promise<void> {
    for (const program of this.started.toReversed()) await program.stop();
  }
}
