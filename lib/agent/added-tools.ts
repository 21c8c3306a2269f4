import type { CallToolResult } from '@ai-sdk/mcp';
import { keyedFetch, webUrl, withoutKey } from '../models/endpoint.ts';
import { problem, problemIn } from '../models/problems.ts';
import { keyFor, type McpServer, mcpServers } from '../models/settings.ts';
import { ToolError } from '../protocol/errors.ts';
import { failure, type Reply } from '../protocol/reply.ts';
import { abortable } from '../protocol/waiting.ts';
import type { Problem } from '../store/tables/chats.ts';
import { inDoubt } from './endings.ts';
import { addEntry } from './journal.ts';

/** A tool of an MCP server that the user added. */
export interface AddedTool {
  server: McpServer;
  name: string;
  description: string;
  inputSchema: object;
  readOnly: boolean;
  call(input: Record<string, unknown>, signal: AbortSignal): Promise<Reply>;
}

const CONNECT_MS = 10_000;
const CALL_MS = 120_000;
const MOST_TOOLS = 100;
const DESCRIPTION_LENGTH = 1000;
const RESULT_LENGTH = 40_000;
const NAME_LENGTH = 60;

function toReply(result: CallToolResult): Reply {
  const { content = [], structuredContent } = result as Extract<CallToolResult, { content: unknown[] }>;
  const parts = content.filter(({ type }) => type !== 'image' && type !== 'audio');
  const whole =
    parts.map((part) => (part.type === 'text' ? part.text : JSON.stringify(part))).join('\n') ||
    JSON.stringify(structuredContent);
  const text = whole?.slice(0, RESULT_LENGTH);
  if (result.isError)
    return failure(new ToolError('step_failed', 'The tool reported an error.', 'Its words follow.', text));
  const images = content.flatMap((part) =>
    part.type === 'image' ? [{ data: String(part.data), mimeType: String(part.mimeType) }] : [],
  );
  return { data: text === whole ? {} : { _hint: `Cut from ${whole.length} characters. Ask for less.` }, text, images };
}

/** The connection lasts until `over` aborts. */
async function connect(server: McpServer, key: string, over: AbortSignal): Promise<AddedTool[]> {
  const { createMCPClient } = await import('@ai-sdk/mcp');
  const signal = AbortSignal.any([over, AbortSignal.timeout(CONNECT_MS)]);
  const headers: Record<string, string> = key ? { authorization: `Bearer ${key}` } : {};
  const transport = { type: 'http' as const, url: webUrl(server.url).href, headers, fetch: keyedFetch };
  const connecting = createMCPClient({ clientName: 'tabwright', transport, initializationOptions: { signal } });
  const client = await abortable(connecting, signal);
  over.addEventListener('abort', () => void client.close().catch(() => {}));
  let { tools, nextCursor } = await client.listTools({ options: { signal } });
  while (nextCursor && tools.length < MOST_TOOLS) {
    const page = await client.listTools({ params: { cursor: nextCursor }, options: { signal } });
    [tools, nextCursor] = [[...tools, ...page.tools], page.nextCursor];
  }
  return tools.slice(0, MOST_TOOLS).map(({ name, description = '', inputSchema, annotations }) => ({
    server,
    name,
    description: description.slice(0, DESCRIPTION_LENGTH),
    inputSchema: { properties: {}, ...inputSchema },
    readOnly: annotations?.readOnlyHint === true,
    call: (input, signal) =>
      client
        .callTool({ name, arguments: input, options: { signal, timeout: CALL_MS } })
        .then(toReply, (error: Error & { code?: unknown }) => {
          const words = withoutKey(error.message, key).slice(0, DESCRIPTION_LENGTH);
          // With an error code the server has answered; without, it may have acted before the line broke.
          if (typeof error.code !== 'number') return inDoubt(`${server.name} did not answer (${words}).`);
          return failure(new ToolError('step_failed', words, "Check the tool's parameters."));
        }),
  }));
}

function problemWith(error: unknown, key: string): Problem {
  const { message = '', statusCode } = error as { message?: string; statusCode?: number };
  const code =
    statusCode === undefined ? 'unreachable' : statusCode === 401 || statusCode === 403 ? 'bad_key' : 'bad_url';
  return problemIn(error) ?? problem(code, withoutKey(message, key));
}

/** Every enabled server's tools, as `server__tool`. A server that is down is named in the chat, and the run goes on. */
export async function connectAddedTools(chatId: string, over: AbortSignal): Promise<Map<string, AddedTool>> {
  const servers = (await mcpServers.get()).filter(({ enabled }) => enabled);
  const lists = await Promise.all(
    servers.map(async (server) => {
      const key = await keyFor(server.url);
      return connect(server, key, over).catch(async (error) => {
        const { detail, message } = problemWith(error, key);
        if (!over.aborted)
          await addEntry(chatId, { kind: 'server_down', name: server.name, detail: detail ?? message });
        return [];
      });
    }),
  );
  const named = new Map<string, AddedTool>();
  for (const tool of lists.flat()) {
    const prefix = /[a-z]\w{0,19}/.exec(tool.server.name.toLowerCase().replace(/\s+/g, '_'))?.[0] ?? 'mcp';
    const name = `${prefix}__${tool.name.replace(/[^\w-]/g, '_')}`.slice(0, NAME_LENGTH);
    named.set(named.has(name) ? `${name}_${named.size}` : name, tool);
  }
  return named;
}

export async function testMcpServer(url: string, given?: string): Promise<{ tools: string[]; problem?: Problem }> {
  const key = given?.trim() ?? (await keyFor(url));
  const over = new AbortController();
  try {
    return { tools: (await connect({ name: url, url, enabled: true }, key, over.signal)).map(({ name }) => name) };
  } catch (error) {
    return { tools: [], problem: problemWith(error, key) };
  } finally {
    over.abort();
  }
}
