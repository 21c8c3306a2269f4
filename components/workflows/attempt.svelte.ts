/** The state of a button's work: whether it is under way, and why it failed. */
export class Attempt {
  busy = $state(false);
  error = $state('');

  async run(work: () => Promise<unknown>): Promise<void> {
    [this.busy, this.error] = [true, ''];
    try {
      await work();
    } catch (error) {
      this.error = (error as Error).message;
    } finally {
      this.busy = false;
    }
  }

  /** For a form's `onsubmit`. */
  submit = (work: () => Promise<unknown>) => (event: SubmitEvent) => {
    event.preventDefault();
    void this.run(work);
  };
}
