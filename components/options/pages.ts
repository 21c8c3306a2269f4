import Cpu from '@lucide/svelte/icons/cpu';
import Database from '@lucide/svelte/icons/database';
import NotebookPen from '@lucide/svelte/icons/notebook-pen';
import Plug from '@lucide/svelte/icons/plug';
import ScrollText from '@lucide/svelte/icons/scroll-text';
import ShieldCheck from '@lucide/svelte/icons/shield-check';
import Workflow from '@lucide/svelte/icons/workflow';
import type { Component } from 'svelte';
import ConnectionSection from '../connection/ConnectionSection.svelte';
import McpServers from '../knowledge/McpServers.svelte';
import SiteNotes from '../knowledge/SiteNotes.svelte';
import BudgetSection from '../models/BudgetSection.svelte';
import ChatModelSection from '../models/ChatModelSection.svelte';
import VisionModelSection from '../models/VisionModelSection.svelte';
import ActivitySection from '../safety/ActivitySection.svelte';
import BackupSection from '../safety/BackupSection.svelte';
import BlockListSection from '../safety/BlockListSection.svelte';
import GrantsSection from '../safety/GrantsSection.svelte';
import ModeSection from '../safety/ModeSection.svelte';
import PairedSection from '../safety/PairedSection.svelte';
import SecretsSection from '../safety/SecretsSection.svelte';
import type { Icon } from '../ui/icon.ts';
import SchedulesSection from '../workflows/SchedulesSection.svelte';
import WorkflowsSection from '../workflows/WorkflowsSection.svelte';

/** The options' pages by their address, as in `options.html#safety`. Each is a column of sections. */
export const PAGES = {
  models: {
    icon: Cpu,
    sections: [ChatModelSection, VisionModelSection, BudgetSection],
  },

  safety: {
    icon: ShieldCheck,
    sections: [ModeSection, GrantsSection, BlockListSection, SecretsSection],
  },

  workflows: {
    icon: Workflow,
    sections: [WorkflowsSection, SchedulesSection],
  },

  knowledge: {
    icon: NotebookPen,
    sections: [SiteNotes, McpServers],
  },

  connection: {
    icon: Plug,
    sections: [ConnectionSection, PairedSection],
  },

  activity: {
    icon: ScrollText,
    sections: [ActivitySection],
  },

  data: {
    icon: Database,
    sections: [BackupSection],
  },
} satisfies Record<string, { icon: Icon; sections: Component[] }>;

export type PageName = keyof typeof PAGES;
