import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { devtools } from './devtools.ts';

export const BIN = path.join(import.meta.dirname, '../../bin/tabwright.js');

/** The browser reaches loopback and nothing else. Names under `.test` and `.localhost` lead there. */
export const TEST_FLAGS = [
  '--host-resolver-rules=MAP *.test 127.0.0.1, MAP *.localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
  '--no-proxy-server',
  '--disable-quic',
  '--password-store=basic',
  '--remote-debugging-port=0',
];

export const makeTempDir = () => fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'tw-test-')));
export const removeDir = (dir) => fs.rmSync(dir, { recursive: true, force: true, maxRetries: 10 });

/** A display of its own: `{ display, close }`. */
export async function startXvfb() {
  const xvfb = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1440x900x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(xvfb.stdout, 'data');
  return { display: `:${String(number).trim()}`, close: () => void xvfb.kill() };
}

export function toReply({ content, isError = false }) {
  const [json, text = ''] = content.filter(({ type }) => type === 'text').map((block) => block.text);
  return { data: JSON.parse(json), text, images: content.filter(({ type }) => type === 'image'), isError };
}

/** An MCP client of `tabwright mcp ARGS`. A call's `options` are the SDK's: `signal`, `onprogress`, `timeout`. */
export async function connectMcp({ args = [], env = {}, name = 'test-agent', bin = BIN, cwd = undefined } = {}) {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [bin, 'mcp', ...args],
    env: { ...process.env, ...env },
    cwd,
    maxBufferSize: 2 ** 28,
  });
  const client = new Client({ name, version: '1.0.0' });
  await client.connect(transport);
  const call = async (tool, input, options) =>
    toReply(await client.callTool({ name: tool, arguments: input }, undefined, { timeout: 120_000, ...options }));
  const actionsOf = (tool) => (action, input, options) => call(tool, { action, ...input }, options);
  return {
    client,
    pid: transport.pid,
    call,
    page: actionsOf('browser_page'),
    session: actionsOf('browser_session'),
    tab: actionsOf('browser_tab'),
    close: () => client.close(),
  };
}

/**
 * `tabwright mcp --launch` in a temporary profile, with no Playwright attached. It has all of `connectMcp` and
 * `devtools`. Files in `filesDir` may be read, and made files and downloads land there.
 *
 * args: more for the command, such as `--ask`. flags: more for Chromium. headed: under an Xvfb of its own.
 * dir: keeps the profile there after `close()`, so that the same browser can be started again.
 */
export async function startMcp({ args = [], flags = [], headed = false, dir: keptDir, env, ...rest } = {}) {
  const dir = keptDir ?? makeTempDir();
  const [profile, home, filesDir] = ['profile', 'home', 'files'].map((name) => path.join(dir, name));
  fs.mkdirSync(filesDir, { recursive: true });
  const xvfb = headed ? await startXvfb() : undefined;
  const mcp = await connectMcp({
    args: [
      ...['--launch', '--profile', profile, '--allow-dir', filesDir, ...(headed ? [] : ['--headless'])],
      ...[...TEST_FLAGS, ...flags].map((flag) => `--browser-arg=${flag}`),
      ...args,
    ],
    env: { TABWRIGHT_HOME: home, ...(xvfb && { DISPLAY: xvfb.display }), ...env },
    ...rest,
  });
  async function close() {
    await mcp.close();
    xvfb?.close();
    if (!keptDir) removeDir(dir);
  }
  const started = await mcp.call('browser_client', { action: 'status' });
  if (started.isError) {
    await close();
    throw new Error(started.data.message);
  }
  return { ...mcp, ...devtools(profile), dir, profile, home, filesDir, display: xvfb?.display, close };
}
