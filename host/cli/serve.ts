import os from 'node:os';
import path from 'node:path';
import { ToolError } from '../../lib/protocol/errors.ts';
import { launch, type Launched, type LaunchOptions } from '../launch/launch.ts';
import { Agent } from '../link/agent.ts';
import { Browsers } from '../link/browsers.ts';
import { sharedRegistry } from '../registry.ts';

type Options = Omit<LaunchOptions, 'shared' | 'downloads'> & { outputDir?: string };

const outputDir = ({ outputDir, allowDir }: Options) =>
  path.resolve(outputDir ?? allowDir[0] ?? path.join(os.homedir(), 'Downloads'));

const stopSignal = () =>
  new Promise<void>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve());
  });

export async function runLaunch(options: Options): Promise<void> {
  const stopped = stopSignal();
  const browser = launch({ ...options, downloads: outputDir(options), shared: true });
  try {
    const running = browser.ready.then(() => {
      console.log('ready');
      return browser.chrome.exited;
    });
    await Promise.race([stopped, running]);
  } finally {
    await browser.close();
  }
}

export async function runMcp(options: Options & { launch?: boolean }): Promise<void> {
  const stopped = Promise.race([stopSignal(), new Promise((resolve) => process.stdin.once('close', resolve))]);
  const files = { allowDirs: options.allowDir, allowFiles: new Set<string>(), outputDir: outputDir(options) };
  let own: Launched | undefined;

  async function start(): Promise<Agent> {
    if (!options.launch) return new Agent(new Browsers(sharedRegistry(), { withRemotes: true }));
    own = launch({ ...options, downloads: files.outputDir, shared: false });
    await own.ready;
    return new Agent(new Browsers(own.registry, { withRemotes: false }));
  }

  const agent = start();
  // Each call reports this too, since few people read an MCP server's log.
  agent.catch((error: unknown) => console.error(ToolError.from(error).message));
  (await import('../mcp.ts')).serveMcp(agent, files);
  await stopped;
  await own?.close();
  process.exit();
}
