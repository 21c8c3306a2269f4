<script lang="ts">
  import { t } from '../../lib/i18n.ts';
  import type { Job } from '../../lib/store/tables/workflows.ts';
  import Badge from '../ui/Badge.svelte';

  const TONES = { ok: 'success', failed: 'danger', missed: 'warning', interrupted: 'warning' } as const;

  let { status }: { status: Job['status'] } = $props();
</script>

<Badge tone={TONES[status as keyof typeof TONES]}>{t(`workflows.status.${status}`)}</Badge>
