/** The messages that a consumer is busy with, so that stopping can wait for them. */
export class WorkInHand {
  private readonly running = new Set<Promise<void>>();

  get size(): number {
    return this.running.size;
  }

  /** Resolves once the work has finished and no longer counts. The work must not reject. */
  async add(work: Promise<void>): Promise<void> {
    this.running.add(work);
    await work;
    this.running.delete(work);
  }

  async finished(): Promise<void> {
    while (this.running.size > 0) await Promise.all(this.running);
  }
}
