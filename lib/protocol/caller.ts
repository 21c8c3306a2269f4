/** The files that a caller lets actions read, and where it keeps those that they make. */
export interface FileAccess {
  /** An attachment or a file in an allowed folder. Throws `file_not_allowed` for any other. */
  read(path: string): Promise<File>;
  /** Resolves to the `path` that the reply reports. */
  write(file: File): Promise<string>;
}

export interface Progress {
  done: number;
  total?: number;
  message: string;
}

/** Who is asking. The panel's agent, an external agent and a schedule differ only in this. */
export interface Caller {
  /** One chat, one `mcp` process, or one spell of command-line use. */
  conversationId: string;
  source: 'panel' | 'external' | 'schedule';
  /** Shown to the user, such as the MCP client's name. */
  label: string;
  /** The caller launched this browser and owns its profile, so it is asked nothing. Hard guards still hold. */
  ownsProfile: boolean;
  files: FileAccess;
  signal: AbortSignal;
  onProgress?: (progress: Progress) => void;
}
