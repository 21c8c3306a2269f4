import type { Frame } from '../cdp/frame.ts';
import { ToolError } from '../protocol/errors.ts';
import type { Action } from './action.ts';
import { aim } from './aim.ts';
import { click } from './click.ts';
import type { Located } from './locate.ts';

const PART_BYTES = 3 * 2 ** 20;
const CHOOSER_MS = 1000;

async function stage(frame: Frame, files: File[]): Promise<void> {
  await frame.call(
    'startFiles',
    files.map(({ name, type }) => ({ name, type })),
  );
  for (const [index, file] of files.entries()) {
    for (let start = 0; start < file.size; start += PART_BYTES) {
      await frame.call('addBytes', index, (await file.slice(start, start + PART_BYTES).bytes()).toBase64());
    }
  }
}

async function viaChooser(action: Action, element: Located): Promise<Located | undefined> {
  const { page, effects } = action;
  await click(action, element);
  await page.cdp.until(() => effects?.chooser !== undefined, CHOOSER_MS);
  const { frameId = '', backendNodeId } = effects?.chooser ?? {};
  const frame = page.frames.find(frameId);
  if (!effects || !frame || backendNodeId === undefined) return undefined;
  effects.chooser = undefined;
  return { frame, id: await frame.idOfNode(backendNodeId) };
}

/** Gives files to a file input, to the chooser that a button opens, or to a dropzone. */
export async function upload(action: Action, element: Located, files: File[]): Promise<void> {
  const { page } = action;
  const { frame, id } = element;
  const ownInput = await frame.call('fileInput', id);
  // A file input is usually hidden behind a look of the site's own.
  const facts =
    ownInput === undefined ? (await aim(page, element, 'press')).facts : await frame.call('facts', ownInput);
  await page.gate.beforeInput(facts, { kind: 'upload', fileNames: files.map(({ name }) => name) });
  await action.begin(frame);
  await stage(frame, files);
  try {
    const isDropzone = ownInput === undefined && (await frame.call('isDropzone', id));
    if (isDropzone && (await frame.call('dropFiles', id))) return;
    const input =
      ownInput === undefined
        ? facts.submits
          ? undefined
          : await viaChooser(action, element)
        : { frame, id: ownInput };
    if (input && input.frame !== frame) await stage(input.frame, files);
    if (input) return await input.frame.call('giveFiles', input.id);
    // A page that refuses all drops, so as not to be navigated away, looks just like one that takes them.
    if (!isDropzone && (await frame.call('dropFiles', id)))
      return void (action.needsChange = 'The page showed no sign of taking the files.');
    throw new ToolError(
      'no_effect',
      'It opened no file chooser and takes no dropped files.',
      'Nothing was uploaded. Find the file input with the selector input[type=file].',
    );
  } finally {
    frame.call('startFiles', []).catch(() => {});
  }
}
