import mime from 'mime/lite';
import type { FileAccess } from '../../protocol/caller.ts';

/** The page is served this many folders deep, so that `../css/site.css` still says how far up it is. */
const DEPTH = 3;
const LEVEL = '~';
const MOST_FILES = 500;
const MOST_BYTES = 128 * 2 ** 20;
const ASSET_TYPE = /^(?:image|font|audio|video)\/|^text\/(?:css|javascript)$/;
const MENTION =
  /["'(,\s=]((?:\.{0,2}\/)?[^\s"'(),<>=:?#`]{1,200}\.[a-z]\w{1,4})(?=["')\s?#>])|(?:src|href)="([^":]{1,200})"/gi;
const FETCHED_AHEAD = /^(?:image|font|audio|video)\/|^text\/(?:css|javascript|html)$/;

export const typeOf = (path: string): string => mime.getType(path) ?? 'application/octet-stream';

/** What a page shows or runs, as opposed to data that a script could read and send on. */
export const isAsset = (path: string): boolean => ASSET_TYPE.test(typeOf(path));

/** Where a URL's path leads from the page's folder. Undefined for hidden files, and above the folder for all but assets. */
export function relativePath(pathname: string): string | undefined {
  let parts: string[];
  try {
    parts = pathname.split('/').slice(1).map(decodeURIComponent);
  } catch {
    return undefined;
  }
  let levels = 0;
  while (levels < DEPTH && parts[levels] === LEVEL) levels++;
  const names = parts.slice(levels);
  if (names.at(-1) === '') names.splice(-1, 1, 'index.html');
  // A path from the root, as build tools write them, starts at the page's folder.
  const up = levels === 0 ? 0 : DEPTH - levels;
  const path = '../'.repeat(up) + names.join('/');
  const isPlain = names.length > 0 && names.every((name) => /^[^./\\:\0][^/\\:\0]*$/.test(name));
  return isPlain && (up === 0 || isAsset(path)) ? path : undefined;
}

/** A page's files. The caller's can be read only while its call lasts, so each is kept once it has been read. */
export class PreviewFiles {
  readonly entryPath: string;
  /** Asked for by the page, but not to be had. */
  readonly missing = new Set<string>();
  readonly #folder: string;
  readonly #files = new Map<string, Promise<File | undefined>>();
  #access: FileAccess | undefined;
  #bytes = 0;

  constructor(path: string, page: File, access: FileAccess) {
    this.#folder = /^.*[/\\]/s.exec(path)?.[0] ?? '';
    this.#access = access;
    const name = page.name.replace(/^\.|[/\\:]/g, '_');
    this.#files.set(name, Promise.resolve(page));
    this.entryPath = `/${`${LEVEL}/`.repeat(DEPTH)}${encodeURIComponent(name)}`;
  }

  get(pathname: string): Promise<File | undefined> {
    const path = relativePath(pathname);
    if (path === undefined) return Promise.resolve(undefined);
    if (!this.#files.has(path) && this.#files.size < MOST_FILES) this.#files.set(path, this.#read(path));
    return this.#files.get(path) ?? Promise.resolve(undefined);
  }

  async #read(path: string): Promise<File | undefined> {
    const access = this.#access;
    if (!access || this.#bytes > MOST_BYTES) return undefined;
    const file = await access
      .read(this.#folder + path)
      // A chat's attachments have no folders.
      .catch(() => (!this.#folder && isAsset(path) ? access.read(path.replace(/.*\//, '')) : undefined))
      .catch(() => undefined);
    this.#bytes += file?.size ?? 0;
    return file;
  }

  /** Reads what the page names but has not asked for yet, such as lazy pictures and linked pages. No more is read after. */
  async finish(): Promise<void> {
    const seen = new Set([this.entryPath]);
    const follow = async (pathname: string): Promise<void> => {
      const file = await this.get(pathname);
      if (!file || !typeOf(pathname).startsWith('text/')) return;
      const base = new URL(pathname, 'https://preview.invalid');
      const urls = [...(await file.text()).matchAll(MENTION)].map(([, bare, quoted]) =>
        URL.parse(quoted ?? bare ?? '', base),
      );
      const paths = urls.flatMap((url) =>
        url?.origin === base.origin && FETCHED_AHEAD.test(typeOf(url.pathname)) ? url.pathname : [],
      );
      await Promise.all(
        paths.filter((path) => seen.size < MOST_FILES && !seen.has(path) && seen.add(path)).map(follow),
      );
    };
    await follow(this.entryPath);
    this.#access = undefined;
  }
}
