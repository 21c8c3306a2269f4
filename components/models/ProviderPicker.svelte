<script lang="ts">
  import { t } from '../../lib/i18n.ts';
  import { PRESETS, type PresetId } from '../../lib/models/presets.ts';

  let { value, onpick }: { value?: PresetId; onpick(preset: PresetId): void } = $props();
  const name = $props.id();
  // Chrome's own model is offered by the search for local models, when it is ready.
  const presets = $derived((Object.keys(PRESETS) as PresetId[]).filter((id) => id !== 'chrome' || id === value));
</script>

<fieldset>
  <legend class="visually-hidden">{t('models.provider')}</legend>
  {#each presets as id (id)}
    <label>
      <input type="radio" {name} checked={id === value} onchange={() => onpick(id)} />
      {id === 'custom' ? t('models.custom') : PRESETS[id].name}
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 6px;
  }
  label {
    position: relative;
    display: grid;
    place-items: center;
    min-height: 36px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: 13px;
    font-weight: 500;
  }
  label:hover {
    border-color: var(--border-strong);
  }
  label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-soft);
    color: var(--accent);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
</style>
