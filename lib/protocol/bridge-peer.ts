import { createJSONRPCErrorResponse, JSONRPCClient, JSONRPCErrorException, JSONRPCServer } from 'json-rpc-2.0';
import { lineReader } from './bridge-lines.ts';
import { MAX_FILE_BYTES } from './bridge.ts';
import { ToolError } from './errors.ts';

type Methods = Record<string, (params: never) => unknown>;
export type Implementation<Served extends Methods> = {
  [Name in keyof Served]: (
    params: Parameters<Served[Name]>[0],
  ) => ReturnType<Served[Name]> | Promise<ReturnType<Served[Name]>>;
};

/** Room for the largest file in base64. */
const MAX_MESSAGE_LENGTH = MAX_FILE_BYTES * 1.5;
const TOOL_ERROR = 1;

/** One end of a channel. A ToolError thrown at the other end is thrown here as it was. */
export class Peer<Served extends Methods, Asked extends Methods> {
  /** Feed it the text that arrives. It throws if that is not JSON-RPC, and the channel must then be closed. */
  readonly receive: (piece: string) => void;
  readonly #client: JSONRPCClient;
  #closed: ToolError | undefined;

  constructor(write: (text: string) => void, served: Implementation<Served>) {
    const send = (message: unknown) => void (this.#closed ?? write(`${JSON.stringify(message)}\n`));
    this.#client = new JSONRPCClient(send);
    const server = new JSONRPCServer({ errorListener: () => {} });
    server.mapErrorToJSONRPCErrorResponse = (id, error) => {
      const { code, message, hint } = ToolError.from(error);
      return createJSONRPCErrorResponse(id, TOOL_ERROR, message, { code, hint });
    };
    for (const [name, method] of Object.entries(served)) server.addMethod(name, method);
    this.receive = lineReader('\n', MAX_MESSAGE_LENGTH, (line) => {
      const message = JSON.parse(line);
      if ('method' in message) void server.receive(message).then((response) => response && send(response));
      else this.#client.receive(message);
    });
  }

  async request<Name extends keyof Asked & string>(
    method: Name,
    params: Parameters<Asked[Name]>[0],
  ): Promise<ReturnType<Asked[Name]>> {
    if (this.#closed) throw this.#closed;
    try {
      return await this.#client.request(method, params);
    } catch (error) {
      if (error instanceof JSONRPCErrorException && error.code === TOOL_ERROR) {
        throw new ToolError(error.data.code, error.message, error.data.hint);
      }
      throw this.#closed ?? error;
    }
  }

  notify<Name extends keyof Asked & string>(method: Name, params: Parameters<Asked[Name]>[0]): void {
    this.#client.notify(method, params);
  }

  /** Requests in flight, and any later ones, fail with `reason`. */
  close(reason: ToolError): void {
    this.#closed ??= reason;
    this.#client.rejectAllPendingRequests(reason.message);
  }
}
