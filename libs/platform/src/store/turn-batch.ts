import { setImmediate as nextTurn } from 'node:timers/promises';

/** Gathers what is asked in one turn of the event loop, and does it all in one go. */
export class TurnBatch<Ask, Answer> {
  private open: { asks: Ask[]; answers: Promise<readonly Answer[]> } | undefined;

  /** `work` gives one answer for each ask, in order. If it fails, they all do. */
  constructor(private readonly work: (asks: readonly Ask[]) => Promise<readonly Answer[]>) {}

  ask(ask: Ask): Promise<Answer> {
    if (!this.open) {
      const asks: Ask[] = [];
      const answers = nextTurn().then(() => {
        this.open = undefined;
        return this.work(asks);
      });
      this.open = { asks, answers };
    }
    const place = this.open.asks.push(ask) - 1;
    return this.open.answers.then((answers) => answers[place]!);
  }

  /** Waits for what has been asked and not yet begun. */
  async settled(): Promise<void> {
    await this.open?.answers.catch(() => undefined);
  }
}
