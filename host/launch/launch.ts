import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { ToolError } from '../../lib/protocol/errors.ts';
import { sleep } from '../../lib/protocol/waiting.ts';
import { EXTENSION_FOLDER } from '../package-files.ts';
import { GRANT_VARIABLE, type LaunchGrant, readEntries, removeEntry, sharedRegistry } from '../registry.ts';
import { type Chrome, startChrome } from './chrome.ts';
import { findBrowser } from './find-browser.ts';
import { prepareProfile } from './profile.ts';

export interface LaunchOptions {
  browser?: string;
  browserArg: string[];
  headless?: boolean;
  profile?: string;
  name?: string;
  ask?: boolean;
  allowDir: string[];
  downloads: string;
  /** The first tab's page. */
  url?: string;
  /** Another build to load, such as the development one. */
  extension?: string;
  /** Other commands can find and use the browser. */
  shared: boolean;
}

export interface Launched {
  chrome: Chrome;
  registry: string;
  /** Resolves once the extension can take calls. */
  ready: Promise<void>;
  close(): Promise<void>;
}

const START_TIMEOUT_MS = 60_000;
const QUIET_FLAGS = [
  '--no-first-run',
  '--no-default-browser-check',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-default-apps',
  '--disable-sync',
  '--disable-breakpad',
  '--disable-search-engine-choice-screen',
  // Chrome otherwise runs the extension's worker at a low priority.
  '--disable-renderer-backgrounding',
  // The last two are the address bar's suggestions, which take a process of their own.
  '--disable-features=Translate,MediaRouter,OptimizationHints,AutofillServerCommunication,WebUIOmniboxPopup,WebUIOmniboxAimPopup',
  '--hide-crash-restore-bubble',
  '--deny-permission-prompts',
];

const cannotStart = (message: string, hint: string) => new ToolError('not_connected', message, hint);

function flags({ headless, browserArg, profile: kept, url }: LaunchOptions, profile: string): string[] {
  return [
    ...QUIET_FLAGS,
    `--user-data-dir=${profile}`,
    '--enable-unsafe-extension-debugging',
    '--window-size=1280,800',
    ...(headless ? ['--headless', '--silent-debugger-extension-api'] : []),
    // The system's keyring can put up a prompt. A profile that is kept does need it, to encrypt its cookies.
    ...(kept ? [] : ['--password-store=basic', '--use-mock-keychain']),
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ...browserArg,
    url ?? 'about:blank',
  ];
}

export const hasDisplay = (): boolean =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

export function launch(options: LaunchOptions): Launched {
  const program = options.browser ?? findBrowser();
  if (!program) throw cannotStart('No Chromium or Chrome was found.', 'Install one, or give --browser PATH.');
  if (!options.headless && !hasDisplay()) {
    throw cannotStart('There is no display to show a browser on.', 'Add --headless.');
  }
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'tabwright-'));
  const removeScratch = () => fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  process.once('exit', removeScratch);
  const profile = path.resolve(options.profile ?? path.join(scratch, 'profile'));
  const extension = options.extension ?? EXTENSION_FOLDER;
  prepareProfile(profile, extension, options.downloads);

  const registry = options.shared ? sharedRegistry() : scratch;
  const { name, allowDir: allowDirs } = options;
  const grant: LaunchGrant = { registry, profile, name, allowDirs, ownsProfile: !options.ask };
  const env = { ...process.env, [GRANT_VARIABLE]: JSON.stringify(grant) };
  const earlier = new Set(readEntries(registry).map(({ relayPid }) => relayPid));
  const ownEntry = () =>
    readEntries(registry).find((entry) => entry.launch?.profile === profile && !earlier.has(entry.relayPid));
  const chrome = startChrome(program, flags(options, profile), env);

  const gone = new AbortController();
  const early = chrome.exited.then((complaint) => {
    gone.abort();
    const hint = 'Check that the browser starts by itself, or give another with --browser.';
    throw cannotStart(`${program} quit as it started. ${complaint}`.trim(), hint);
  });
  async function connect(): Promise<void> {
    await chrome.send('Extensions.loadUnpacked', { path: extension }).catch((error: Error) => {
      throw cannotStart(`${program} did not load the extension: ${error.message}`, 'Use a current Chromium or Chrome.');
    });
    for (const deadline = Date.now() + START_TIMEOUT_MS; !ownEntry(); await sleep(10, gone.signal)) {
      if (Date.now() > deadline) throw cannotStart('The extension did not connect.', 'Run `tabwright doctor`.');
    }
  }

  return {
    chrome,
    registry,
    ready: Promise.race([early, connect()]),
    async close() {
      await chrome.close();
      const entry = ownEntry();
      if (entry) removeEntry(registry, entry);
    },
  };
}
