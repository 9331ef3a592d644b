import { ANY_REVISION, put, remove } from '../store/writes';
import { defineCollection } from '../store/collection';
import { type InProcess, startInProcess, until } from '../testing/in-process';
import { dueId, StalledWork } from './stalled-work';

const records = defineCollection<string>({ name: 'owed', format: 1 });

describe('stalled work', () => {
  let service: InProcess;
  beforeEach(async () => void (service = await startInProcess({ modules: [] }, { WORDMILL_LOG_LEVEL: 'silent' })));
  afterEach(() => service.stop());
  const owe = (id: string, value = id) => service.store.commit(put(records, id, value, ANY_REVISION));
  const lookUntil = (holds: () => boolean) => until(() => holds() || (service.clock.advance(1000), false));

  it('is resumed when its time comes, and not before', async () => {
    const [start, done] = [service.clock.now(), new Map<string, number>()];
    await Promise.all([owe(dueId(start + 9000, 'a'), 'later'), owe(dueId(start + 3000, 'b'), 'sooner')]);
    service.app.get(StalledWork).watch({
      name: 'flags',
      records,
      byDueTime: true,
      resume: async ({ id, revision, value }) => {
        done.set(value, service.clock.now() - start);
        await service.store.commit(remove(records, id, revision));
      },
    });
    await lookUntil(() => done.size === 2);
    expect([...done.keys()]).toEqual(['sooner', 'later']);
    expect(done.get('sooner')).toBeGreaterThanOrEqual(3000);
    expect(done.get('later')).toBeGreaterThanOrEqual(9000);
  });

  it('counts its reminders until its record changes, beside a piece that always fails', async () => {
    const counts: number[] = [];
    await Promise.all([owe('broken'), owe('slow')]);
    service.app.get(StalledWork).watch({
      name: 'steps',
      records,
      isStalled: ({ id }, _, reminders) => id === 'broken' || counts.push(reminders?.count ?? 0) > 0,
      resume: async ({ id }) => {
        if (id === 'broken') throw new Error('broken');
        if (counts.length === 3) await owe('slow');
      },
    });
    await lookUntil(() => counts.length >= 5);
    expect(counts.slice(0, 5)).toEqual([0, 1, 2, 0, 1]);
  });
});
