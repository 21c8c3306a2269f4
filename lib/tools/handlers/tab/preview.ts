import { PreviewFiles, typeOf } from '../../../browser/preview/files.ts';
import { servePreview } from '../../../browser/preview/server.ts';
import { ToolError } from '../../../protocol/errors.ts';
import type { ActionContext } from '../../context.ts';
import type { Outcome } from '../../handler.ts';
import { loadPage } from '../navigate.ts';
import { openInSession, sessionOrDraft } from './open.ts';

const LISTED_MISSING = 10;

export async function preview({ path }: { path: string }, context: ActionContext): Promise<Outcome> {
  if (!/html|svg/.test(typeOf(path))) {
    throw new ToolError('bad_file', `${path} is not an HTML or SVG file.`, 'Give the path of the page itself.');
  }
  const page = await context.caller.files.read(path);
  const files = new PreviewFiles(path, page, context.caller.files);
  return openInSession(await sessionOrDraft(context, page.name), context, async (inTab) => {
    const outcome = await loadPage(inTab, await servePreview(await inTab.page({ asIs: true }), files));
    await files.finish();
    const missing = [...files.missing].slice(0, LISTED_MISSING);
    return missing.length ? { ...outcome, data: { ...outcome.data, missing_files: missing } } : outcome;
  });
}
