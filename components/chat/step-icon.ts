import AppWindow from '@lucide/svelte/icons/app-window';
import ArrowDownUp from '@lucide/svelte/icons/arrow-down-up';
import Camera from '@lucide/svelte/icons/camera';
import Clock from '@lucide/svelte/icons/clock';
import Code from '@lucide/svelte/icons/code';
import Eye from '@lucide/svelte/icons/eye';
import FileText from '@lucide/svelte/icons/file-text';
import Globe from '@lucide/svelte/icons/globe';
import ListChecks from '@lucide/svelte/icons/list-checks';
import MousePointerClick from '@lucide/svelte/icons/mouse-pointer-click';
import PenLine from '@lucide/svelte/icons/pen-line';
import Plug from '@lucide/svelte/icons/plug';
import Search from '@lucide/svelte/icons/search';
import type { Step } from '../../lib/store/tables/chats.ts';
import type { Icon } from '../ui/icon.ts';

/** The first pattern to match `tool action` wins. */
const ICONS: [RegExp, Icon][] = [
  [/__/, Plug],
  [/^file /, FileText],
  [/ (navigate|create|open)$/, Globe],
  [/^browser_(session|tab) /, AppWindow],
  [/^browser_workflow | (batch|extract_list)$/, ListChecks],
  [/^browser_network | eval$/, Code],
  [/ (click|hover|focus|drag|mouse|dialog)/, MousePointerClick],
  [/ (fill|type|input_enter|replace_text|press|select|upload)/, PenLine],
  [/ scroll/, ArrowDownUp],
  [/ (find|check_exist)/, Search],
  [/ (screenshot|save_pdf)/, Camera],
  [/ wait/, Clock],
];

export const stepIcon = ({ tool, action }: Step): Icon =>
  ICONS.find(([pattern]) => pattern.test(`${tool} ${action}`))?.[1] ?? Eye;
