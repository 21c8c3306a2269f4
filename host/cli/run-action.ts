import os from 'node:os';
import path from 'node:path';
import { CONVERSATION_IDLE_MS } from '../../lib/protocol/bridge.ts';
import type { Progress } from '../../lib/protocol/caller.ts';
import { failure, type Reply } from '../../lib/protocol/reply.ts';
import { home, readJson, writeJson } from '../home.ts';
import { Agent, type Choice } from '../link/agent.ts';
import { Browsers } from '../link/browsers.ts';
import type { FileRules } from '../link/files.ts';
import { sharedRegistry } from '../registry.ts';
import { printable, printReply } from '../report.ts';

interface Options {
  json?: boolean;
  client?: string;
  allowDir: string[];
  outputDir?: string;
}

const PROGRESS_EVERY_MS = 1000;
const REMEMBER_EVERY_MS = 60_000;
const LONGEST_PATH = 4096;

/** Any text in the input may name a file, also inside a batch's steps. */
function texts(value: unknown): string[] {
  if (typeof value === 'string') return value.length < LONGEST_PATH ? [value] : [];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(texts) : [];
}

function progressPrinter(): (progress: Progress) => void {
  let printedAt = Date.now();
  return ({ message }) => {
    if (Date.now() - printedAt < PROGRESS_EVERY_MS) return;
    printedAt = Date.now();
    console.error(printable(`[${message}]`));
  };
}

/** A terminal cannot show a picture, so it becomes a file. */
async function saveImages({ images = [], ...reply }: Reply, action: string, files: FileRules): Promise<Reply> {
  for (const { data, mimeType } of images) {
    const { writeNewFile } = await import('../link/files.ts');
    const file = await writeNewFile({ name: `${action}.${mimeType.replace('image/', '')}`, base64: data }, files);
    reply.data['path' in reply.data ? 'image_path' : 'path'] = file;
  }
  return reply;
}

/** Ctrl+C needs no handler: the extension stops a call whose channel has closed. */
export async function runAction(tool: string, action: string, input: Record<string, unknown>, options: Options) {
  const memory = home('command-line.json');
  const saved = readJson<{ choice: Choice; usedAt: number }>(memory);
  const idleMs = Date.now() - (saved?.usedAt ?? 0);
  const remembered = idleMs < CONVERSATION_IDLE_MS ? saved?.choice : undefined;
  const browsers = new Browsers(sharedRegistry(), { withRemotes: true });
  const agent = new Agent(browsers, remembered);
  const files: FileRules = {
    allowDirs: options.allowDir,
    allowFiles: new Set(texts(input).map((text) => path.resolve(text))),
    assetDir: action === 'preview' ? path.dirname(path.resolve(String(input.path))) : undefined,
    outputDir: path.resolve(options.outputDir ?? '.'),
  };

  async function call(): Promise<Reply> {
    if (options.client) await agent.use(options.client);
    const args = { action, ...input };
    const request = { tool, args, label: 'Command line', conversation: `${os.hostname()} ${home()}`, lingers: true };
    return saveImages(await agent.call(request, { files, onProgress: progressPrinter() }), action, files);
  }

  printReply(await call().catch(failure), options.json);
  browsers.close();
  const isNews = agent.choice !== remembered || idleMs > REMEMBER_EVERY_MS;
  if (agent.choice && isNews && !options.client) writeJson(memory, { choice: agent.choice, usedAt: Date.now() });
}
