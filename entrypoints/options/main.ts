import Options from '../../components/options/Options.svelte';
import { mountPage } from '../../components/ui/mount-page.ts';

mountPage(Options);
