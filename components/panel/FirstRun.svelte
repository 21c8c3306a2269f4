<script lang="ts">
  import { t } from '../../lib/i18n.ts';
  import { chatModel } from '../../lib/models/settings.ts';
  import LocalModels from '../models/LocalModels.svelte';
  import ModelForm from '../models/ModelForm.svelte';
  import Intro from './Intro.svelte';
  import QuickTools from './QuickTools.svelte';
</script>

<div class="stack">
  <Intro title={t('panel.firstRun.title')}>{t('panel.firstRun.text')}</Intro>
  <ModelForm saved={null} onsave={chatModel.set} />
  <LocalModels onsave={chatModel.set} />
  <h2 class="muted small">{t('panel.firstRun.noModel')}</h2>
  <QuickTools />
</div>

<style>
  div {
    width: 100%;
    max-width: 480px;
    margin: 8px auto 0;
  }
  h2 {
    margin-bottom: -8px;
    padding: 14px 11px 0;
    border-top: 1px solid var(--border);
  }
</style>
