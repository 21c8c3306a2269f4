import { Dexie, type Table } from 'dexie';
import type { ChatTables } from './tables/chats.ts';
import type { SafetyTables } from './tables/safety.ts';
import type { TextTables } from './tables/texts.ts';
import type { WorkflowTables } from './tables/workflows.ts';
import { CHAT_INDEXES } from './tables/chats.ts';
import { SAFETY_INDEXES } from './tables/safety.ts';
import { TEXT_INDEXES } from './tables/texts.ts';
import { WORKFLOW_INDEXES } from './tables/workflows.ts';

interface Setting {
  key: string;
  value: unknown;
}

type Tables = { settings: Table<Setting, string> } & ChatTables & SafetyTables & TextTables & WorkflowTables;

/** Only the extension's own pages and worker can open it, unlike `chrome.storage.local`. */
export const db = new Dexie('tabwright') as Dexie & Tables;

db.version(1).stores({ settings: 'key', ...CHAT_INDEXES, ...SAFETY_INDEXES, ...TEXT_INDEXES, ...WORKFLOW_INDEXES });
