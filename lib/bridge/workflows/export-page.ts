import type { Caller } from '../../protocol/caller.ts';
import type { Reply } from '../../protocol/reply.ts';
import { execute } from '../../tools/execute.ts';
import { slug } from '../../workflows/generalise.ts';
import { demand } from './jobs.ts';

const LONGEST_CHUNK = 100_000;

async function saveMarkdown(title: string, caller: Caller): Promise<Reply> {
  let { data, text = '' } = await demand('browser_page', { action: 'extract_content', format: 'markdown' }, caller);
  const path = data.snapshot_path;
  while (data.has_more) {
    const offset = Number(data.chunk_offset) + Number(data.chunk_length);
    const next = await demand('browser_page', { action: 'snapshot_read', path, offset, length: LONGEST_CHUNK }, caller);
    [data, text] = [next.data, text + (next.text ?? '')];
  }
  return {
    data: {
      path: await caller.files.write(new File([text], `${slug(title, '-') || 'page'}.md`, { type: 'text/markdown' })),
    },
  };
}

/** Borrows the user's tab, and puts it back where it was. */
export async function exportPage(tab: number, what: 'list' | 'markdown', caller: Caller): Promise<Reply> {
  const { title = '' } = await chrome.tabs.get(tab);
  await demand('browser_tab', { action: 'attach', tab }, caller);
  try {
    return await (what === 'list'
      ? execute('browser_page', { action: 'extract_list' }, caller)
      : saveMarkdown(title, caller));
  } finally {
    await execute('browser_tab', { action: 'detach', tab }, { ...caller, signal: AbortSignal.timeout(10_000) });
  }
}
