import fs from 'node:fs/promises';
import path from 'node:path';
import mime from 'mime';
import { checkFileSize, type WireFile } from '../../lib/protocol/bridge.ts';
import { ToolError } from '../../lib/protocol/errors.ts';
import { errorCode, home } from '../home.ts';

export interface FileRules {
  allowDirs: string[];
  /** Single files that may be read wherever they are: those named on the command line, and those that actions made. */
  allowFiles: Set<string>;
  /** The folder of a page that is previewed from the command line. Its styles, scripts and pictures may be read. */
  assetDir?: string;
  outputDir: string;
}

const ASSET_TYPE = /^(image|font|audio|video)\/|^text\/(css|javascript)$/;
const MAX_STEM_BYTES = 160;

const exists = (file: string) =>
  fs.access(file).then(
    () => true,
    () => false,
  );

/** Resolves symlinks as far as the path exists, so that a refusal does not tell whether a file is there. */
async function resolveLinks(file: string): Promise<string> {
  const parent = path.dirname(file);
  return fs
    .realpath(file)
    .catch(async () => (parent === file ? file : path.join(await resolveLinks(parent), path.basename(file))));
}

async function isInside(folder: string, real: string): Promise<boolean> {
  const relative = path.relative(await resolveLinks(path.resolve(folder)), real);
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative);
}

/** Every Chromium browser keeps `Local State` at the top of its data folder, wherever that is. */
async function isInProfile(real: string): Promise<boolean> {
  const folder = path.dirname(real);
  return folder !== real && ((await exists(path.join(folder, 'Local State'))) || isInProfile(folder));
}

const anyContains = async (folders: string[], real: string) =>
  (await Promise.all(folders.map((folder) => isInside(folder, real)))).includes(true);

export async function readAllowedFile(asked: string, rules: FileRules, profiles: string[]) {
  const file = path.resolve(asked);
  const real = await resolveLinks(file);
  const assetDirs = rules.assetDir && ASSET_TYPE.test(mime.getType(real) ?? '') ? [rules.assetDir] : [];
  if (!rules.allowFiles.has(file) && !(await anyContains([...rules.allowDirs, ...assetDirs], real))) {
    const allowed = rules.allowDirs.length ? `Allowed: ${rules.allowDirs.join(', ')}. ` : '';
    const hint = `${allowed}The user can allow a folder with --allow-dir.`;
    throw new ToolError('file_not_allowed', `${asked} is not in an allowed folder.`, hint);
  }
  if ((await anyContains([home(), ...profiles], real)) || (await isInProfile(real))) {
    const message = `${asked} is in a browser profile or in Tabwright's own folder.`;
    throw new ToolError('file_not_allowed', message, 'Files there are never read.');
  }
  const unreadable = (why: string) => new ToolError('bad_file', `${asked} ${why}.`, 'Check the path.');
  const failed = (error: unknown): never => {
    throw unreadable(errorCode(error) === 'ENOENT' ? 'does not exist' : `cannot be read (${errorCode(error)})`);
  };
  const stats = await fs.stat(real).catch(failed);
  if (!stats.isFile()) throw unreadable('is not a regular file');
  checkFileSize(asked, stats.size);
  const base64 = await fs.readFile(real, 'base64').catch(failed);
  return { name: path.basename(file), type: mime.getType(file) ?? '', base64 };
}

/** A name that is one visible file on every system, whatever a page called it. */
export function safeFileName(name: string): string {
  const clean = name.toWellFormed().replace(/[\p{Cc}\p{Cf}<>:"/\\|?*]/gu, '_');
  const [, start = '', extension = ''] = /^(.*?)(\.\w{1,10})?$/s.exec(clean) ?? [];
  const stem = new TextDecoder()
    .decode(Buffer.from(start).subarray(0, MAX_STEM_BYTES), { stream: true })
    .replace(/^[-.\s]+|[.\s]+$/g, '')
    .replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, '_$1');
  return (stem || 'file') + extension;
}

/** Never overwrites: a taken name gets a number. */
export async function writeNewFile({ name, base64 }: WireFile, rules: FileRules): Promise<string> {
  const { name: stem, ext } = path.parse(safeFileName(name));
  const failed = (error: unknown) => {
    const message = `Cannot write to ${rules.outputDir} (${errorCode(error)}).`;
    throw new ToolError('bad_file', message, 'The user can choose another folder with --output-dir.');
  };
  await fs.mkdir(rules.outputDir, { recursive: true }).catch(failed);
  for (let copy = 1; ; copy++) {
    const file = path.resolve(rules.outputDir, copy === 1 ? stem + ext : `${stem} (${copy})${ext}`);
    const handle = await fs.open(file, 'wx').catch((error) => (errorCode(error) === 'EEXIST' ? null : failed(error)));
    if (!handle) continue;
    await handle
      .writeFile(base64, 'base64')
      .catch(failed)
      .finally(() => handle.close());
    rules.allowFiles.add(file);
    return file;
  }
}
