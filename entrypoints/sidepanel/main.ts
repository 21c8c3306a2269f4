import Panel from '../../components/panel/Panel.svelte';
import { mountPage } from '../../components/ui/mount-page.ts';

mountPage(Panel);
