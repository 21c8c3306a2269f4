import type { ActionSpec, ToolSpec } from './spec.ts';
import { clientTool } from './specs/client.ts';
import { networkTool } from './specs/network.ts';
import { pageTool } from './specs/page.ts';
import { sessionTool } from './specs/session.ts';
import { tabTool } from './specs/tab.ts';
import { workflowTool } from './specs/workflow.ts';
import type { z } from './zod.ts';

/** The tools that the extension carries out. */
export const BROWSER_TOOLS = {
  browser_page: pageTool,
  browser_session: sessionTool,
  browser_tab: tabTool,
  browser_network: networkTool,
  browser_workflow: workflowTool,
} satisfies Record<string, ToolSpec>;

/** What external agents see. The host answers `browser_client` itself. */
export const ALL_TOOLS = { ...BROWSER_TOOLS, browser_client: clientTool } satisfies Record<string, ToolSpec>;

export type BrowserToolName = keyof typeof BROWSER_TOOLS;
export type ToolName = keyof typeof ALL_TOOLS;
export type InputOf<Spec> = Spec extends ActionSpec<infer Input> ? z.output<Input> : never;
