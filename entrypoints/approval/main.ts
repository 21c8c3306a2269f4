import ApprovalWindow from '../../components/safety/ApprovalWindow.svelte';
import { mountPage } from '../../components/ui/mount-page.ts';

mountPage(ApprovalWindow);
