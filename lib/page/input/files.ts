import { ToolError } from '../../protocol/errors.ts';
import { mention } from '../controls/describe.ts';
import { boxOf, closest, isDisabled, lineage, matches, plain, queryAll } from '../dom.ts';
import { elementOf, heldElement, idOf, verifiedElement } from '../ids.ts';
import { listensTo } from '../listeners.ts';
import { quote } from '../text.ts';
import { announceChange } from './fields.ts';

// Files come as bytes, because Chrome lets the debugger name a path only if the extension may read file URLs.
let staged: { name: string; type: string; parts: Blob[] }[] = [];

function transferOfStaged(): DataTransfer {
  const transfer = new DataTransfer();
  for (const { name, type, parts } of staged) transfer.items.add(new File(parts, name, { type }));
  return transfer;
}

function isAccepted({ name, type }: File, accept: string): boolean {
  const kinds = accept
    .toLowerCase()
    .split(',')
    .map((kind) => kind.trim())
    .filter(Boolean);
  const fits = (kind: string) =>
    kind.startsWith('.')
      ? name.toLowerCase().endsWith(kind)
      : !type || kind === '*/*' || type.startsWith(kind.replace('*', ''));
  return kinds.length === 0 || kinds.some(fits);
}

export const fileApi = {
  startFiles(files: { name: string; type: string }[]): void {
    staged = files.map((file) => ({ ...file, parts: [] }));
  },
  addBytes: (index: number, base64: string): void =>
    void staged[index]?.parts.push(new Blob([Uint8Array.fromBase64(base64)])),

  /** The file input that the element is, labels or alone holds. */
  fileInput(id: number): number | undefined {
    const element = verifiedElement(id);
    const control = (closest(element, 'label') as HTMLLabelElement | undefined)?.control;
    const inputs = [...new Set([element, control, ...queryAll('input[type=file]', element)])];
    const [only, other] = inputs.filter((one) => one instanceof HTMLInputElement && one.type === 'file');
    return only && !other ? idOf(only) : undefined;
  },

  giveFiles(id: number): void {
    // A chooser's input is often in no document.
    const input = (heldElement(id) ?? elementOf(id)) as HTMLInputElement;
    const { files } = transferOfStaged();
    if (isDisabled(input))
      throw new ToolError('disabled', `${mention(input)} is disabled.`, 'Do what the page asks for first.');
    if (files.length > 1 && !input.multiple)
      throw new ToolError('value_rejected', 'This field takes one file.', 'Upload them one at a time.');
    const refused = [...files].find((file) => !isAccepted(file, input.accept));
    if (refused)
      throw new ToolError(
        'value_rejected',
        `This field takes ${input.accept}, not ${quote(refused.name)}.`,
        'Nothing was uploaded.',
      );
    input.files = files;
    announceChange(input);
  },

  isDropzone: (id: number): boolean =>
    lineage(elementOf(id))
      .take(4)
      .some((at) => !matches(at, 'body, html') && listensTo(at) === 'drops'),

  /** Returns whether the page took the drop. */
  dropFiles(id: number): boolean {
    const element = elementOf(id);
    const { x, y, width, height } = boxOf(element);
    const init = {
      dataTransfer: transferOfStaged(),
      clientX: x + width / 2,
      clientY: y + height / 2,
      bubbles: true,
      cancelable: true,
      composed: true,
    };
    const isTaken = (type: string) => !plain(element).dispatchEvent(new DragEvent(type, init));
    isTaken('dragenter');
    if (isTaken('dragover')) return isTaken('drop');
    isTaken('dragleave');
    return false;
  },
};
