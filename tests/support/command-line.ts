import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { BIN, connectMcp, makeTempDir, removeDir, TEST_FLAGS } from './mcp.ts';
import { devtools } from './devtools.ts';

export async function run(command, args, options) {
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { code, stdout, stderr };
}

/** One user's machine: a home folder, and the commands, browsers and agents that run with it. */
export function makeMachine() {
  const dir = makeTempDir();
  const home = path.join(dir, '.tabwright');
  const env = { ...process.env, HOME: dir, XDG_CONFIG_HOME: path.join(dir, '.config'), TABWRIGHT_HOME: home };
  const closers = [];
  let profiles = 0;
  const tabwright = (...args) => run(process.execPath, [BIN, ...args], { env, cwd: dir });
  return {
    dir,
    home,
    env,
    tabwright,
    json: async (...args) => JSON.parse((await tabwright(...args, '--json')).stdout),
    /** What the host of browser number `number` has registered. */
    entry: (number = 1) => JSON.parse(fs.readFileSync(path.join(home, 'browsers', `${number}.json`), 'utf8')),
    async connect(name, ...args) {
      const agent = await connectMcp({ env, name, args, cwd: dir });
      closers.push(agent.close);
      return agent;
    },
    /** `tabwright launch`, once it is ready. */
    async launch(...args) {
      const profile = path.join(dir, `profile-${++profiles}`);
      const flags = ['--headless', '--profile', profile, ...TEST_FLAGS.map((flag) => `--browser-arg=${flag}`)];
      const child = spawn(process.execPath, [BIN, 'launch', ...flags, ...args], {
        env,
        stdio: ['ignore', 'pipe', 'inherit'],
      });
      const exited = once(child, 'exit');
      const close = () => (child.kill(), exited);
      closers.push(close);
      const [said] = await Promise.race([once(child.stdout, 'data'), exited]);
      if (String(said) !== 'ready\n') throw new Error(`launch ended with ${said}`);
      return { ...devtools(profile), profile, close };
    },
    async close() {
      await Promise.all(closers.map((close) => close()));
      removeDir(dir);
    },
  };
}
