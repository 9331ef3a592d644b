/** Lets work run side by side, or alone, in the order in which it came. */
export class Gate {
  private readonly running = new Set<Promise<unknown>>();
  private lastAlone: Promise<unknown> = Promise.resolve();

  run<T>(alone: boolean, work: () => Promise<T>): Promise<T> {
    const result = (alone ? Promise.all(this.running) : this.lastAlone).then(work);
    const ended: Promise<unknown> = result.catch(() => undefined).finally(() => this.running.delete(ended));
    this.running.add(ended);
    if (alone) this.lastAlone = ended;
    return result;
  }
}
