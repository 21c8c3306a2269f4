import { askWorker } from '../../lib/bridge/panel/messages.ts';
import { PRESETS, type PresetId } from '../../lib/models/presets.ts';
import { keyFor, saveKey, type ModelChoice } from '../../lib/models/settings.ts';
import type { Problem } from '../../lib/store/tables/chats.ts';

/** A model being chosen. Nothing is saved, not even its key, until it passes the test or the user insists. */
export class ModelSetup {
  choice = $state<ModelChoice>();
  /** As typed. Left empty, the key saved for the address is used. */
  key = $state('');
  models = $state.raw<string[]>([]);
  isListing = $state(false);
  isTesting = $state(false);
  outcome = $state.raw<{ problem?: Problem; savedAfterMs?: number; canInsist?: boolean }>({});
  #onsave: (choice: ModelChoice) => Promise<void>;
  #listing: Promise<void> | undefined;
  /** Counts changes of provider, address and key, so that a slow answer to an earlier one is dropped. */
  #version = 0;
  #listedVersion = -1;

  constructor(saved: ModelChoice | null, onsave: (choice: ModelChoice) => Promise<void>) {
    this.choice = saved ? { ...saved } : undefined;
    this.#onsave = onsave;
    void this.list();
  }

  pick(preset: PresetId) {
    this.choice = { preset, baseUrl: PRESETS[preset].baseUrl, model: '' };
    this.key = '';
    this.endpointChanged();
    void this.list();
  }

  endpointChanged() {
    this.#version++;
    [this.models, this.outcome, this.isListing] = [[], {}, false];
  }

  list(): Promise<void> | undefined {
    if (this.#listedVersion !== this.#version) this.#listing = this.#fetchModels((this.#listedVersion = this.#version));
    return this.#listing;
  }

  async test() {
    const { choice } = this;
    if (!choice) return;
    this.isTesting = true;
    try {
      if (!choice.model) {
        if (this.outcome.problem) this.#listedVersion = -1;
        await this.list();
      }
      if (!choice.model) return void (this.outcome = { problem: this.outcome.problem ?? NO_MODEL });
      const [version, tested] = [this.#version, this.#trimmed(choice)];
      const { ms, problem } = await askWorker('testModel', { ...tested, key: this.key.trim() || undefined });
      if (version !== this.#version) return;
      if (problem) this.outcome = { problem, canInsist: true };
      else await this.save(tested, ms);
    } finally {
      this.isTesting = false;
    }
  }

  async save(choice: ModelChoice, savedAfterMs = 0) {
    const trimmed = this.#trimmed(choice);
    if (this.key.trim()) await saveKey(trimmed.baseUrl, this.key);
    await this.#onsave(trimmed);
    [this.key, this.outcome] = ['', { savedAfterMs }];
  }

  #trimmed(choice: ModelChoice): ModelChoice {
    const { baseUrl, model, contextTokens } = choice;
    return { ...choice, baseUrl: baseUrl.trim(), model: model.trim(), contextTokens: contextTokens || undefined };
  }

  async #fetchModels(version: number) {
    const { choice } = this;
    if (!choice) return;
    const { preset, baseUrl } = this.#trimmed(choice);
    const key = this.key.trim() || undefined;
    const lacksKey = PRESETS[preset].keyUrl && !key && !(await keyFor(baseUrl));
    if (lacksKey || (preset === 'custom' && !baseUrl)) return;
    this.isListing = true;
    const { models, suggested, problem } = await askWorker('listModels', { preset, baseUrl, key });
    if (version !== this.#version) return;
    [this.models, this.isListing] = [models, false];
    // A test that has finished meanwhile knows better.
    if (!this.outcome.canInsist && this.outcome.savedAfterMs === undefined) this.outcome = { problem };
    choice.model ||= suggested ?? models[0] ?? '';
  }
}

const NO_MODEL: Problem = { code: 'no_model', message: 'No model is chosen.' };
