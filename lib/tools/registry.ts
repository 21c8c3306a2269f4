import type { BROWSER_TOOLS, BrowserToolName } from '../protocol/catalog.ts';
import { ToolError } from '../protocol/errors.ts';
import type { Call } from '../protocol/parse-call.ts';
import type { Handler, Handlers } from './handler.ts';
import { actHandlers } from './handlers/act.ts';
import { bulkHandlers } from './handlers/bulk/index.ts';
import { captureHandlers } from './handlers/capture/index.ts';
import { evalHandlers } from './handlers/eval.ts';
import { navigateHandlers } from './handlers/navigate.ts';
import { networkHandlers } from './handlers/network/index.ts';
import { readHandlers } from './handlers/read.ts';
import { scrollHandlers } from './handlers/scroll.ts';
import { sessionHandlers } from './handlers/session/index.ts';
import { tabHandlers } from './handlers/tab/index.ts';
import { workflowHandlers } from './handlers/workflow/index.ts';
import { writeHandlers } from './handlers/write.ts';

const HANDLERS: { [Tool in BrowserToolName]: Handlers<(typeof BROWSER_TOOLS)[Tool]['actions']> } = {
  browser_page: {
    ...readHandlers,
    ...navigateHandlers,
    ...scrollHandlers,
    ...actHandlers,
    ...writeHandlers,
    ...evalHandlers,
    ...captureHandlers,
    ...bulkHandlers,
  },
  browser_session: sessionHandlers,
  browser_tab: tabHandlers,
  browser_network: networkHandlers,
  browser_workflow: workflowHandlers,
};

/** The call has been checked against the very spec that its handler is typed by. */
export function handlerFor({ tool, action }: Call): Handler<Call['input']> {
  const handler = tool === 'browser_client' ? undefined : Reflect.get(HANDLERS[tool], action);
  if (!handler)
    throw new ToolError('unknown_action', `${tool} ${action} is not available here.`, 'Use another action.');
  return handler;
}
