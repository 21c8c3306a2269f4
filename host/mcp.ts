import { CLIENT_INFO_META_KEY, Server, type ServerContext, type Tool } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import type { Progress } from '../lib/protocol/caller.ts';
import { ALL_TOOLS, type ToolName } from '../lib/protocol/catalog.ts';
import { parseCall } from '../lib/protocol/parse-call.ts';
import { failure, type Reply, toBlocks } from '../lib/protocol/reply.ts';
import type { ToolSpec } from '../lib/protocol/spec.ts';
import { toolSchema } from '../lib/protocol/tool-schema.ts';
import { abortable } from '../lib/protocol/waiting.ts';
import { OWN_VERSIONS } from './home.ts';
import type { Agent } from './link/agent.ts';
import type { FileRules } from './link/files.ts';

/** Clients give up on a silent call, often after a minute, and a user can take longer than that over a prompt. */
const HEARTBEAT_MS = 10_000;

function describe(name: ToolName): Tool {
  const { actions }: ToolSpec = ALL_TOOLS[name];
  const readOnly = Object.values(actions).every(({ effect }) => effect === 'read');
  const inBrowser = name !== 'browser_client';
  return {
    ...(toolSchema(name) as Tool),
    annotations: { readOnlyHint: readOnly, destructiveHint: inBrowser && !readOnly, openWorldHint: inBrowser },
  };
}

/** MCP wants `progress` to rise with every notification, so one that brings no news adds a fraction. */
function progressReporter({ mcpReq }: ServerContext): (update: Progress) => void {
  const progressToken = mcpReq._meta?.progressToken;
  let progress = -Infinity;
  return ({ done, total, message }) => {
    if (progressToken === undefined) return;
    progress = Math.max(done, progress + 0.001);
    const params = { progressToken, progress, total, message };
    mcpReq.notify({ method: 'notifications/progress', params }).catch(() => {});
  };
}

/** Serves both eras of the protocol on stdio. Listing the tools needs no browser. */
export function serveMcp(getAgent: () => Promise<Agent>, files: FileRules): void {
  const conversation = crypto.randomUUID();

  async function call(tool: string, args: unknown, label: string, context: ServerContext): Promise<Reply> {
    const { signal } = context.mcpReq;
    const report = progressReporter(context);
    let latest: Progress = { done: 0, message: 'Waiting for the browser or the user' };
    const onProgress = (progress: Progress) => report((latest = progress));
    const heartbeat = setInterval(() => report(latest), HEARTBEAT_MS);
    try {
      const request = { tool, label, conversation, lingers: false };
      const checked = tool === 'browser_client' ? parseCall(tool, args).input : args;
      return await (
        await abortable(getAgent(), signal)
      ).call({ ...request, args: checked }, { files, signal, onProgress });
    } catch (error) {
      return failure(error);
    } finally {
      clearInterval(heartbeat);
    }
  }

  serveStdio(() => {
    const server = new Server({ name: 'tabwright', version: OWN_VERSIONS.version }, { capabilities: { tools: {} } });
    server.setRequestHandler('tools/list', () => ({ tools: (Object.keys(ALL_TOOLS) as ToolName[]).map(describe) }));
    server.setRequestHandler('tools/call', async ({ params }, context) => {
      const envelope: Record<string, unknown> = context.mcpReq.envelope ?? {};
      const client = (envelope[CLIENT_INFO_META_KEY] as { name: string } | undefined) ?? server.getClientVersion();
      const reply = await call(params.name, params.arguments, client?.name || 'MCP client', context);
      return { content: toBlocks(reply), isError: reply.isError };
    });
    return server;
  });
}
