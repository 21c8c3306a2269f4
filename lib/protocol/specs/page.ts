import type { ToolSpec } from '../spec.ts';
import { pageActActions } from './page-act.ts';
import { pageBulkActions } from './page-bulk.ts';
import { pageCaptureActions } from './page-capture.ts';
import { pageMoveActions } from './page-move.ts';
import { pageReadActions } from './page-read.ts';

export const pageTool = {
  summary:
    'Read and act on a page. Actions wait and report what changed (+ - ~), so no snapshot is needed after them. T is one of ref, name (+role), text, selector, xpath, x+y; nth picks among equals.',
  actions: { ...pageReadActions, ...pageMoveActions, ...pageActActions, ...pageBulkActions, ...pageCaptureActions },
  synonyms: {
    click_selector: 'click',
    hover_selector: 'hover',
    fill_selector: 'fill',
    wait_for_element: 'wait',
    select: 'select_option',
    markdown: 'extract_content',
  },
} satisfies ToolSpec;
