import { spawn } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { lineReader } from '../../lib/protocol/bridge-lines.ts';
import { within } from '../../lib/protocol/waiting.ts';

const CLOSE_TIMEOUT_MS = 5000;

export interface Chrome {
  /** A DevTools command for the browser as a whole. */
  send<Result>(method: string, params?: object): Promise<Result>;
  /** Resolves when the browser has gone, to the last thing that it complained of. */
  exited: Promise<string>;
  close(): Promise<void>;
}

/** The browser is driven over a pipe, so it listens on no port, and it quits if this process dies. */
export function startChrome(program: string, flags: string[], env: NodeJS.ProcessEnv): Chrome {
  const child = spawn(program, ['--remote-debugging-pipe', ...flags], {
    env,
    stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
  });
  const [, , stderr, commands, answers] = child.stdio as [null, null, Readable, Writable, Readable];
  let complaint = '';
  stderr.on('data', (data) => (complaint = (complaint + data).slice(-1000)));
  const exited = new Promise<string>((resolve) => {
    child.on('error', (error) => resolve(error.message));
    child.on('exit', () => setImmediate(() => resolve(complaint.trim().split('\n').slice(-3).join('\n'))));
  });
  for (const pipe of [commands, answers]) pipe.on('error', () => {});

  const waiting = new Map<number, PromiseWithResolvers<never>>();
  const onAnswer = (line: string) => {
    const { id, result, error } = JSON.parse(line);
    if (error) waiting.get(id)?.reject(new Error(error.message));
    else waiting.get(id)?.resolve(result as never);
    waiting.delete(id);
  };
  answers.setEncoding('utf8').on('data', lineReader('\0', Infinity, onAnswer));

  let sent = 0;
  function send<Result>(method: string, params = {}): Promise<Result> {
    const answer = Promise.withResolvers<never>();
    waiting.set(++sent, answer);
    commands.write(`${JSON.stringify({ id: sent, method, params })}\0`);
    return answer.promise;
  }

  return {
    send,
    exited,
    async close() {
      send('Browser.close').catch(() => {});
      await within(CLOSE_TIMEOUT_MS, exited, () => child.kill('SIGKILL'));
      await exited;
    },
  };
}
