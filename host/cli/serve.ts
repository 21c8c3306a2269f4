import os from 'node:os';
import path from 'node:path';
import { ToolError } from '../../lib/protocol/errors.ts';
import { repairInstallation } from '../install/install.ts';
import { launch, type Launched, type LaunchOptions } from '../launch/launch.ts';
import { Agent } from '../link/agent.ts';
import { Browsers } from '../link/browsers.ts';
import { sharedRegistry } from '../registry.ts';

type Options = Omit<LaunchOptions, 'shared' | 'downloads'> & { outputDir?: string };

export const outputDir = ({ outputDir, allowDir }: Pick<Options, 'outputDir' | 'allowDir'>): string =>
  path.resolve(outputDir ?? allowDir[0] ?? path.join(os.homedir(), 'Downloads'));

const stopSignal = () =>
  new Promise<void>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve());
  });

/** Until the browser is closed or this process is told to stop. */
export async function keepOpen(browser: Launched, onReady: () => unknown): Promise<void> {
  try {
    await Promise.race([stopSignal(), browser.ready.then(onReady).then(() => browser.chrome.exited)]);
  } finally {
    await browser.close();
  }
}

export const runLaunch = (options: Options): Promise<void> =>
  keepOpen(launch({ ...options, downloads: outputDir(options), shared: true }), () => console.log('ready'));

export async function runMcp(options: Options & { launch?: boolean }): Promise<void> {
  // Someone who writes --headless or --profile does not mean their everyday browser.
  if (!options.launch && (options.headless || options.profile || options.browser || options.browserArg.length > 0)) {
    throw new ToolError('invalid_input', 'Those options are for a launched browser.', 'Add --launch.');
  }
  const stopped = Promise.race([stopSignal(), new Promise((resolve) => process.stdin.once('close', resolve))]);
  const files = { allowDirs: options.allowDir, allowFiles: new Set<string>(), outputDir: outputDir(options) };
  let own: Launched | undefined;
  let agent: Promise<Agent> | undefined;

  /** At the first call, since clients also start a server only to ask what it offers, and again if the browser quits. */
  async function launchOwn(): Promise<Agent> {
    const browser = (own = launch({ ...options, downloads: files.outputDir, shared: false }));
    void browser.chrome.exited.then(() => (agent = undefined));
    await browser.ready.catch(async (error: unknown) => {
      await browser.close();
      throw error;
    });
    return new Agent(new Browsers(browser.registry, { withRemotes: false }));
  }

  if (!options.launch) {
    repairInstallation();
    agent = Promise.resolve(new Agent(new Browsers(sharedRegistry(), { withRemotes: true })));
  }
  (await import('../mcp.ts')).serveMcp(() => (agent ??= launchOwn()), files);
  await stopped;
  await own?.close();
  process.exit();
}
